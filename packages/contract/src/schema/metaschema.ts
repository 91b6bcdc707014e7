import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject, isSchema, type Path, sortedJson } from "@capture-schemas/schema-core/internal";
import { isWellFormed } from "./keywords.ts";

// The metaschemas are tables here, since a validator such as Ajv makes code from strings, which edge runtimes forbid.

export type Dialect = "draft-07" | "2020-12";

export type Violation = {
  readonly keyword: string;
  /** From the schema to the value. */
  readonly path: Path;
  readonly value: unknown;
  /** What the value must be, such as "a list". */
  readonly expected: string;
  /** Set when the other dialect allows it. */
  readonly onlyIn: Dialect | undefined;
};

type Test = (value: unknown) => boolean;

/** Keywords, what their value must be, and for a map of schemas the test of each member. */
type Row = readonly [keywords: string, expected: string, test: Test, member?: Test];

const isText = (value: unknown): value is string => typeof value === "string";
const isFlag: Test = (value) => typeof value === "boolean";
const isCount: Test = (value) => isWellFormed("minItems", value);
const isSchemas: Test = (value) => Array.isArray(value) && value.length > 0 && value.every(isSchema);
const isSet = (value: unknown): value is unknown[] =>
  Array.isArray(value) && new Set(value.map((item) => sortedJson(item))).size === value.length;
const isNames: Test = (value) => isSet(value) && value.every(isText);
const isMapOf = (test: Test) => (value: unknown) => isJsonObject(value) && Object.values(value).every(test);

const common: Row[] = [
  [
    "$schema $ref $comment title description pattern format contentMediaType contentEncoding",
    "a string",
    isText,
  ],
  ["readOnly uniqueItems", "true or false", isFlag],
  ["minimum maximum exclusiveMinimum exclusiveMaximum", "a number", (value) => typeof value === "number"],
  ["multipleOf", "a number above 0", (value) => isWellFormed("multipleOf", value)],
  ["minLength maxLength minItems maxItems minProperties maxProperties", "a whole number, 0 or more", isCount],
  ["examples", "a list", Array.isArray],
  ["required", "a list of names", isNames],
  [
    "type",
    "a type",
    (value) => (isText(value) ? isWellFormed("type", [value]) : isSet(value) && isWellFormed("type", value)),
  ],
  ["not if then else contains propertyNames additionalProperties", "a schema", isSchema],
  ["allOf anyOf oneOf", "a list of schemas", isSchemas],
  ["properties patternProperties definitions", "an object", isJsonObject, isSchema],
  ["dependencies", "an object", isJsonObject, (member) => isSchema(member) || isNames(member)],
];

const tableOf = (...rows: Row[]): ReadonlyMap<string, Row> =>
  new Map([...common, ...rows].flatMap((row) => row[0].split(" ").map((keyword) => [keyword, row])));

const metaschemas = {
  "draft-07": tableOf(
    ["$id", "a string", isText],
    ["enum", "a list of values", (value) => isSet(value) && value.length > 0],
    ["items", "a schema", (value) => isSchema(value) || isSchemas(value)],
    ["additionalItems", "a schema", isSchema],
  ),
  "2020-12": tableOf(
    ["$id", "an address without a fragment", (value) => isText(value) && /^[^#]*#?$/.test(value)],
    [
      "$anchor $dynamicAnchor $recursiveAnchor",
      "a plain name",
      (value) => isText(value) && /^[a-z_][-\w.]*$/i.test(value),
    ],
    ["$dynamicRef $recursiveRef", "a string", isText],
    ["$vocabulary", "an object whose values are true or false", isMapOf(isFlag)],
    ["deprecated writeOnly", "true or false", isFlag],
    ["minContains maxContains", "a whole number, 0 or more", isCount],
    ["enum", "a list of values", Array.isArray],
    ["dependentRequired", "an object whose values are lists of names", isMapOf(isNames)],
    ["items unevaluatedItems unevaluatedProperties contentSchema", "a schema", isSchema],
    ["prefixItems", "a list of schemas", isSchemas],
    ["$defs dependentSchemas", "an object", isJsonObject, isSchema],
  ),
};

/** The dialect that a schema declares, 2020-12 if it declares none, and undefined for any other. */
export function dialectOf({ $schema }: JsonSchema): Dialect | undefined {
  if (typeof $schema !== "string" || $schema.includes("json-schema.org/draft/2020-12/schema"))
    return "2020-12";
  return $schema.includes("json-schema.org/draft-07/schema") ? "draft-07" : undefined;
}

/** What the metaschema refuses in one schema object, leaving aside the schemas inside it. */
export function* violations(schema: JsonSchema, dialect: Dialect): Generator<Violation> {
  for (const [keyword, whole] of Object.entries(schema)) {
    const row = metaschemas[dialect].get(keyword);
    if (!row || whole === undefined) continue;
    const [, expected, test, member] = row;
    const other = metaschemas[dialect === "draft-07" ? "2020-12" : "draft-07"].get(keyword);
    if (!test(whole)) {
      const onlyIn = other?.[2](whole) === false ? undefined : dialect;
      yield { keyword, path: [keyword], value: whole, expected, onlyIn };
    } else if (member) {
      for (const [name, value] of Object.entries(Object(whole))) {
        if (value === undefined || member(value)) continue;
        yield { keyword, path: [keyword, name], value, expected, onlyIn: other ? undefined : dialect };
      }
    }
  }
}
