import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";
import { namedTool, providerTool } from "./tool-fields.ts";

/** OpenAI Responses: a function, grammar or built-in tool with a `type`, or a namespace of them. */
export function decodeOpenAiResponses(entry: JsonObject): Tool[] | undefined {
  return typeof entry.type === "string" ? flatten(entry) : undefined;
}

function flatten(entry: unknown): Tool[] {
  if (!isJsonObject(entry)) return [namedTool(entry)];
  const { type, tools, name, ...details } = entry;
  if (type !== "namespace" || !Array.isArray(tools) || typeof name !== "string") {
    return [providerTool(entry, "parameters")];
  }
  // The model also reads the namespace's description, and a catalog has no other place for it.
  const namespace = { name, ...details };
  return tools.flatMap(flatten).map((tool) => ({ namespace, ...tool, name: `${name}.${tool.name}` }));
}
