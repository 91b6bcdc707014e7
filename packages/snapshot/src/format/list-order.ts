// A server that builds a list from a set sends it in another order at each start. Sorting would hide an order that an
// author chose, so a snapshot keeps the order that it has for as long as the members stay the same.
import type { Catalog } from "@capture-schemas/schema-core";
import {
  compareText,
  isJsonObject,
  jsonEqual,
  type JsonObject,
  mapValues,
  ownValue,
  schemaMapKeywords,
  serverLists,
  sortedJson,
} from "@capture-schemas/schema-core/internal";

const unorderedInSchemas = ["required", "type", "enum", "examples", "allOf", "anyOf", "oneOf"];
const unorderedInMcp = ["audience", "scopes", "securitySchemes", "sizes", "tags", "visibility"];
const unordered = new Set([...unorderedInSchemas, ...unorderedInMcp]);
/** Keywords that hold a caller's data, in which every order counts. */
const data = new Set(["const", "default", "enum", "examples"]);

/** Whether two definitions differ at most in the order of such lists. */
export function isSameDefinition(a: unknown, b: unknown): boolean {
  return jsonEqual(a, b) || jsonEqual(orderFree(a), orderFree(b));
}

/** A form of a definition that is the same whatever the order of such lists. It is for comparing and hashing alone. */
export function orderFree(definition: unknown): unknown {
  // A reference such as `#/anyOf/0` gives the members' places a meaning.
  return sorted(definition, /"\$(?:ref|dynamicRef)":"[^"]*Of\/\d/.test(sortedJson(definition)));
}

function sorted(value: unknown, hasPlaces: boolean): unknown {
  if (Array.isArray(value)) return value.map((item) => sorted(item, hasPlaces));
  if (!isJsonObject(value)) return value;
  // `enumNames` and its like label the values by their places.
  const hasLabels = Object.keys(value).some(
    (key) => key !== "enum" && /enum/i.test(key) && Array.isArray(value[key]),
  );
  return mapValues(value, (field, key) => {
    if ((schemaMapKeywords.has(key) || key === "dependentRequired") && isJsonObject(field))
      return mapValues(field, (entry) => (Array.isArray(entry) ? inOrder(entry) : sorted(entry, hasPlaces)));
    const inner = data.has(key) ? field : sorted(field, hasPlaces);
    const keepsOrder = key === "enum" ? hasLabels : hasPlaces && key.endsWith("Of");
    return Array.isArray(inner) && unordered.has(key) && !keepsOrder ? inOrder(inner) : inner;
  });
}

function inOrder(list: readonly unknown[]): string[] {
  return list.map((item) => sortedJson(item)).sort(compareText);
}

/** A catalog in which each field that differs from the stored one only by such an order is the stored one. */
export function inStoredOrder<C extends Catalog>(catalog: C, stored: Catalog): C {
  const storedPasses = new Map(stored.passes?.map((pass) => [pass.name, pass]));
  const passes = catalog.passes?.map((pass) => {
    const before = storedPasses.get(pass.name);
    return {
      ...pass,
      variants: aligned(pass.variants, before?.variants ?? [], "name"),
      ...(pass.server && { server: withAlignedLists(pass.server, before?.server) }),
    };
  });
  return {
    ...catalog,
    tools: aligned(catalog.tools, stored.tools, "name"),
    ...(passes && { passes }),
    ...(catalog.server && { server: withAlignedLists(catalog.server, stored.server) }),
  };
}

function withAlignedLists<S extends NonNullable<Catalog["server"]>>(server: S, stored: Catalog["server"]): S {
  const lists = serverLists.flatMap(({ list, key }) => {
    const entries: readonly JsonObject[] | undefined = server[list];
    return entries ? [[list, aligned(entries, stored?.[list] ?? [], key)]] : [];
  });
  return { ...server, ...Object.fromEntries(lists) };
}

function aligned<T extends JsonObject>(
  entries: readonly T[],
  stored: readonly JsonObject[],
  key: string,
): T[] {
  const byKey = new Map(stored.map((entry) => [entry[key], entry]));
  return entries.map(
    (entry) =>
      mapValues(entry, (value, field) => {
        const before = ownValue(byKey.get(entry[key]), field);
        return isSameDefinition({ [field]: value }, { [field]: before }) ? before : value;
      }) as T,
  );
}
