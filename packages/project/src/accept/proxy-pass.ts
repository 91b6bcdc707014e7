import type { Catalog } from "@capture-schemas/schema-core";
import { definitionsOf, keyOf, passesOf, proxyPass, unlistedIn, withDefinitions } from "./definitions.ts";

/**
 * A fresh capture with the snapshot's `proxyPass` carried over, since a capture can neither confirm nor refute it.
 * Only what the captures used to show, and now do not, leaves that pass too.
 */
export function withProxyPass<C extends Catalog>(live: C, snapshot: Catalog | undefined): C {
  const own = snapshot?.passes?.find(({ name }) => name === proxyPass);
  if (!snapshot || !own || live.passes?.some(({ name }) => name === proxyPass)) return live;
  const current = definitionsOf(live);
  const stored = definitionsOf(snapshot);
  const captured = stored.filter(({ pass }) => pass !== proxyPass);
  const listed = new Set(current.map(keyOf));
  const gone = new Set(captured.map(keyOf).filter((key) => !listed.has(key)));
  // Entries in a list that failed this time would make it look as if it had been listed.
  const failed = unlistedIn(live).filter((subject) => captured.some((each) => each.subject === subject));
  const kept = stored.filter(
    (each) => each.pass === proxyPass && !gone.has(keyOf(each)) && !failed.includes(each.subject),
  );
  return {
    ...live,
    ...withDefinitions({ ...live, passes: [...passesOf(live), own] }, [...current, ...kept]),
  };
}

/**
 * Two catalogs in a form that `diffCatalogs` can compare. If either has a `proxyPass`, both get one that holds all
 * that a real client is shown: the first pass, and over it what the proxy saw.
 */
export function asClientsSee(before: Catalog, after: Catalog): [Catalog, Catalog] {
  if (![before, after].some(({ passes }) => passes?.some(({ name }) => name === proxyPass)))
    return [before, after];
  const completed = (catalog: Catalog): Catalog => {
    const all = definitionsOf(catalog);
    const own = new Set(all.filter(({ pass }) => pass === proxyPass).map(keyOf));
    const first = passesOf(catalog)[0]?.name;
    const inherited = all.filter((each) => each.pass === first && !own.has(keyOf(each)));
    return withDefinitions(catalog, [...all, ...inherited.map((each) => ({ ...each, pass: proxyPass }))]);
  };
  return [completed(before), completed(after)];
}
