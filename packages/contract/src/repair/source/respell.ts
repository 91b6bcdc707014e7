import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject, mapValues, ownValue, sortedJson } from "@capture-schemas/schema-core/internal";
import { uniqueBy } from "../../schema/sequences.ts";
import { asSource, hasType } from "./source.ts";

type Draft = Record<string, unknown>;

const otherTypeNames = new Map(
  Object.entries({
    string: "str text",
    integer: "int long",
    number: "float double decimal",
    boolean: "bool",
    array: "list tuple",
    object: "dict map",
    null: "none",
  }).flatMap(([type, names]) => [type, ...names.split(" ")].map((name) => [name, type] as const)),
);

const typeNamed = (name: unknown): unknown => otherTypeNames.get(String(name).toLowerCase()) ?? name;

/**
 * One schema object in the words of 2020-12, where an older draft, OpenAPI or a common slip says the same.
 * `say` hears of each keyword that was respelled.
 */
export function respell(schema: JsonSchema, say: (keyword: string, rule: string) => void): Draft {
  const draft: Draft = { ...schema };
  const set = (keyword: string, value: unknown, rule = "invalid-schema"): void => {
    if (value !== undefined && sortedJson(value) === sortedJson(draft[keyword] ?? null)) return;
    if (value === undefined) delete draft[keyword];
    else draft[keyword] = value;
    say(keyword, rule);
  };

  for (const [keyword, value] of Object.entries(schema)) {
    if (value === undefined) delete draft[keyword];
    else if (
      typeof value === "string" &&
      /^(min|max|exclusiveM|multipleOf)/.test(keyword) &&
      /^-?\d+(\.\d+)?$/.test(value)
    )
      set(keyword, Number(value));
  }
  const { type, items, required, properties, dependencies, examples } = draft;
  if (
    Array.isArray(type) &&
    type.some((name, index) => typeNamed(name) !== name || type.indexOf(name) < index)
  )
    set("type", [...new Set(type.map(typeNamed))]);
  else if (typeof type === "string" && typeNamed(type) !== type) set("type", typeNamed(type));
  if (Array.isArray(draft.enum) && new Set(draft.enum).size < draft.enum.length)
    set(
      "enum",
      uniqueBy(draft.enum, (value) => sortedJson(value)),
    );
  const named = draft.type;
  if (
    typeof named === "string" &&
    Array.isArray(draft.enum) &&
    draft.enum.length > 0 &&
    !draft.enum.some((value) => hasType(value, named))
  ) {
    // No value could pass. The enum was meant for the items, or else the type is wrong.
    if (named === "array") set("items", { ...asSource(items), enum: draft.enum });
    set(named === "array" ? "enum" : "type", undefined);
  }
  if (examples !== undefined && examples !== null && !Array.isArray(examples)) set("examples", [examples]);

  for (const [exclusive, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof draft[exclusive] !== "boolean") continue;
    set(exclusive, draft[exclusive] ? draft[bound] : undefined);
    if (draft[exclusive] !== undefined) delete draft[bound];
  }
  if (Array.isArray(items)) {
    if (items.length > 0) draft.prefixItems = items;
    set("items", draft.additionalItems, "dialect");
  }
  if ("additionalItems" in draft) delete draft.additionalItems;
  if (isJsonObject(dependencies)) {
    for (const [name, demand] of Object.entries(dependencies)) {
      const keyword = Array.isArray(demand) ? "dependentRequired" : "dependentSchemas";
      draft[keyword] = { ...Object(draft[keyword]), [name]: demand };
    }
    set("dependencies", undefined, "dialect");
  }

  // Draft 3 marks a required property on the property itself.
  const members = isJsonObject(properties) ? Object.entries(properties) : [];
  const marked = members.filter(([, member]) => ownValue(member, "required") === true).map(([name]) => name);
  const listed = typeof required === "string" ? [required] : Array.isArray(required) ? required : [];
  const names = [...new Set([...listed, ...marked])].filter((name) => typeof name === "string");
  if (typeof required === "boolean") set("required", undefined);
  if (marked.length > 0 || names.length !== listed.length || typeof required === "string")
    set("required", names);
  if (isJsonObject(properties) && members.some(([, member]) => typeof member === "string")) {
    const spelled = (member: string): JsonSchema =>
      otherTypeNames.has(member.toLowerCase()) ? { type: member } : { description: member };
    set(
      "properties",
      mapValues(properties, (member) => (typeof member === "string" ? spelled(member) : member)),
    );
  }
  return draft;
}

/** OpenAPI's `nullable`, which validators of JSON Schema ignore, as a schema that takes null. */
export function withNull({ nullable, ...schema }: Draft, isNote: (keyword: string) => boolean): Draft {
  if (nullable !== true) return schema;
  const entries = Object.entries(schema);
  const constraints = Object.fromEntries(entries.filter(([keyword]) => !isNote(keyword)));
  return {
    ...Object.fromEntries(entries.filter(([keyword]) => isNote(keyword))),
    anyOf: [constraints, { type: "null" }],
  };
}
