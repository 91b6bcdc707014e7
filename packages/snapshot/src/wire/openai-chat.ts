import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";
import { providerTool } from "./tool-fields.ts";

/** OpenAI Chat Completions: the definition is wrapped, as `{ type: "function", function }` or `{ type: "custom", custom }`. */
export function decodeOpenAiChat(entry: JsonObject): Tool[] | undefined {
  const { [entry.type === "custom" ? "custom" : "function"]: definition, ...wrapper } = entry;
  return isJsonObject(definition) ? [providerTool({ ...wrapper, ...definition }, "parameters")] : undefined;
}
