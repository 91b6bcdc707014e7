import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import { decodeAnthropic, withAddedTools } from "./anthropic.ts";
import { decodeBedrock } from "./bedrock.ts";
import { withoutCredentials } from "./credentials.ts";
import { decodeDeclaration, decodeGemini } from "./gemini.ts";
import { decodeOpenAiChat } from "./openai-chat.ts";
import { decodeOpenAiResponses } from "./openai-responses.ts";

/** Each knows its provider's entries by their shape, since a saved body has no URL to go by. */
const decoders = [decodeAnthropic, decodeBedrock, decodeOpenAiChat, decodeOpenAiResponses, decodeGemini];

/** The entries of a request body's tool lists, or undefined when it has no such list. */
export function toolEntries(body: JsonObject): unknown[] | undefined {
  const inputItems = Array.isArray(body.input) ? body.input.filter(isJsonObject) : [];
  const lists = [
    // Gemini takes a lone group in place of a list.
    isJsonObject(body.tools) && "contents" in body ? [body.tools] : body.tools,
    body.functions,
    ownValue(body.toolConfig, "tools"),
    ...inputItems.map((item) => item.tools),
  ].filter((list) => Array.isArray(list));
  const entries = withAddedTools(lists.flat(), body.messages);
  return lists.length + entries.length > 0 ? entries : undefined;
}

/** The tools in one entry of any provider's list. */
export function decodeEntry(entry: unknown): Tool[] {
  if (isJsonObject(entry)) {
    for (const decode of decoders) {
      const tools = decode(entry);
      if (tools) return tools.map(withoutCredentials);
    }
  }
  return [withoutCredentials(decodeDeclaration(entry))];
}
