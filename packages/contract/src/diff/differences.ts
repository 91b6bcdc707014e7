import { groupsByKey, isDeprecated, sortedJson } from "@capture-schemas/schema-core/internal";
import type { Comparison } from "./compare-schemas.ts";
import type { Gap, Side } from "./inclusion/gap.ts";
import { propertyRenames } from "./renames/traits.ts";
import { asWritten } from "./schema/as-written.ts";
import { isWithin, type Step } from "./wording.ts";

/** One edit to what a schema allows, told from old to new. It may be seen as several gaps, from both sides. */
export type Difference = {
  readonly where: readonly Step[];
  /** In the new schema, or in the old one for something that is gone. */
  readonly pointer: string;
  /** The gaps that let the old schema allow more, and those that let the new one. */
  readonly narrowing?: Gap | undefined;
  readonly widening?: Gap | undefined;
} & (
  | {
      readonly kind: "property-removed";
      readonly renamedTo: readonly Step[] | undefined;
      readonly renamedSide: Side | undefined;
      /** The demand for the property that took its place, if that is required. */
      readonly successor: Gap | undefined;
      readonly inMap: boolean;
    }
  | { readonly kind: "property-added" | "requirement" }
  | {
      readonly kind: "type" | "constraint";
      readonly before: string | undefined;
      readonly after: string | undefined;
    }
  | { readonly kind: "value"; readonly phrase: string }
  | { readonly kind: "undecided"; readonly reason: string }
);

const keyOf = (gap: Gap, kind: Gap["kind"] = gap.kind): string =>
  JSON.stringify([kind, gap.topic, gap.where]);
const isUndeclared = ({ kind }: Gap): boolean => kind === "undeclared";

/** Joins the gaps of both directions into edits. */
export function differencesIn({ narrowings, widenings }: Comparison): Difference[] {
  const joined = new Set<Gap>();
  const finder = (gaps: readonly Gap[], opposites: readonly Gap[]) => {
    const byKey = groupsByKey(gaps, (gap) => keyOf(gap));
    const claimed = new Set(opposites.map(({ narrow }) => narrow.pointer));
    return (gap: Gap, kind?: Gap["kind"]): Gap | undefined => {
      const free = byKey.get(keyOf(gap, kind))?.filter((other) => !joined.has(other)) ?? [];
      // Several variants of a union may have a gap at one place, and each belongs with the one from its own variant.
      const found =
        free.find(({ wide }) => wide.pointer === gap.narrow.pointer) ??
        free.find(({ wide, variants }) => !variants || !claimed.has(wide.pointer));
      if (found) joined.add(found);
      return found;
    };
  };
  const [takeNarrowing, takeWidening] = [finder(narrowings, widenings), finder(widenings, narrowings)];
  // A property that was deprecated is retired on purpose, whatever comes in its place.
  const renames = propertyRenames(
    narrowings.filter((gap) => isUndeclared(gap) && !isDeprecated(asWritten(gap.narrow.parts))),
    widenings.filter(isUndeclared),
  );
  const newNames = new Set(renames.values());

  const requirementOf = (gap: Gap | undefined): Gap | undefined => gap && takeNarrowing(gap, "required");

  // A property's coming or going takes its `required` entry with it.
  const removed = narrowings.filter(isUndeclared).map((gap): Difference => ({
    kind: "property-removed",
    where: gap.where,
    pointer: gap.narrow.pointer,
    narrowing: gap,
    widening: takeWidening(gap, "required"),
    renamedTo: renames.get(gap)?.where,
    renamedSide: renames.get(gap)?.narrow,
    successor: requirementOf(renames.get(gap)),
    inMap: gap.property?.inMap === true,
  }));
  // Where any value was allowed, the demand for a type says it all.
  const typed = new Set(
    narrowings
      .filter(({ kind, narrow }) => kind === "type" && narrow.phrase === undefined)
      .map(({ where }) => sortedJson(where)),
  );
  const isNews = ({ where }: Gap): boolean =>
    typed.size === 0 || !where.some((_, end) => typed.has(sortedJson(where.slice(0, end))));
  // All that a free-form object now asks of a key is one edit with declaring it.
  const onFreeKeys = narrowings.filter(({ wasFree, kind }) => wasFree && kind !== "undecided");
  const takeDemand = ({ where }: Gap): Gap | undefined => {
    const demands = onFreeKeys.filter((gap) => !joined.has(gap) && isWithin(gap.where, where));
    for (const gap of demands) joined.add(gap);
    return demands[0];
  };
  const added = widenings
    .filter(isUndeclared)
    .filter(isNews)
    .flatMap((gap): Difference[] => {
      const [requirement, demand] = [takeNarrowing(gap, "required"), takeDemand(gap)];
      const { where, narrow } = gap;
      return newNames.has(gap)
        ? []
        : [
            {
              kind: "property-added",
              where,
              pointer: narrow.pointer,
              narrowing: requirement ?? demand,
              widening: gap,
            },
          ];
    });

  const isLeft = (gap: Gap): boolean => !isUndeclared(gap) && !joined.has(gap);
  const mirrorOf = (gap: Gap): Gap | undefined =>
    gap.kind === "value" || gap.kind === "required" || gap.lost ? undefined : takeWidening(gap);
  const narrowed = narrowings
    .filter(isLeft)
    .map((gap) => ({ ...describe(gap, "narrowing"), widening: mirrorOf(gap) }));
  const widened = widenings.filter(isLeft).map((gap) => describe(gap, "widening"));
  return [...removed, ...added, ...narrowed, ...widened];
}

function describe(gap: Gap, role: "narrowing" | "widening"): Difference {
  const [old, next] = role === "narrowing" ? [gap.narrow, gap.wide] : [gap.wide, gap.narrow];
  const isGone = gap.kind === "constraint" && next.phrase === undefined;
  const common = {
    where: gap.where,
    pointer: (isGone ? old.pointer : next.pointer) || old.pointer,
    [role]: gap,
  };
  switch (gap.kind) {
    case "type":
    case "constraint":
      return { ...common, kind: gap.kind, before: old.phrase, after: next.phrase };
    case "value":
      return { ...common, kind: "value", phrase: gap.narrow.phrase ?? "" };
    case "required":
      return { ...common, kind: "requirement" };
    default:
      return { ...common, kind: "undecided", reason: gap.topic };
  }
}
