// Recognises `capture-schemas proxy --lock` in an entry, whether `wrap` or a person wrote it.
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import type { Entry } from "./entry.ts";
import { namedValues } from "./headers.ts";

/** One of the proxy's flags, and the words that it takes up. */
export type Flag = {
  readonly name: string;
  readonly value: string;
  readonly start: number;
  readonly end: number;
};

/** Positions count the words of the entry's command. */
export type Wrapper = {
  /** The first word that starts the proxy. Any before it, such as `op run --`, are the user's own. */
  readonly start: number;
  /** The word `proxy`. */
  readonly proxy: number;
  readonly flags: readonly Flag[];
  /** The first word of the server's command, or its address. */
  readonly server: number;
  readonly isRemote: boolean;
};

/** Our program by its name or its script, or a variable that may stand for it. */
const ourProgram = /(?:^|[\\/])(?:capture-schemas(?:@[^\\/]*|\.cmd)?|main\.js)$|^\$.*\}$/;
const runner = /(?:^|[\\/])(?:node|npx|npm|pnpx|pnpm|yarn|bunx)(?:\.cmd|\.exe)?$/;
const switches = ["--rename", "--helper-secrets"];

export function findWrapper(words: readonly string[]): Wrapper | undefined {
  for (const [proxy, word] of words.entries()) {
    if (word !== "proxy" || !ourProgram.test(words[proxy - 1] ?? "")) continue;
    const { flags, server, isRemote } = readFlags(words, proxy + 1);
    if (server === undefined || !flags.some(({ name }) => name === "--lock")) continue;
    const before = words.slice(0, proxy - 1).findLastIndex((each) => !/^(?:-.*|exec|dlx)$/.test(each));
    return { start: runner.test(words[before] ?? "") ? before : proxy - 1, proxy, flags, server, isRemote };
  }
  return undefined;
}

function readFlags(
  words: readonly string[],
  first: number,
): { flags: Flag[]; server: number | undefined; isRemote: boolean } {
  const flags: Flag[] = [];
  let address: number | undefined;
  for (let start = first; start < words.length; start++) {
    const word = words[start] ?? "";
    if (word === "--") return { flags, server: start + 1, isRemote: false };
    const [, name, attached] = /^(--[\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined) address = start;
    else if (attached !== undefined || switches.includes(name))
      flags.push({ name, value: attached ?? "", start, end: start + 1 });
    else flags.push({ name, value: words[start + 1] ?? "", start, end: ++start + 1 });
  }
  return { flags, server: address, isRemote: true };
}

export function valuesOf({ flags }: Wrapper, flag: string): string[] {
  return flags.filter(({ name }) => name === flag).map(({ value }) => value);
}

/** The variable that holds a remote server's address, if its word is `env:NAME`. */
export function addressVariable(word = ""): string | undefined {
  return /^env:(\w+)$/.exec(word)?.[1];
}

/** The server behind a lock. Listing the proxy itself would compare the lock with the lock. */
export function throughWrapper(entry: Entry): Entry {
  const { words, env } = entry;
  const wrapper = findWrapper(words);
  if (wrapper === undefined) {
    if (!words.some((word) => /capture-schemas\S*\s+proxy\s.*--lock/s.test(word))) return entry;
    throw new CaptureSchemasError("INVALID_CONFIG", "Its command hides the proxy inside a shell's line.", {
      remedy: 'Take the proxy out of that line, and run "capture-schemas wrap".',
    });
  }
  if (!wrapper.isRemote)
    return throughWrapper({
      ...entry,
      words: words.toSpliced(wrapper.start, wrapper.server - wrapper.start),
    });
  const variables = Object.entries(namedValues(valuesOf(wrapper, "--header-env"), "="));
  const holder = addressVariable(words[wrapper.server]);
  const [tokenVariable] = valuesOf(wrapper, "--bearer-env");
  const token = tokenVariable && env[tokenVariable];
  const setHere = variables.flatMap(([name, variable]) => {
    const value = env[variable];
    return typeof value === "string" ? [[name, value] as const] : [];
  });
  return {
    ...entry,
    words: [],
    url: holder === undefined ? words[wrapper.server] : (env[holder] ?? undefined),
    headers: {
      ...namedValues(valuesOf(wrapper, "--header"), ":"),
      ...Object.fromEntries(setHere),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    headerVariables: Object.fromEntries(
      variables.filter(([, variable]) => typeof env[variable] !== "string"),
    ),
    tokenVariable: token ? undefined : tokenVariable,
    headersHelper: valuesOf(wrapper, "--headers-helper").at(-1),
  };
}
