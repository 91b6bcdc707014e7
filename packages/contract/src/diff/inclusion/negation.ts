import { valuesOfShape } from "../examples/values.ts";
import { arrayLayoutOf } from "../schema/array-layout.ts";
import { listedValuesOf, plainlyApart } from "../schema/likeness.ts";
import { isEmptyRange, rangeOf } from "../schema/number-range.ts";
import { objectLayoutOf } from "../schema/object-layout.ts";
import type { Part } from "../../schema/part.ts";
import {
  intersect,
  type Schema,
  schemaOf,
  schemaOfPart,
  type Shape,
  shapesOf,
  shapesOfType,
} from "../schema/shape.ts";
import { unchanged } from "../schema/unchanged.ts";
import { interleave } from "../../schema/sequences.ts";
import { isEmptySet, stringSetOf } from "../strings/string-set.ts";
import { allows } from "../validator.ts";
import { listed, literal } from "../wording.ts";
import { constraintGap, type Gap, type Inclusion, sideOf } from "./gap.ts";
import { maySend } from "./objects.ts";

/** Gaps for what the wide shape rules out with `not`, `oneOf` or a condition. */
export function* exclusionGaps(inclusion: Inclusion, narrow: Shape, wide: Shape): Generator<Gap> {
  for (const part of wide.excluded) {
    const rivals = shapesOfType(schemaOfPart(part), narrow.type).filter(
      (rival) => !plainlyApart(narrow, rival),
    );
    if (rivals.length === 0 || narrow.excluded.some((own) => unchanged([own], [part]))) continue;
    const overlaps = rivals
      .filter((rival) => !needsUnsentProperty(inclusion, narrow, rival))
      .flatMap((rival) => intersect(narrow, rival) ?? [])
      .filter((overlap) => !isEmpty(overlap));
    const isCovered = (own: Part): boolean =>
      inclusion.exact().gaps(schemaOfPart(part), schemaOfPart(own)).length === 0;
    if (overlaps.length === 0 || narrow.excluded.some(isCovered)) continue;
    yield constraintGap("exclusion", sideOf(narrow), sideOf(schemaOfPart(part), phraseFor(part)), () =>
      interleave(overlaps.map((overlap) => valuesOfShape(overlap))),
    );
  }
}

function phraseFor(part: Part): string {
  if (/\/oneOf\/\d+$/.test(part.pointer)) return "a match for only one `oneOf` alternative";
  if (!part.pointer.endsWith("/not")) return "in keeping with its conditional schema";
  const values = listedValuesOf(schemaOfPart(part));
  return values
    ? `other than ${listed([...values.values()].map(literal), "or")}`
    : "outside its `not` schema";
}

function needsUnsentProperty(inclusion: Inclusion, narrow: Shape, rival: Shape): boolean {
  return (
    rival.type === "object" &&
    [...objectLayoutOf(rival).required].some((name) => !maySend(inclusion, narrow, name))
  );
}

/** True only if it is proven that a shape has no value. */
export function isEmpty(shape: Shape, depth = 3): boolean {
  const hasNoValue = (schema: Schema): boolean =>
    schema.parts.some(({ raw }) => raw === false) ||
    (depth > 0 &&
      shape.workspace.budget.optional(
        () => shapesOf(schema).every((inner) => isEmpty(inner, depth - 1)),
        false,
      ));
  shape.workspace.budget.spend();
  if (shape.values) {
    const parts = schemaOf(shape.workspace, shape.parts);
    return [...shape.values.values()].every(
      (value) =>
        allows(parts, value) === false || shape.excluded.some((part) => allows(schemaOfPart(part), value)),
    );
  }
  if (shape.type === "number") return isEmptyRange(rangeOf(shape));
  if (shape.type === "string") return isEmptySet(stringSetOf(shape));
  if (shape.type === "array") {
    const { size, item, tupleLength } = arrayLayoutOf(shape);
    const needed = Array.from({ length: Math.min(size.min, tupleLength + 1) }, (_, index) => item(index));
    return size.min > size.max || needed.some(hasNoValue);
  }
  const { size, required, property, closedBy, patterns, names } = objectLayoutOf(shape);
  const most = Math.min(size.max, closedBy && patterns.length === 0 ? names.size : Infinity);
  return Math.max(size.min, required.size) > most || [...required].map(property).some(hasNoValue);
}
