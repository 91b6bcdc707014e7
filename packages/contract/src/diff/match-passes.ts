import type { Catalog, Pass, Tool } from "@capture-schemas/schema-core";
import { serverLists } from "@capture-schemas/schema-core/internal";

/** The passes of two catalogs that stand for each other. */
export type PassMatching = {
  /** By name, or else a pass that is gone with the new one that is most like it. */
  readonly pairs: readonly (readonly [before: Pass, after: Pass])[];
  /** Each pass that is gone and has no successor, with the remaining one that offers most of what it did. */
  readonly dropped: readonly (readonly [before: Pass, fallback: Pass | undefined])[];
  readonly added: readonly Pass[];
};

/** The pass with no settings of its own, which no variant is another name for. */
const plainPass = "default";

export function matchPasses(before: Catalog, after: Catalog): PassMatching {
  const [olds, news] = [passesOf(before, after), passesOf(after, before)];
  const successors = new Map(olds.map((old) => [old, news.find(({ name }) => name === old.name)]));
  const added = new Set(news.filter(({ name }) => !olds.some((old) => old.name === name)));
  const gone = olds.filter((old) => !successors.get(old));
  // Even passes with nothing in common are paired, since a renamed variant may have lost all that it had.
  const candidates = gone
    .flatMap((old) => [...added].map((next) => ({ old, next, score: likeness(old, next) })))
    .filter(({ old, next }) => old.name !== plainPass && next.name !== plainPass)
    .sort((a, b) => b.score - a.score);
  for (const { old, next } of candidates)
    if (!successors.get(old) && added.delete(next)) successors.set(old, next);

  const fallbackFor = (old: Pass): Pass | undefined =>
    news.toSorted((a, b) => shared(old, b) - shared(old, a))[0];
  return {
    pairs: [...successors].flatMap(([old, next]) => (next ? [[old, next] as const] : [])),
    dropped: gone.filter((old) => !successors.get(old)).map((old) => [old, fallbackFor(old)]),
    added: [...added],
  };
}

/**
 * The pairs of tools whose two definitions some caller meets. A catalog holds the definition of the first pass that
 * offers a tool. When another pass comes first, the two are of different passes, and only each pass's own is compared.
 */
export function metByCallers(
  tools: readonly (readonly [before: Tool, after: Tool])[],
  { pairs }: PassMatching,
): (readonly [before: Tool, after: Tool])[] {
  const sides = pairs.map(([old, next]) => [namesIn(old), namesIn(next)] as const);
  return tools.filter(([{ name: was }, { name: is }]) => {
    if (sides.every(([old, next]) => old.offered.has(was) === next.offered.has(is))) return true;
    const offering = sides.filter(([old, next]) => old.offered.has(was) && next.offered.has(is));
    return offering.length === 0 || offering.some(([old, next]) => !old.own.has(was) && !next.own.has(is));
  });
}

function namesIn({ tools, variants }: Pass): Record<"offered" | "own", ReadonlySet<string>> {
  return { offered: new Set(tools), own: new Set(variants.map(({ name }) => name)) };
}

/** A capture lists no passes if only the default one ran. A list of tools from elsewhere may be of any pass. */
function passesOf({ passes, tools, server, source }: Catalog, other: Catalog): readonly Pass[] {
  const isSameKind = !source || !other.source || source.kind === other.source.kind;
  if (passes || !other.passes || !isSameKind) return passes ?? [];
  return [{ name: plainPass, tools: tools.map(({ name }) => name), variants: [], server }];
}

/** The names of all that a pass offers, each with its kind. */
function offersOf({ tools, server }: Pass): string[] {
  const entries = serverLists.flatMap(
    ({ list, key }) => server?.[list]?.map((entry) => `${list} ${String(entry[key])}`) ?? [],
  );
  return [...tools.map((name) => `tools ${name}`), ...entries];
}

function shared(a: Pass, b: Pass): number {
  const offers = new Set(offersOf(b));
  return offersOf(a).filter((offer) => offers.has(offer)).length;
}

function likeness(a: Pass, b: Pass): number {
  const both = shared(a, b);
  return both / (offersOf(a).length + offersOf(b).length - both || 1);
}
