import type { JsonSchema, Tool } from "@capture-schemas/schema-core";
import {
  aliasesOf,
  isJsonObject,
  jsonEqual,
  ownValue,
  referenceFollower,
  tryParseJson,
} from "@capture-schemas/schema-core/internal";
import { withDoubles } from "../repair/calls/exact-json.ts";
import { foldCase } from "../session/ambiguity.ts";

/**
 * The proof that a locked definition still holds is about calls that keep to it. A call is `undeclared` if it has a key
 * or a value that the served schema does not describe, and `unreviewed` if the live schema has since come to
 * describe or to forbid that.
 */
export type Fit = "declared" | "undeclared" | "unreviewed";

/** Gemini CLI adds this to every tool, and servers pass over it. */
const clientsOwnKey = "wait_for_previous";

/** A schema with the means to follow its references. */
type Place = { readonly schema: JsonSchema; readonly follow: ReturnType<typeof referenceFollower> };

/** Makes the check of a tool's calls. `others` are the live tool, and the locked one if it lost a parameter. */
export function argumentCheck(served: Tool, others: readonly Tool[]): (args: unknown) => Fit {
  const [servedRoot, otherRoots] = [inputOf(served), others.flatMap(inputOf)];
  const plainTypes = plainTypesOf(served.inputSchema);
  return (args) => {
    // Most calls give only plain values of declared types, and a short session has no time to warm up the walk below.
    if (
      isJsonObject(args) &&
      Object.keys(args).every((key) => plainTypes.get(key) === typeof args[key] && !looksLikeJson(args[key]))
    )
      return "declared";
    let fit: Fit = "declared";
    const stray = (hasChanged: boolean): void => {
      if (fit !== "unreviewed") fit = hasChanged ? "unreviewed" : "undeclared";
    };
    const visit = (given: unknown, ours: readonly Place[], theirs: readonly Place[]): void => {
      if (ours.length + theirs.length === 0) return;
      const isTaken = ours.length === 0 || ours.some((place) => mayTake(place, given));
      if (!isTaken) stray(theirs.some((place) => mayTake(place, given)));
      const value = looksLikeJson(given) ? tryParseJson(given) : given;
      if (typeof value !== "object" || value === null) return;
      const [ourParts, theirParts] = [partsOf(ours, value), partsOf(theirs)];
      if (Array.isArray(value)) {
        for (const [index, item] of value.entries())
          visit(item, itemsOf(ourParts, index), itemsOf(theirParts, index));
        return;
      }
      const [ourMap, theirMap] = [mapValuesOf(ourParts), mapValuesOf(theirParts)];
      const isListed = given === args || ourParts.some(({ schema }) => isJsonObject(schema.properties));
      const hasClosed = theirs.length > 0 && !isClosed(ourParts) && isClosed(partsOf(theirs, value));
      for (const [key, item] of Object.entries(value)) {
        const [named, alike] = [propertiesOf(ourParts, key), propertiesLike(theirParts, key)];
        const hasChanged =
          alike.length > 0 ||
          (theirMap.length > 0 && ourMap.length === 0) ||
          (hasClosed && key !== clientsOwnKey);
        if (named.length === 0 && (hasChanged || (isListed && ourMap.length === 0))) stray(hasChanged);
        else visit(item, named.length > 0 ? named : ourMap, alike.length > 0 ? alike : theirMap);
      }
    };
    visit(args ?? {}, servedRoot, otherRoots);
    return fit;
  };
}

/** The parameters that take any text, any number or any boolean, as far as types and listed values go. */
function plainTypesOf(schema: unknown): Map<string, unknown> {
  const properties = ownValue(schema, "properties");
  const isPlain = (part: JsonSchema): boolean =>
    !["enum", "const", "$ref", "allOf", "anyOf", "oneOf"].some((keyword) => keyword in part);
  return new Map(
    Object.entries(isJsonObject(properties) ? properties : {}).flatMap(([name, part]) =>
      isJsonObject(part) && isPlain(part) && part.type !== "object" ? [[name, part.type] as const] : [],
    ),
  );
}

/** A tool's input schema, and beside it one that declares the former names of its parameters. */
function inputOf(tool: Tool): Place[] {
  const { inputSchema: schema } = tool;
  if (!isJsonObject(schema)) return [];
  const follow = referenceFollower(schema);
  const former = Array.from(aliasesOf(tool).parameters).flatMap(([name, olds]) =>
    olds.map((old) => [old, ownValue(schema.properties, name) ?? true]),
  );
  const aliases = former.length > 0 ? [{ type: "object", properties: Object.fromEntries(former) }] : [];
  return [schema, ...aliases].map((part) => ({ schema: part, follow }));
}

function inner(parent: Place, schemas: readonly unknown[]): Place[] {
  return schemas.flatMap((schema) =>
    schema === true || isJsonObject(schema)
      ? { schema: schema === true ? {} : schema, follow: parent.follow }
      : [],
  );
}

const listAt = (schema: JsonSchema, keyword: string): readonly unknown[] => {
  const value = schema[keyword];
  return Array.isArray(value) ? value : isJsonObject(value) ? Object.values(value) : [];
};

/** All schemas that may apply to a value. Given the value, a union counts only with the variants that could take it. */
function partsOf(places: readonly Place[], value?: unknown): Place[] {
  const parts = new Map(places.map((place) => [place.schema, place]));
  for (const place of parts.values()) {
    const { schema, follow } = place;
    const variants = inner(place, [...listAt(schema, "anyOf"), ...listAt(schema, "oneOf")]);
    const fitting =
      value === undefined ? variants : variants.filter((variant) => mayTake(variant, value, true));
    const conditional = [
      schema.then,
      schema.else,
      ...listAt(schema, "dependentSchemas"),
      ...listAt(schema, "dependencies"),
    ];
    const always = inner(place, [follow(schema)?.schema, ...listAt(schema, "allOf"), ...conditional]);
    for (const part of [...always, ...(fitting.length > 0 ? fitting : variants)])
      if (!parts.has(part.schema)) parts.set(part.schema, part);
  }
  return [...parts.values()];
}

function isClosed(parts: readonly Place[]): boolean {
  return parts.some(
    ({ schema }) => schema.additionalProperties === false || schema.unevaluatedProperties === false,
  );
}

function propertiesOf(parts: readonly Place[], key: string): Place[] {
  return parts.flatMap((part) => inner(part, [ownValue(part.schema.properties, key)]));
}

/** Go's parser takes "Admin" for "admin", and so would a server. */
function propertiesLike(parts: readonly Place[], key: string): Place[] {
  const exact = propertiesOf(parts, key);
  if (exact.length > 0 || parts.length === 0) return exact;
  const names = parts.flatMap(({ schema }) =>
    Object.keys(isJsonObject(schema.properties) ? schema.properties : {}),
  );
  return names
    .filter((name) => foldCase(name) === foldCase(key))
    .flatMap((name) => propertiesOf(parts, name));
}

/** The schemas of a map's values. A pattern is not run, since it is the server's and may never end. */
function mapValuesOf(parts: readonly Place[]): Place[] {
  return parts
    .flatMap((part) =>
      inner(part, [part.schema.additionalProperties, ...listAt(part.schema, "patternProperties")]),
    )
    .filter(({ schema }) => Object.keys(schema).length > 0);
}

function itemsOf(parts: readonly Place[], index: number): Place[] {
  return parts.flatMap((part) => {
    const { prefixItems, items, additionalItems } = part.schema;
    const [first, rest] = Array.isArray(items) ? [items, additionalItems] : [prefixItems, items];
    return inner(part, [(Array.isArray(first) ? first[index] : undefined) ?? rest]);
  });
}

/** False only if a schema refuses a value by its type or its listed values. `byTags` also looks at an object's own values. */
function mayTake(place: Place, given: unknown, byTags = false, open: readonly JsonSchema[] = []): boolean {
  const { schema, follow } = place;
  if (open.includes(schema)) return true;
  const value = typeof given === "symbol" ? withDoubles(given) : given;
  if (value === null && schema.nullable === true) return true;
  const listed = "const" in schema ? [schema.const] : schema.enum;
  if (Array.isArray(listed) && !listed.some((other) => jsonEqual(withDoubles(other), withDoubles(value))))
    return false;
  if (schema.type !== undefined && ![schema.type].flat().some((type) => hasType(value, type))) return false;
  if (byTags && isJsonObject(value)) {
    const isRefused = ([key, tag]: [string, unknown]): boolean =>
      propertiesOf([place], key).some((part) => !mayTake(part, tag));
    if (Object.entries(value).some(isRefused)) return false;
  }
  const takes = (part: Place): boolean => mayTake(part, value, byTags, [...open, schema]);
  const unions = [schema.anyOf, schema.oneOf].filter((variants) => Array.isArray(variants));
  return (
    inner(place, [follow(schema)?.schema, ...listAt(schema, "allOf")]).every(takes) &&
    unions.every((variants) => inner(place, variants).some(takes))
  );
}

function hasType(value: unknown, type: unknown): boolean {
  if (type === "integer") return Number.isInteger(value);
  return type === (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
}

/** Some servers parse a string where they expect an object or a list. */
function looksLikeJson(value: unknown): value is string {
  return typeof value === "string" && /^\s*[[{]/.test(value);
}
