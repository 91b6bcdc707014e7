import { numbersIn } from "../examples/numbers.ts";
import { valuesOfShape } from "../examples/values.ts";
import { plainlyApart, rivalsOf } from "../schema/likeness.ts";
import { rangeOf } from "../schema/number-range.ts";

import { type Schema, schemaOf, schemaOfPart, type Shape, shapesOfType } from "../schema/shape.ts";
import { flatMap, take } from "../../schema/sequences.ts";
import { patternOf } from "../../schema/patterns.ts";
import { isEmptySet, stringSetOf } from "../strings/string-set.ts";
import { allows } from "../validator.ts";
import { casesOf } from "./cases.ts";
import type { Attempt, Inclusion } from "./gap.ts";
import { isEmpty } from "./negation.ts";
import { shapeGaps } from "./shapes.ts";

const mostRivals = 24;

/** Tries the alternatives that a shape might fit, the most alike first. If one fits, it is the only result. */
export function attempts(
  inclusion: Inclusion,
  shape: Shape,
  candidates: readonly Shape[],
  sift: boolean,
): Attempt[] {
  const open = candidates.filter(({ values }) => !values);
  const rivals = sift ? rivalsOf(shape, open) : open;
  const failed: Attempt[] = [];
  for (const rival of rivals.slice(0, mostRivals)) {
    const attempt = { rival, gaps: shapeGaps(inclusion, shape, rival, rivals) };
    if (attempt.gaps.length === 0) return [attempt];
    failed.push(attempt);
  }
  return failed;
}

/** Whether a shape that fits no one alternative is covered by several, or has no values at all. */
export function isCovered(
  inclusion: Inclusion,
  shape: Shape,
  wide: Schema,
  failed: readonly Attempt[],
  depth = 3,
): boolean {
  if (isEmpty(shape, 1) || isRuledOut(inclusion, shape)) return true;
  const candidates = shapesOfType(wide, shape.type);
  if (candidates.length < 2 && !candidates[0]?.values) return false;
  if (shape.type === "number" && numbersCovered(shape, wide)) return true;
  if (shape.type === "string" && stringsCovered(shape, wide)) return true;
  if (depth === 0) return false;
  return Boolean(
    casesOf(shape, failed)?.every((part) => {
      const tried = attempts(inclusion, part, candidates, true);
      return tried[0]?.gaps.length === 0 || isCovered(inclusion, part, wide, tried, depth - 1);
    }),
  );
}

function stringsCovered(shape: Shape, wide: Schema): boolean {
  const set = stringSetOf(shape);
  if (set.patterns.length === 0 && set.max > 0) return false;
  const listed = shapesOfType(wide, "string")
    .flatMap(({ values }) => [...(values?.values() ?? [])])
    .filter((value): value is string => typeof value === "string" && allows(wide, value) === true);
  return isEmptySet({ ...set, notPatterns: [patternOf(listed)] });
}

/** Whether all that a shape's parts allow is also excluded by it, as with a `oneOf` of two equal members. */
function isRuledOut(inclusion: Inclusion, shape: Shape): boolean {
  return shape.excluded.some((part) =>
    shapesOfType(schemaOfPart(part), shape.type).some(
      (rival) =>
        !rival.values &&
        !plainlyApart(shape, rival) &&
        shapeGaps(inclusion.exact(), shape, rival, [rival]).length === 0,
    ),
  );
}

function numbersCovered(shape: Shape, wide: Schema): boolean {
  const { lower, upper, step } = rangeOf(shape);
  const count = lower.value === upper.value ? 1 : (upper.value - lower.value) / (step ?? 0) + 1;
  if (count > 256) return false;
  const numbers = [...numbersIn(rangeOf(shape))];
  return numbers.length === Math.round(count) && numbers.every((value) => allows(wide, value));
}

/** Examples that also escape the other alternatives: one that still fits is bent with that alternative's gaps. */
export function escaping(
  examples: Iterable<unknown>,
  wide: Schema,
  others: readonly Attempt[],
): Iterable<unknown> {
  return flatMap(take(examples, 12), (value) => take(bent(value, wide, others), 4));
}

function* bent(value: unknown, wide: Schema, remaining: readonly Attempt[]): Generator {
  const fits = ({ rival }: Attempt): boolean =>
    allows(schemaOf(rival.workspace, rival.parts), value) === true &&
    !rival.excluded.some((part) => allows(schemaOfPart(part), value));
  const catcher = allows(wide, value) && remaining.find(fits);
  if (!catcher) return yield value;
  const rest = remaining.filter((attempt) => attempt !== catcher);
  for (const gap of catcher.gaps.slice(0, 3))
    for (const other of take(gap.examples(value), 3)) yield* bent(other, wide, rest);
}

/** Values of a shape that a schema is not known to allow. */
export function* outside(shape: Shape, wide: Schema): Generator {
  const listed = shapesOfType(wide, shape.type).reduce((count, { values }) => count + (values?.size ?? 0), 0);
  for (const value of take(valuesOfShape(shape), listed + 40)) if (!allows(wide, value)) yield value;
}
