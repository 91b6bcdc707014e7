import type { JsonSchema } from "@capture-schemas/schema-core";
import { declaredTypes, isJsonObject } from "@capture-schemas/schema-core/internal";
import { isKnownFormat } from "./formats.ts";
import { isPattern } from "./patterns.ts";

export const jsonTypes = ["string", "number", "boolean", "object", "array", "null"] as const;
export type JsonType = (typeof jsonTypes)[number];

export function typeOf(value: unknown): JsonType {
  if (Array.isArray(value)) return "array";
  return (value !== null && jsonTypes.find((type) => type === typeof value)) || "null";
}

/** The names in `type`, whether it is one or a list. */
export function typesIn({ type }: JsonSchema): readonly string[] | undefined {
  return typeof type === "string" ? [type] : Array.isArray(type) ? type : undefined;
}

/** The keywords that constrain a value without a subschema, in 2020-12's spelling. */
export type Assertions = {
  type?: readonly string[];
  enum?: readonly unknown[];
  const?: unknown;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  minContains?: number;
  maxContains?: number;
  required?: readonly string[];
  minProperties?: number;
  maxProperties?: number;
  dependentRequired?: Readonly<Record<string, readonly string[]>>;
};

const typeNames: ReadonlySet<string> = new Set([...jsonTypes, "integer"]);
const isNumber = (value: unknown): value is number => typeof value === "number";
const isCount = (value: unknown): boolean => isNumber(value) && Number.isInteger(value) && value >= 0;
const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === "string");

const wellFormed: Readonly<Record<keyof Assertions, (value: unknown) => boolean>> = {
  type: (value) => isNames(value) && value.length > 0 && value.every((name) => typeNames.has(name)),
  enum: Array.isArray,
  const: () => true,
  minimum: isNumber,
  maximum: isNumber,
  exclusiveMinimum: isNumber,
  exclusiveMaximum: isNumber,
  multipleOf: (value) => isNumber(value) && value > 0,
  minLength: isCount,
  maxLength: isCount,
  pattern: isPattern,
  format: isKnownFormat,
  minItems: isCount,
  maxItems: isCount,
  uniqueItems: (value) => typeof value === "boolean",
  minContains: isCount,
  maxContains: isCount,
  required: isNames,
  minProperties: isCount,
  maxProperties: isCount,
  dependentRequired: (value) => isJsonObject(value) && Object.values(value).every(isNames),
};

export function isAssertion(keyword: string): keyword is keyof Assertions {
  return Object.hasOwn(wellFormed, keyword);
}

export function isWellFormed(keyword: keyof Assertions, value: unknown): boolean {
  return wellFormed[keyword](value);
}

const keywordsByType = {
  string: "minLength maxLength pattern contentEncoding contentMediaType contentSchema",
  number: "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf",
  array: "items prefixItems unevaluatedItems contains minContains maxContains minItems maxItems uniqueItems",
  object:
    "properties required additionalProperties patternProperties unevaluatedProperties propertyNames minProperties maxProperties dependentRequired dependentSchemas",
};

/** The type of value that a keyword is about, if it is about only one. */
export const typeOfKeyword: ReadonlyMap<string, string> = new Map(
  Object.entries(keywordsByType).flatMap(([type, keywords]) =>
    keywords.split(" ").map((keyword) => [keyword, type]),
  ),
);

/** Whether a keyword is one of those that constrain values of one type. */
export function concerns(keyword: string, type: JsonType): boolean {
  return keyword === "format" ? type === "string" || type === "number" : typeOfKeyword.get(keyword) === type;
}

/** The same, but also true of a keyword that is tied to no type. */
export function mayConcern(keyword: string, type: JsonType): boolean {
  return concerns(keyword, type) || !jsonTypes.some((other) => concerns(keyword, other));
}

/** Keywords that only name or store schemas. What they hold counts where a `$ref` uses it. */
export const bookkeeping: ReadonlySet<string> = new Set([
  "$schema",
  "$id",
  "$anchor",
  "$dynamicAnchor",
  "$recursiveAnchor",
  "$defs",
  "definitions",
]);

/** The standard's keywords that inform a reader and reject nothing. */
export const annotationKeywords: ReadonlySet<string> = new Set([
  "title",
  "description",
  "default",
  "examples",
  "deprecated",
  "readOnly",
  "writeOnly",
  "$comment",
  "contentEncoding",
  "contentMediaType",
  "contentSchema",
]);

type Entry = { readonly keyword: string; readonly value: unknown; readonly written: string };

/** A schema's keywords, with those of earlier drafts, OpenAPI and Gemini respelled as in 2020-12. */
export function modernKeywords(schema: JsonSchema): Entry[] {
  const entries: Entry[] = [];
  for (const written of Object.keys(schema)) {
    const value = schema[written];
    if (value === undefined) continue;
    const modern = respell(schema, written, value);
    if (!modern) entries.push({ keyword: written, value, written });
    else
      for (const keyword of Object.keys(modern)) entries.push({ keyword, value: modern[keyword], written });
  }
  return entries;
}

/** The keywords that stand for one, or undefined if it stands for itself. */
function respell(schema: JsonSchema, keyword: string, value: unknown): JsonSchema | undefined {
  switch (keyword) {
    case "type":
      return { type: declaredTypes(schema) };
    case "nullable":
      return value === false || (value === true && schema.type !== undefined) ? {} : undefined;
    case "required":
    case "properties":
      // Go writes an empty list or map as null.
      return value === null ? {} : undefined;
    case "items":
      return Array.isArray(value) && !schema.prefixItems ? { prefixItems: value } : undefined;
    case "additionalItems":
      return Array.isArray(schema.items) ? { items: value } : undefined;
    case "minimum":
      return schema.exclusiveMinimum === true ? { exclusiveMinimum: value } : undefined;
    case "maximum":
      return schema.exclusiveMaximum === true ? { exclusiveMaximum: value } : undefined;
    case "exclusiveMinimum":
    case "exclusiveMaximum":
      return typeof value === "boolean" ? {} : undefined;
    case "dependencies": {
      if (!isJsonObject(value) || schema.dependentRequired || schema.dependentSchemas) break;
      const entries = Object.entries(value);
      return {
        dependentRequired: Object.fromEntries(entries.filter(([, need]) => Array.isArray(need))),
        dependentSchemas: Object.fromEntries(entries.filter(([, need]) => !Array.isArray(need))),
      };
    }
  }
  return undefined;
}
