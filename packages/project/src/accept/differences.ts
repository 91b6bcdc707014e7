import { createHash } from "node:crypto";
import { type CatalogDiff, type Change, diffCatalogs } from "@capture-schemas/contract";
import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { compareText, groupsByKey, sortedJson } from "@capture-schemas/schema-core/internal";
import { orderFree } from "@capture-schemas/snapshot/internal";
import {
  capturedIn,
  type Definition,
  definitionsOf,
  keyOf,
  type Named,
  proxyPass,
  seenByProxyIn,
  unlistedIn,
} from "./definitions.ts";

/** A definition, and the pass that shows it. */
export type Shown = Pick<Definition, "pass" | "value">;

/** One tool, or one other thing that a server shows, that is not as it was recorded. */
export type Difference = Named & {
  /** Stands for exactly these definitions in this source. */
  readonly id: string;
  /** No capture shows it. The proxy saw it in a session with a real client. */
  readonly seenByProxy?: true;
  /** It is empty for something new. */
  readonly before: readonly Shown[];
  /** It is empty for something that is gone. */
  readonly after: readonly Shown[];
  /** What the comparison makes of it. */
  readonly changes: readonly Change[];
};

/** What the captured passes of two catalogs show differently. `diff` is their comparison. */
export function differencesOf(
  out: string,
  before: Catalog,
  after: Catalog,
  diff?: CatalogDiff,
): Difference[] {
  const [olds, news] = [groupsByKey(capturedIn(before), keyOf), groupsByKey(capturedIn(after), keyOf)];
  const changes = groupsByKey(diff?.changes ?? [], keyOf);
  const unlisted = unlistedIn(after);
  return [...new Set([...news.keys(), ...olds.keys()])].flatMap((key) => {
    const [old = [], next = []] = [olds.get(key), news.get(key)];
    const [named] = [...next, ...old];
    if (!named || unlisted.includes(named.subject) || fingerprint(old) === fingerprint(next)) return [];
    return { ...difference(out, named, old, next), changes: changes.get(key) ?? [] };
  });
}

/** What the proxy saw that neither the snapshot nor the capture has. */
export function withheldDifferences(
  out: string,
  seen: readonly Definition[],
  snapshot: Catalog,
  live: Catalog,
): Difference[] {
  if (seen.length === 0) return [];
  const stored = definitionsOf(snapshot);
  const locked = groupsByKey(stored, keyOf);
  const known = new Set([...stored, ...capturedIn(live)].map(identity));
  return seen
    .filter((each) => !known.has(identity(each)))
    .map((each) => {
      const all = locked.get(keyOf(each)) ?? [];
      const old = all.find(({ pass }) => pass === proxyPass) ?? all[0];
      const alone = ({ value }: Definition): Catalog => ({ tools: [value as Tool] });
      return {
        ...difference(out, each, old ? [old] : [], [{ ...each, pass: proxyPass }]),
        seenByProxy: true,
        changes: old && !each.subject ? diffCatalogs(alone(old), alone(each)).changes : [],
      };
    });
}

/** All that a later snapshot lets the model read differently, including what was accepted from the proxy's record. */
export function differencesSince(
  out: string,
  before: Catalog,
  after: Catalog,
  diff?: CatalogDiff,
): Difference[] {
  const accepted = withheldDifferences(out, seenByProxyIn(after), before, after);
  return [...differencesOf(out, before, after, diff), ...accepted];
}

export function difference(
  out: string,
  { tool, subject }: Named,
  before: readonly Shown[],
  after: readonly Shown[],
): Difference {
  const kind = before.length === 0 ? "added" : after.length === 0 ? "removed" : "changed";
  const hash = createHash("sha256").update(
    sortedJson([out, subject ?? "", tool, fingerprint(before), fingerprint(after)]),
  );
  const shown = (all: readonly Shown[]): Shown[] => all.map(({ pass, value }) => ({ pass, value }));
  // The server writes both texts, so with a short hash it could prepare a harmless and a harmful one that share an id.
  const id = `${kind}/${hash.digest("hex").slice(0, 32)}`;
  return { id, tool, ...(subject && { subject }), before: shown(before), after: shown(after), changes: [] };
}

function identity(definition: Definition): string {
  return `${keyOf(definition)} ${comparable(definition.value)}`;
}

function fingerprint(all: readonly Shown[]): string {
  return all
    .map(({ pass, value }) => `${JSON.stringify(pass)} ${comparable(value)}`)
    .sort(compareText)
    .join("\n");
}

function comparable(value: unknown): string {
  return sortedJson(orderFree(value));
}
