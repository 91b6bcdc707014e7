import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";
import { namedTool, providerTool } from "./tool-fields.ts";

/** Whether a definition's input schema is wrapped, as `{ json: SCHEMA }`. */
export function hasWrappedSchema({ inputSchema }: JsonObject): boolean {
  return isJsonObject(inputSchema) && Object.keys(inputSchema).join() === "json";
}

/** Bedrock Converse: a `toolSpec`, a `systemTool`, or a `cachePoint`, which is no tool. */
export function decodeBedrock(entry: JsonObject): Tool[] | undefined {
  if (isJsonObject(entry.systemTool)) return [namedTool({ type: "systemTool", ...entry.systemTool })];
  const definition = isJsonObject(entry.toolSpec) ? entry.toolSpec : entry;
  if (hasWrappedSchema(definition)) {
    const { json } = definition.inputSchema as JsonObject;
    return [providerTool({ ...definition, inputSchema: json })];
  }
  if (definition !== entry) return [providerTool(definition)];
  return isJsonObject(entry.cachePoint) ? [] : undefined;
}
