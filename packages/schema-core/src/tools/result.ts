import { CaptureSchemasError, messageOf } from "../error.ts";
import { isJsonObject } from "../json.ts";

/** The result of a tool call, as MCP sends it. */
export type ToolResult = {
  readonly content: readonly { readonly type: string; readonly [field: string]: unknown }[];
  readonly structuredContent?: unknown;
  readonly isError?: boolean | undefined;
  readonly [field: string]: unknown;
};

const contentTypes = ["text", "image", "audio", "resource", "resource_link"];
const resultFields = ["content", "structuredContent", "isError", "_meta"];

/** Whether a handler wrote MCP's result itself, rather than data that happens to have a `content` key. */
export function isToolResult(value: unknown): value is ToolResult {
  return (
    isJsonObject(value) &&
    Object.keys(value).every((field) => resultFields.includes(field)) &&
    Array.isArray(value.content) &&
    value.content.every((block) => isJsonObject(block) && contentTypes.includes(String(block.type)))
  );
}

/** Text as it is, nothing as no content, and any other value as JSON. */
export function textResult(value: unknown): ToolResult {
  if (value === undefined) return { content: [] };
  return { content: [{ type: "text", text: typeof value === "string" ? value : toJson(value) }] };
}

function toJson(value: unknown): string {
  try {
    const json: string | undefined = JSON.stringify(value);
    if (json === undefined) throw new TypeError(`it is a ${typeof value}`);
    return json;
  } catch (cause) {
    throw new CaptureSchemasError(
      "INVALID_RESULT",
      `The tool ran, but its result is not JSON: ${messageOf(cause)}`,
      {
        remedy: "Return JSON data, or give the tool an Effect output schema that encodes it.",
        cause,
      },
    );
  }
}
