import type { Tool } from "@capture-schemas/schema-core";
import type { JsonObject } from "@capture-schemas/schema-core/internal";
import { providerTool } from "./tool-fields.ts";

/** Anthropic Messages: `{ name, description, input_schema }`. */
export function decodeAnthropic(entry: JsonObject): Tool[] | undefined {
  return "input_schema" in entry ? [providerTool(entry, "input_schema")] : undefined;
}
