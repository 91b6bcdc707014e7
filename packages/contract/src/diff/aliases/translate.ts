import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject, resolveRef } from "@capture-schemas/schema-core/internal";
import { Undecided } from "../../schema/effort.ts";
import { distinct } from "../../schema/sequences.ts";

const mostParts = 1000;
const original = "capture-schemas.original";

/**
 * An input schema for the same calls once their top-level keys are renamed. Where several names become one, `hidden`
 * holds those whose schemas give way. It throws `Undecided` if the schema limits its keys other than by name.
 */
export function translated(
  root: JsonSchema,
  names: ReadonlyMap<string, string>,
  hidden: ReadonlySet<string>,
): JsonSchema {
  const rename = (name: unknown): unknown => (typeof name === "string" && names.get(name)) || name;
  const withKeys = (map: JsonObject, convert: (value: unknown) => unknown): JsonObject =>
    Object.fromEntries(
      Object.entries(map).flatMap(([name, value]) =>
        hidden.has(name) ? [] : [[rename(name), convert(value)]],
      ),
    );
  const view = eachRootPart(root, (keyword, value, inner) => {
    if (/^(?:propertyNames|patternProperties|enum|const)$/.test(keyword)) throw new Undecided();
    if (keyword === "required" && Array.isArray(value)) return distinct(value.map(rename));
    if (!isJsonObject(value)) return value;
    if (keyword === "properties") return withKeys(value, (schema) => schema);
    if (!/^dependen(?:cies|tRequired|tSchemas)$/.test(keyword)) return value;
    return withKeys(value, (need) => (Array.isArray(need) ? distinct(need.map(rename)) : inner(need)));
  });
  return withOriginalTargets(view, root);
}

/** The properties that a schema declares for its top level, also within unions and conditions. */
export function parametersOf(root: JsonSchema): Map<string, unknown> {
  const parameters = new Map<string, unknown>();
  eachRootPart(root, (keyword, value) => {
    if (keyword === "properties" && isJsonObject(value))
      for (const [name, schema] of Object.entries(value)) parameters.set(name, schema);
    return value;
  });
  return parameters;
}

type Rewrite = (keyword: string, value: unknown, inner: (schema: unknown) => unknown) => unknown;

/** Rewrites the keywords of every schema that applies to the whole call. A `$ref` to one is replaced by a copy. */
function eachRootPart(root: JsonSchema, rewrite: Rewrite): JsonSchema {
  let parts = 0;
  const inner = (schema: unknown): unknown => (isJsonObject(schema) ? visit(schema) : schema);
  const visit = (schema: JsonSchema): JsonSchema => {
    if (++parts > mostParts) throw new Undecided();
    const target = resolveRef(root, schema.$ref);
    const { $ref: _, ...rest } = schema;
    const whole = target ? { ...rest, allOf: [target.schema, ...[rest.allOf ?? []].flat()] } : schema;
    return Object.fromEntries(
      Object.entries(whole).map(([keyword, value]) => {
        if (/^(?:all|any|one)Of$/.test(keyword) && Array.isArray(value)) return [keyword, value.map(inner)];
        return [
          keyword,
          /^(?:not|if|then|else)$/.test(keyword) ? inner(value) : rewrite(keyword, value, inner),
        ];
      }),
    );
  };
  return visit(root);
}

/** An alias holds only at the top level, so a `$ref` to the root, or into it, must still lead to the original. */
function withOriginalTargets(view: JsonSchema, root: JsonSchema): JsonSchema {
  let isNeeded = false;
  const redirect = (key: string, ref: unknown): unknown => {
    if (key !== "$ref" || typeof ref !== "string" || /^#\/(?:\$defs|definitions)\//.test(ref)) return ref;
    if (!/^#(?:\/|$)/.test(ref)) throw new Undecided();
    isNeeded = true;
    return `#/$defs/${original}${ref.slice(1)}`;
  };
  const $defs = { ...(isJsonObject(view.$defs) && view.$defs), [original]: root };
  const text = JSON.stringify({ ...view, $defs }, redirect);
  return isNeeded ? JSON.parse(text) : view;
}
