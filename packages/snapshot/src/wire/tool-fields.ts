import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";

/** An entry as a tool, with nothing dropped. One with no name takes its type's, or else "unnamed". */
export function namedTool(entry: unknown): Tool {
  if (!isJsonObject(entry)) return { name: "unnamed", malformed: entry };
  if (typeof entry.name === "string") return { ...entry, name: entry.name };
  return {
    ...entry,
    name: typeof entry.type === "string" ? entry.type : "unnamed",
    ...(entry.name === undefined ? {} : { malformedName: entry.name }),
  };
}

const outputFields = ["output_schema", "responseJsonSchema", "response_json_schema", "response"];

/**
 * A provider's definition as a tool: the first of `schemaFields` that it has becomes the input schema, and any
 * provider's name for an output schema becomes MCP's.
 */
export function providerTool(definition: JsonObject, ...schemaFields: readonly string[]): Tool {
  const input = schemaFields.find((field) => definition[field] !== undefined && definition[field] !== null);
  const output = ["outputSchema", ...outputFields].find((field) => isJsonObject(definition[field]));
  const fields = Object.entries(definition)
    .filter(([field]) => field !== "cache_control")
    .map(([field, value]) => [
      field === input ? "inputSchema" : field === output ? "outputSchema" : field,
      value,
    ]);
  return namedTool(Object.fromEntries(fields));
}
