import { groupsByKey, sortedJson } from "@capture-schemas/schema-core/internal";
import type { Difference } from "../differences.ts";
import type { Gap } from "../inclusion/gap.ts";
import { isWithin } from "../wording.ts";

// The comparison sees one edit from both directions and in each variant of a union. Told apart, those views can
// contradict each other, as "must now be a or b" and "may now be a, b or null" do.

const gapOf = ({ narrowing, widening }: Difference): Gap | undefined => narrowing ?? widening;
const placeOf = (difference: Difference, where = difference.where): string =>
  sortedJson([where, gapOf(difference)?.within?.phrase]);

const isAboutPresence = ({ kind }: Difference): boolean =>
  kind === "property-added" || kind === "property-removed" || kind === "requirement";

function isOverlap(difference: Difference): boolean {
  const gap = gapOf(difference);
  return gap?.topic === "exclusion" && /\/oneOf\/\d+$/.test(gap.wide.pointer);
}

/** Whether its message says all that the place now allows. */
function saysAll(difference: Difference): boolean {
  const { kind, topic, lost } = gapOf(difference) ?? {};
  return kind === "type" ? !lost : kind === "constraint" && (topic === "values" || topic === "choice");
}

/** Gives one key to a difference and the harmless ones that its message already tells of. */
export function storiesOf(
  differences: readonly Difference[],
  riskIn: (difference: Difference) => Gap | undefined,
): Map<Difference, string> {
  const stories = new Map<Difference, string>();
  const tell = (story: string, lead: Difference | undefined, others: readonly Difference[]): void => {
    const harmless = others.filter((other) => other !== lead && !riskIn(other));
    if (lead && harmless.length > 0) for (const each of [lead, ...harmless]) stories.set(each, story);
  };
  // An object that has become free-form takes undeclared keys by that very fact.
  const undeclared = groupsByKey(
    differences.filter((difference) => difference.kind === "property-removed" && difference.inMap),
    (difference) => placeOf(difference, difference.where.slice(0, -1)),
  );
  for (const [place, here] of groupsByKey(differences, placeOf)) {
    const presence = here.filter(isAboutPresence);
    const values = here.filter((difference) => difference.kind === "value" || saysAll(difference));
    const opened = here.filter((difference) => gapOf(difference)?.topic === "other keys");
    tell(`presence ${place}`, presence.find(riskIn) ?? presence[0], presence);
    tell(`values ${place}`, values.filter(saysAll).find(riskIn), values);
    tell(`keys ${place}`, undeclared.get(place)?.[0], opened);
  }
  // When one alternative of a `oneOf` narrows, it overlaps the others less, which is no news of its own.
  for (const overlap of differences.filter((each) => isOverlap(each) && !riskIn(each))) {
    const cause = differences.find(
      (other) => riskIn(other)?.variants && isWithin(other.where, overlap.where),
    );
    if (cause) tell(stories.get(cause) ?? `overlap ${placeOf(cause)}`, cause, [overlap]);
  }
  return stories;
}

/** For a property that left one variant of a union and came to another, the words that name each variant. */
export function movedBetweenVariants(differences: readonly Difference[]): Map<Difference, string> {
  const inVariants = differences.filter(
    (difference) => isAboutPresence(difference) && gapOf(difference)?.variants,
  );
  const moves = [...groupsByKey(inVariants, placeOf).values()].filter((here) =>
    (["property-removed", "property-added"] as const).every((kind) =>
      here.some((other) => other.kind === kind),
    ),
  );
  return new Map(
    moves.flat().map((difference) => [difference, `in ${gapOf(difference)?.variants?.[0]?.phrase}`]),
  );
}
