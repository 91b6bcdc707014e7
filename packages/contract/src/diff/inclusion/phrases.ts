import { compareText, sortedJson } from "@capture-schemas/schema-core/internal";
import { type JsonType, jsonTypes } from "../../schema/keywords.ts";
import { tagsOf } from "../schema/likeness.ts";
import { objectLayoutOf } from "../schema/object-layout.ts";
import { pointerTo } from "../../schema/part.ts";
import { isInteger, type Schema, type Shape, shapesOf, shapesOfType } from "../schema/shape.ts";
import { listed, literal, quoted } from "../wording.ts";
import { type Side, sideOf } from "./gap.ts";

export const listKeywords: readonly string[] = ["enum", "const", "anyOf", "oneOf"];

const nouns = {
  string: "a string",
  number: "a number",
  integer: "an integer",
  boolean: "a boolean",
  object: "an object",
  array: "an array",
  null: "null",
};

/** A schema's side, at the first of some keywords that it has. */
export function sideAt(schema: Schema, keywords: readonly string[], phrase?: string, value?: unknown): Side {
  // A part of our own making has no place in the tool.
  const pointers = schema.parts
    .filter(({ pointer }) => pointer !== "")
    .flatMap((part) =>
      keywords.map((keyword) => pointerTo(part, keyword)).filter((pointer) => pointer !== part.pointer),
    );
  return { ...sideOf(schema, phrase, value), ...(pointers[0] && { pointer: pointers[0] }) };
}

/** The types that a schema allows, or their values where it lists them. It has no phrase if that is anything. */
export function typeSide(schema: Schema, keywords: readonly string[] = ["type", "anyOf", "oneOf"]): Side {
  const { types, values, names } = allowedBy(schema, jsonTypes);
  const isAnything = types.length === jsonTypes.length - 1 && values.size === 1 && !types.includes("integer");
  const shapes = shapesOf(schema);
  const place = shapes.length === 1 ? (shapes[0] ?? schema) : schema;
  return isAnything
    ? sideAt(place, keywords)
    : sideAt(place, keywords, listed(names, "or") || "left out", {
        type: types,
        enum: inOrder(values.values()),
      });
}

/** What only the narrow schema allows, if the types that both allow have lists of values whose edits are told apart. */
export function lostTypesOf(narrow: Schema, wide: Schema): string[] | undefined {
  const isListed = (schema: Schema, type: JsonType): boolean =>
    shapesOfType(schema, type).every(({ values }) => values);
  const own = jsonTypes.filter((type) => shapesOfType(narrow, type).length > 0);
  const kept = own.filter((type) => shapesOfType(wide, type).length > 0);
  const hasList = kept.some((type) => type !== "null" && type !== "boolean" && isListed(narrow, type));
  if (!hasList || kept.some((type) => isListed(narrow, type) !== isListed(wide, type))) return undefined;
  return allowedBy(
    narrow,
    own.filter((type) => !kept.includes(type)),
  ).names;
}

function allowedBy(schema: Schema, among: readonly JsonType[]) {
  const types: (keyof typeof nouns)[] = [];
  const values = new Map<string, unknown>();
  for (const type of among) {
    const shapes = shapesOfType(schema, type);
    const own = new Map(shapes.flatMap((shape) => [...(shape.values ?? [])]));
    if (shapes.some((shape) => !shape.values) || (type === "boolean" && own.size === 2)) {
      types.push(type === "number" && shapes.every(({ parts }) => isInteger(parts)) ? "integer" : type);
    } else for (const [key, value] of own) values.set(key, value);
  }
  const names = [...types.map((type) => nouns[type]), ...Array.from(values.values(), literal)];
  return { types, values, names };
}

/** Values in an order that does not depend on how their list is written. */
export function inOrder(values: Iterable<unknown>): unknown[] {
  return Array.from(values, (value) => [sortedJson(value), value] as const)
    .sort(([a], [b]) => compareText(a, b))
    .map(([, value]) => value);
}

export function valuesPhrase(values: Iterable<unknown>): string {
  return listed(Array.from(values, literal), "or");
}

/** The required properties that have listed values, those with the fewest first. */
export function requiredTags(shape: Shape): [name: string, values: ReadonlyMap<string, unknown>][] {
  const { required } = objectLayoutOf(shape);
  return [...tagsOf(shape)].filter(([name]) => required.has(name)).sort((a, b) => a[1].size - b[1].size);
}

/** One variant of a union of objects, by what sets it apart. */
export function variantSide(shape: Shape): Side {
  const [tag] = requiredTags(shape);
  if (!tag) return markedSide(shape);
  const [name, values] = tag;
  const phrase = `an object whose ${quoted(name)} is ${valuesPhrase(values.values())}`;
  return sideOf(shape, phrase, { properties: { [name]: { enum: inOrder(values.values()) } } });
}

/** A variant by the properties that it requires, or else by those that it has. */
export function markedSide(shape: Shape): Side {
  const { required, names } = objectLayoutOf(shape);
  const marks = [...(required.size > 0 ? required : names)];
  const phrase =
    marks.length > 0 ? `an object with just ${listed(marks.map(quoted), "and")}` : "an object of any form";
  return sideOf(shape, phrase, { required: inOrder(marks) });
}
