import { errorCodes, isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import type { ListName } from "./stage.ts";

/** A request or a notification. */
export type Request = JsonObject & { readonly method: string };

export const listMethods: Readonly<Record<ListName, string>> = {
  tools: "tools/list",
  prompts: "prompts/list",
  resourceTemplates: "resources/templates/list",
  resources: "resources/list",
};

const listNames = new Map(Object.entries(listMethods).map(([name, method]) => [method, name as ListName]));

export const metaPrefix = "io.modelcontextprotocol/";

/** The messages of a batch, or the one message. */
export function messagesIn(payload: unknown): readonly unknown[] {
  return Array.isArray(payload) ? payload : [payload];
}

/** A payload with other messages in it. It is the same object if they are the same, and undefined if there are none. */
export function repacked(payload: unknown, messages: readonly unknown[]): unknown {
  if (sameItems(messagesIn(payload), messages)) return payload;
  return Array.isArray(payload) && messages.length > 0 ? messages : messages[0];
}

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

export function isRequest(message: unknown): message is Request {
  return isJsonObject(message) && typeof message.method === "string";
}

export function isCall(message: unknown): boolean {
  return isRequest(message) && message.method === "tools/call";
}

/** The list that a method asks for, if any. */
export function listOf(method: string): ListName | undefined {
  return listNames.get(method);
}

/** An id as the key of a map. Each side counts its own ids, and `1` is not `"1"`. */
export function idKey(id: unknown): unknown {
  if (typeof id !== "symbol") return id;
  const spelling = String(id.description);
  return /^-?\d{16,}$/.test(spelling) ? BigInt(spelling) : Number(spelling);
}

/** One of the protocol's own entries in the `_meta` of a message's parameters. */
export function metaOf({ params }: JsonObject, name: string): unknown {
  return ownValue(ownValue(params, "_meta"), metaPrefix + name);
}

/** From revision 2026-07-28 on, each request carries what `initialize` used to say. */
export function envelopeOf(request: Request): JsonObject | undefined {
  const entries = ["protocolVersion", "clientInfo", "clientCapabilities"]
    .map((name) => [metaPrefix + name, metaOf(request, name)] as const)
    .filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The key of an error's cause in words that quote nothing of the server's, so that a refusal may repeat them. */
export const ownWords: unique symbol = Symbol("ownWords");

export function errorAnswer(id: unknown, code: number, message: string): JsonObject {
  return { jsonrpc: "2.0", id, error: { code, message } };
}

/** Our own answer to a request. For a tool's call it is a result, which is the form that a model gets to see. */
export function textAnswer(request: Request, text: string, isError: boolean): JsonObject {
  // A client that asks for a task takes only a task or an error.
  if (request.method !== "tools/call" || ownValue(request.params, "task") !== undefined)
    return errorAnswer(request.id, errorCodes.invalidParams, text);
  const result = {
    ...(envelopeOf(request) && { resultType: "complete" }),
    content: [{ type: "text", text }],
    isError,
  };
  return { jsonrpc: "2.0", id: request.id, result };
}
