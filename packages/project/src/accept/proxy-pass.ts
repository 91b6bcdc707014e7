import type { Catalog } from "@capture-schemas/schema-core";
import {
  capturedIn,
  definitionsOf,
  hasProxyPass,
  keyOf,
  passesOf,
  proxyPass,
  seenByProxyIn,
  unlistedIn,
  withDefinitions,
} from "./definitions.ts";

/**
 * A fresh capture with the snapshot's `proxyPass` carried over, since a capture can neither confirm nor refute it.
 * Only what the captures used to show, and now do not, leaves that pass too.
 */
export function withProxyPass<C extends Catalog>(live: C, snapshot: Catalog | undefined): C {
  if (!snapshot || !hasProxyPass(snapshot) || hasProxyPass(live)) return live;
  const current = definitionsOf(live);
  const captured = capturedIn(snapshot);
  const listed = new Set(current.map(keyOf));
  const gone = new Set(captured.map(keyOf).filter((key) => !listed.has(key)));
  // Entries in a list that failed this time would make it look as if it had been listed.
  const failed = unlistedIn(live).filter((subject) => captured.some((each) => each.subject === subject));
  const kept = seenByProxyIn(snapshot).filter(
    (each) => !gone.has(keyOf(each)) && !failed.includes(each.subject),
  );
  // The pass stays even if it is now empty, since dropping a pass takes force.
  const passes = [...passesOf(live), { name: proxyPass, tools: [], variants: [] }];
  return { ...live, ...withDefinitions({ ...live, passes }, [...current, ...kept]) };
}

/**
 * Two catalogs in a form that `diffCatalogs` can compare. If either has a `proxyPass`, both get one that holds all
 * that a real client is shown: the first pass, and over it what the proxy saw.
 */
export function asClientsSee(before: Catalog, after: Catalog): [Catalog, Catalog] {
  if (!hasProxyPass(before) && !hasProxyPass(after)) return [before, after];
  const completed = (catalog: Catalog): Catalog => {
    const all = definitionsOf(catalog);
    const own = new Set(seenByProxyIn(catalog).map(keyOf));
    const first = passesOf(catalog)[0]?.name;
    const inherited = all.filter((each) => each.pass === first && !own.has(keyOf(each)));
    return withDefinitions(catalog, [...all, ...inherited.map((each) => ({ ...each, pass: proxyPass }))]);
  };
  return [completed(before), completed(after)];
}
