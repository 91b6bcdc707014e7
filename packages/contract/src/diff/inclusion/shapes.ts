import { jsonEqual } from "@capture-schemas/schema-core/internal";
import { valuesOfShape } from "../examples/values.ts";
import { mayConcern } from "../../schema/keywords.ts";
import { objectLayoutOf } from "../schema/object-layout.ts";
import { composedOf, reachable } from "../../schema/part.ts";
import type { Schema, Shape } from "../schema/shape.ts";
import { flatMap, later, take } from "../../schema/sequences.ts";
import { quoted } from "../wording.ts";
import { arrayGaps } from "./arrays.ts";
import { type Gap, type Inclusion, propertyOf, undecidedGap } from "./gap.ts";
import { exclusionGaps } from "./negation.ts";
import { objectGaps } from "./objects.ts";
import { numberGaps, stringGaps } from "./scalars.ts";

/** The gaps between two shapes of one type, neither of which lists its values. */
export function shapeGaps(inclusion: Inclusion, narrow: Shape, wide: Shape, rivals: readonly Shape[]): Gap[] {
  narrow.workspace.budget.spend(10);
  const unread = unmatchedKeyword(narrow, wide);
  const keyword = unmatchedKeyword(wide, narrow) ?? unread;
  if (keyword !== undefined) {
    const isPlainToSee = (gap: Gap): boolean =>
      gap.where.length > 0 ? isAboutKnownPlace(gap, narrow) : unread === undefined;
    const beside = [...ownGaps(inclusion, narrow, wide, rivals)].filter(isPlainToSee);
    return [undecidedGap(`its ${quoted(keyword)} cannot be read`, narrow, wide), ...beside];
  }
  const gaps = [...ownGaps(inclusion, narrow, wide, rivals), ...exclusionGaps(inclusion, narrow, wide)];
  if (narrow.excluded.length === 0 || narrow.type !== "object") return gaps;
  // The smallest object may be one that the shape rules out, so examples also start from some that it allows.
  return gaps.map((gap) => ({
    ...gap,
    examples: (base) =>
      later(
        () => take(gap.examples(base), 4),
        () => flatMap(take(valuesOfShape(narrow), 4), (other) => take(gap.examples(other), 3)),
      ),
  }));
}

/** The gaps in the properties that two objects have outside their unions and conditions, if those are too costly. */
export function outlineGaps(inclusion: Inclusion, narrow: Schema, wide: Schema): Gap[] {
  const [inner, outer] = [outlineOf(narrow), outlineOf(wide)];
  const composed = wide.parts.flatMap((part) => [...composedOf(part)]);
  const isGone = ({ kind, topic }: Gap): boolean =>
    kind === "undeclared" &&
    composed.every(({ maps, unreadable }) => !maps.properties?.has(topic) && unreadable.size === 0);
  return [...objectGaps(inclusion, inner, outer, [outer])].filter(
    (gap) =>
      gap.kind === "required" ||
      isGone(gap) ||
      (propertyOf(gap) !== undefined && isAboutKnownPlace(gap, inner)),
  );
}

function outlineOf({ workspace, parts }: Schema): Shape {
  const always = parts.flatMap((part) => [...reachable(part, (label) => /^\/(\$ref|allOf)/.test(label))]);
  return { workspace, parts: always, type: "object", excluded: [], values: undefined, memo: [] };
}

/** Where only some of a schema is read, a property that seems to be missing may be declared in the rest. */
function isAboutKnownPlace(gap: Gap, narrow: Shape): boolean {
  const name = propertyOf(gap);
  if (name === undefined) return narrow.type === "array";
  return objectLayoutOf(narrow).declared.has(name) && (gap.kind !== "undeclared" || gap.where.length > 1);
}

function ownGaps(inclusion: Inclusion, narrow: Shape, wide: Shape, rivals: readonly Shape[]): Iterable<Gap> {
  if (narrow.type === "string") return stringGaps(narrow, wide);
  if (narrow.type === "number") return numberGaps(narrow, wide);
  return narrow.type === "array"
    ? arrayGaps(inclusion, narrow, wide)
    : objectGaps(inclusion, narrow, wide, rivals);
}

/** An unreadable keyword of one shape that the other does not have just as it is. */
function unmatchedKeyword(shape: Shape, other: Shape): string | undefined {
  return shape.parts
    .filter(({ unreadable }) => unreadable.size > 0)
    .flatMap(({ unreadable }) => [...unreadable])
    .find(
      ([keyword, value]) =>
        mayConcern(keyword, shape.type) &&
        !other.parts.some(({ unreadable }) => jsonEqual(unreadable.get(keyword), value)),
    )?.[0];
}
