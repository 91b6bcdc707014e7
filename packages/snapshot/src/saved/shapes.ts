import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import { toolEntries } from "../wire/decode-request.ts";
import { isGeminiField } from "../wire/gemini.ts";

/** The entries of a list, a request body or one tool. */
export function entriesOf(body: unknown): readonly unknown[] | undefined {
  if (Array.isArray(body)) return body;
  if (!isJsonObject(body)) return undefined;
  return isLoneTool(body) ? [body] : toolEntries(body);
}

const definingFields = [
  "inputSchema",
  "input_schema",
  "parameters",
  "parametersJsonSchema",
  "function",
  "custom",
  "functionDeclarations",
  "function_declarations",
  "toolSpec",
];
const describingFields = new Set([
  "name",
  "title",
  "description",
  "annotations",
  "outputSchema",
  "output_schema",
  "type",
  "format",
  "strict",
  "_meta",
]);

/** Stricter than a list's entry has to be, since a package.json also has a name and a description. */
export function isLoneTool(value: JsonObject): boolean {
  if ("tools" in value) return value.type === "namespace";
  return (
    definingFields.some((field) => field in value) ||
    (typeof value.name === "string" && Object.keys(value).every((field) => describingFields.has(field)))
  );
}

export function couldBeTool(entry: unknown): boolean {
  if (!isJsonObject(entry)) return false;
  const isNamed = [entry.name, entry.type, ownValue(entry.systemTool, "name")].some(
    (name) => typeof name === "string",
  );
  return isNamed || isLoneTool(entry) || Object.keys(entry).some(isGeminiField);
}

const serverLists = ["mcpServers", "servers", "mcp", "mcp_servers", "context_servers"];

/** Whether a document is about servers, and if so whether it says how to reach them or what each of them lists. */
export function serversIn(body: unknown): "config" | "lists" | undefined {
  if (isJsonObject(body) && entriesOf(body) !== undefined) return undefined;
  const named = serverLists.map((key) => ownValue(body, key)).find((list) => typeof list === "object");
  const members = Object.values(named ?? (typeof body === "object" ? (body ?? {}) : {})).filter(isJsonObject);
  if (members.some(isLoneTool)) return undefined;
  if (members.some(({ tools }) => Array.isArray(tools) && tools.some(isJsonObject))) return "lists";
  const isConfig = Array.isArray(body)
    ? members.some((member) => "command" in member || "url" in member)
    : named;
  return isConfig ? "config" : undefined;
}
