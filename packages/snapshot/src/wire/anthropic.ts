import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import { providerTool } from "./tool-fields.ts";

/** Anthropic Messages: `{ name, description, input_schema }`. */
export function decodeAnthropic(entry: JsonObject): Tool[] | undefined {
  return "input_schema" in entry ? [providerTool(entry, "input_schema")] : undefined;
}

/** A request's entries, with those that its `tool_addition` blocks define. A name's last definition stands. */
export function withAddedTools(entries: readonly unknown[], messages: unknown): unknown[] {
  const added = (Array.isArray(messages) ? messages : [])
    .flatMap((message) => ownValue(message, "content"))
    // A compaction block repeats the additions of the messages that it stands for.
    .flatMap((block) => ownValue(block, "tool_changes") ?? [block])
    .filter((block) => ownValue(block, "type") === "tool_addition")
    .map((block) => ownValue(ownValue(block, "tool"), "definition"))
    .filter(isJsonObject);
  const latest = new Map<unknown, JsonObject>(
    added.map((entry) => [entry.name ?? JSON.stringify(entry), entry]),
  );
  return [...entries.filter((entry) => !latest.has(ownValue(entry, "name"))), ...latest.values()];
}
