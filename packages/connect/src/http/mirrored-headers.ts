// In the stateless era, a request repeats parts of its body as headers, so that a gateway can route it unread.
import { isJsonObject, limits, ownValue, valueAt } from "@capture-schemas/schema-core/internal";
import { exactJson, type Outgoing } from "./payload.ts";

/** The parameter that `Mcp-Name` repeats, by method. */
const namedBy = new Map([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
  ["tasks/get", "taskId"],
  ["tasks/update", "taskId"],
  ["tasks/cancel", "taskId"],
]);

export function standardHeaders({ method, params, revision }: Outgoing): Record<string, string> {
  if (revision === undefined || method === undefined) return {};
  const name = ownValue(params, namedBy.get(method) ?? "");
  return {
    "mcp-protocol-version": headerValue(revision),
    "mcp-method": headerValue(method),
    ...(typeof name === "string" && { "mcp-name": headerValue(name) }),
  };
}

/** A parameter that a tool's schema marks with `x-mcp-header`. */
export type MirroredParameter = { readonly header: string; readonly path: readonly string[] };

/** Only a mark that is reached through `properties` alone counts, and only if it can be a header's name. */
export function mirroredParameters(schema: unknown, path: readonly string[] = []): MirroredParameter[] {
  const properties = ownValue(schema, "properties");
  if (!isJsonObject(properties) || path.length > limits.depth) return [];
  return Object.entries(properties).flatMap(([name, property]) => {
    const mark = ownValue(property, "x-mcp-header");
    return typeof mark === "string" && /^[\w!#$%&'*+.^`|~-]+$/.test(mark)
      ? { header: `mcp-param-${mark.toLowerCase()}`, path: [...path, name] }
      : mirroredParameters(property, [...path, name]);
  });
}

export function parameterHeaders(
  parameters: readonly MirroredParameter[],
  call: Outgoing,
): Record<string, string> {
  const entries = parameters.flatMap(({ header, path }) => {
    const value = valueAt(call.params, ["arguments", ...path]);
    if (value === undefined || typeof value === "object") return [];
    const text =
      typeof value === "string" ? value : exactJson(value, call.text, ["params", "arguments", ...path]);
    return [[header, headerValue(text ?? "")]];
  });
  return Object.fromEntries(entries);
}

/** Text that a header would not carry unchanged, or that looks encoded already, goes in Base64. */
function headerValue(text: string): string {
  const isPlain = /^[\t -~]+$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return isPlain ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}
