import type { JsonSchema } from "@capture-schemas/schema-core";
import { rangeOf } from "../schema/number-range.ts";
import { objectLayoutOf } from "../schema/object-layout.ts";
import { inventPart } from "../../schema/part.ts";
import { intersect, schemaOfPart, type Shape, shapesOf, shapesOfType, sizeOf } from "../schema/shape.ts";
import { type Attempt, propertyOf } from "./gap.ts";
import { isEmpty } from "./negation.ts";

/** A shape cut into pieces where a union's alternatives differ, so that each piece may fit one of them. */
export function casesOf(shape: Shape, failed: readonly Attempt[]): Shape[] | undefined {
  for (const attempt of failed) {
    for (const cut of cutsFor(shape, attempt)) {
      const pieces = cut
        .flatMap((schema) => shapesOfType(schemaOfPart(inventPart(shape.workspace, schema, "")), shape.type))
        .flatMap((piece) => intersect(shape, piece) ?? [])
        .filter((piece) => !isEmpty(piece, 1));
      if (pieces.length > 1) return pieces;
    }
  }
  return undefined;
}

/** Each cut is a list of schemas that between them take every value of the shape. */
function cutsFor(shape: Shape, { rival, gaps }: Attempt): JsonSchema[][] {
  if (shape.type === "object") {
    const names = gaps.flatMap((gap) => propertyOf(gap) ?? []);
    return names.slice(0, 8).map((name) => cutAtProperty(shape, name));
  }
  if (shape.type === "number") {
    const { lower, upper } = rangeOf(rival);
    return [lower, upper].flatMap(({ by }) =>
      by
        ? [
            [
              { exclusiveMaximum: by.value },
              { minimum: by.value, maximum: by.value },
              { exclusiveMinimum: by.value },
            ],
          ]
        : [],
    );
  }
  const measure = shape.type === "string" ? "Length" : "Items";
  const { min, max } = sizeOf(rival, measure);
  return [min - 1, max]
    .filter((size) => size >= 0 && size < Infinity)
    .map((size) => [{ [`max${measure}`]: size }, { [`min${measure}`]: size + 1 }]);
}

/** By whether the property is there, and by its value or type. */
function cutAtProperty(shape: Shape, name: string): JsonSchema[] {
  const { declared, property } = objectLayoutOf(shape);
  if (!declared.has(name)) return [];
  const kinds = shapesOf(property(name)).flatMap(({ type, values }): JsonSchema[] =>
    values && values.size <= 32 ? Array.from(values.values(), (value) => ({ const: value })) : [{ type }],
  );
  return [
    ...kinds.map((kind) => ({ properties: { [name]: kind }, required: [name] })),
    { properties: { [name]: false } },
  ];
}
