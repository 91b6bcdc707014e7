import { isHarmless, redacted, replaceSecretArguments } from "@capture-schemas/schema-core/internal";
import type { Entry } from "../client/entry.ts";
import { findWrapper } from "../client/wrapper.ts";

export type WrappedServer = {
  readonly name: string;
  /** One that is `skipped` is left out by the config or on this machine, and so has no pin. */
  readonly status: "wrapped" | "updated" | "unwrapped" | "unchanged" | "skipped" | "refused";
  /** Why it was skipped or refused. */
  readonly reason?: string;
  /** The command or address that the entry had and now has, with whatever may be secret masked. */
  readonly before?: string;
  readonly after?: string;
  /** A remote server that is sent no credentials, and so may have relied on the client's own sign-in. */
  readonly mayNeedLogin?: true;
  /** Its entry starts `capture-schemas` from the PATH, which does not have it. */
  readonly needsInstall?: true;
};

export type WrappedFile = {
  readonly file: string;
  /** The client's title. */
  readonly client: string;
  readonly servers: readonly WrappedServer[];
};

/** It is `ok` unless an entry was refused. */
export type WrapResult = { readonly ok: boolean; readonly files: readonly WrappedFile[] };

export function changeOf(
  before: Entry,
  after: Entry,
): Pick<WrappedServer, "before" | "after" | "mayNeedLogin"> {
  const { words, headers, headerVariables, tokenVariable, headersHelper } = before;
  const credential = Object.keys({ ...headers, ...headerVariables }).find((name) =>
    /auth|key|token/i.test(name),
  );
  const isBare = words.length === 0 && (credential ?? tokenVariable ?? headersHelper) === undefined;
  return { before: shown(before), after: shown(after), ...(isBare && { mayNeedLogin: true }) };
}

/** An entry's command or address, fit to print. */
function shown({ words, url = "" }: Entry): string {
  // These flags hold only paths and names.
  const plain = findWrapper(words)?.flags.filter(({ name }) => /^--(?:lock|was|\w+-env)$/.test(name)) ?? [];
  const all = words.length > 0 ? words : [url];
  return replaceSecretArguments(all, () => "${HIDDEN}")
    .map((masked, at) => {
      if (plain.some(({ start, end }) => at >= start && at < end)) return all[at] ?? "";
      return isHarmless("", masked) ? masked.replaceAll("${HIDDEN}", redacted) : redacted;
    })
    .map((word) => (/^$|\s/.test(word) ? JSON.stringify(word) : word))
    .join(" ");
}
