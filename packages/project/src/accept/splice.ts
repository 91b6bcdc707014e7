import type { Catalog } from "@capture-schemas/schema-core";
import {
  capturedIn,
  definitionsOf,
  hasProxyPass,
  keyOf,
  proxyPass,
  seenByProxyIn,
  unlistedIn,
  withDefinitions,
} from "./definitions.ts";
import { type Difference, differencesOf } from "./differences.ts";
import { blank, recordedPart } from "./pending.ts";

/** A snapshot with some of its differences from a catalog taken in, and all else as it was. */
export function withAccepted(
  snapshot: Catalog | undefined,
  catalog: Catalog,
  accepted: readonly Difference[],
): Catalog {
  const before = snapshot ?? blank(catalog);
  const taken = accepted.filter(({ subject }) => subject !== "source");
  const keys = (test: (each: Difference) => unknown): Set<string> => new Set(taken.filter(test).map(keyOf));
  const inCaptures = keys(({ seenByProxy }) => !seenByProxy);
  const inProxyPass = keys(({ seenByProxy, after }) => seenByProxy ?? after.length === 0);
  const definitions = [
    ...definitionsOf(before).filter(
      (each) => !(each.pass === proxyPass ? inProxyPass : inCaptures).has(keyOf(each)),
    ),
    ...taken.flatMap(({ tool, subject, after }) =>
      after.map((shown) => ({ tool, ...(subject && { subject }), ...shown })),
    ),
  ];
  const spliced = withDefinitions(before, definitions);

  const live = recordedPart(catalog, snapshot);
  const isCaughtUp =
    differencesOf("", spliced, live).length === 0 &&
    !definitions.some(({ subject, pass }) => pass !== proxyPass && unlistedIn(live).includes(subject));
  // With nothing left pending, the files must be those that a refresh would write.
  const result = isCaughtUp ? withProxyPassOf(spliced, live) : spliced;
  // A server's new name is a change of its own.
  const keepsName = taken.length === accepted.length && before.source?.name !== catalog.source?.name;
  const source = keepsName ? before.source : catalog.source;
  return { ...result, ...(source && { source }) };
}

/** The captured passes of `live`, and the proxy's pass of `snapshot`. */
function withProxyPassOf(snapshot: Catalog, live: Catalog): Catalog {
  if (!hasProxyPass(snapshot)) return live;
  return withDefinitions(live, [...capturedIn(live), ...seenByProxyIn(snapshot)]);
}
