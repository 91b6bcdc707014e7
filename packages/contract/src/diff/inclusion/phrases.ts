import { jsonTypes } from "../schema/keywords.ts";
import { tagsOf } from "../schema/likeness.ts";
import { objectLayoutOf } from "../schema/object-layout.ts";
import { pointerTo } from "../schema/part.ts";
import { isInteger, type Schema, type Shape, shapesOf, shapesOfType } from "../schema/shape.ts";
import { listed, literal, quoted } from "../wording.ts";
import { type Side, sideOf } from "./gap.ts";

const nouns = {
  string: "a string",
  number: "a number",
  boolean: "a boolean",
  object: "an object",
  array: "an array",
  null: "null",
};

/** A schema's side, at the first of some keywords that it has. */
export function sideAt(schema: Schema, keywords: readonly string[], phrase?: string): Side {
  const pointers = schema.parts.flatMap((part) =>
    keywords.map((keyword) => pointerTo(part, keyword)).filter((pointer) => pointer !== part.pointer),
  );
  return { pointer: pointers[0] ?? sideOf(schema).pointer, phrase };
}

/** The types that a schema allows. It has no phrase if that is all of them. */
export function typeSide(schema: Schema): Side {
  const names = jsonTypes.flatMap((type) => {
    const shapes = shapesOfType(schema, type);
    if (shapes.length === 0) return [];
    return type === "number" && shapes.every(({ parts }) => isInteger(parts)) ? "an integer" : nouns[type];
  });
  const isAnything = names.length === jsonTypes.length && !names.includes("an integer");
  const shapes = shapesOf(schema);
  const place = shapes.length === 1 ? (shapes[0] ?? schema) : schema;
  return sideAt(
    place,
    ["type", "anyOf", "oneOf"],
    isAnything ? undefined : listed(names, "or") || "left out",
  );
}

export function valuesPhrase(values: Iterable<unknown>): string {
  return listed(Array.from(values, literal), "or");
}

/** One variant of a union of objects, by what sets it apart. */
export function variantPhrase(shape: Shape): string {
  const { required, names } = objectLayoutOf(shape);
  const [tag] = [...tagsOf(shape)]
    .filter(([name]) => required.has(name))
    .sort((a, b) => a[1].size - b[1].size);
  if (tag) return `an object whose ${quoted(tag[0])} is ${valuesPhrase(tag[1].values())}`;
  const marks = [...(required.size > 0 ? required : names)].map(quoted);
  return marks.length > 0 ? `an object with just ${listed(marks, "and")}` : "an object of any form";
}
