import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import type { JSONRPCMessage, JSONRPCRequest, RequestId } from "@modelcontextprotocol/client";
import { errorCodes } from "./refusal.ts";

/**
 * The JSON-RPC messages in one parsed line, body or event, cut down to the protocol's own fields. The SDK's transports
 * drop a message of any other shape, and its request would then wait for ever.
 * An error with no id is put down to `asked`, where the transport shows which request it belongs to.
 */
export function tidyMessages(value: unknown, asked?: RequestId): JSONRPCMessage[] {
  return (Array.isArray(value) ? value : [value]).flatMap((message: unknown) => {
    if (!isJsonObject(message) || message.jsonrpc !== "2.0") return [];
    const { method, result, error } = message;
    // A server with one record type for every message writes the fields that it does not use as null.
    if (method && !result && !error) return message as JSONRPCMessage;
    const id = message.id ?? (error ? asked : undefined);
    if (id === undefined || (result === undefined && !error)) return [];
    const isTidy = isJsonObject(result) && Object.keys(message).length === 3;
    return (isTidy ? message : { jsonrpc: "2.0", id, ...outcome(message) }) as JSONRPCMessage;
  });
}

export function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return "method" in message && "id" in message;
}

/** An id may come back as text. */
export function answers(message: JSONRPCMessage, asked: RequestId): boolean {
  return !("method" in message) && String(message.id) === String(asked);
}

/** JSON in which a number such as 1e999, which parses as infinity, is the largest double rather than null. */
export function finiteJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    item === Infinity || item === -Infinity ? Math.sign(item) * Number.MAX_VALUE : item,
  );
}

export function notUtf8(): CaptureSchemasError {
  return new CaptureSchemasError("SOURCE_FAILED", "The server's answer has bytes that are not UTF-8.", {
    remedy: "Make the server write UTF-8, as MCP requires. For Python, set PYTHONUTF8=1.",
  });
}

function outcome({ result, error }: JsonObject): object {
  if (!error) {
    if (isJsonObject(result)) return { result };
    const message = `its result is not an object: ${JSON.stringify(result)}`;
    return { error: { code: errorCodes.internal, message } };
  }
  const [code, message] = [ownValue(error, "code"), ownValue(error, "message") ?? error];
  return {
    error: {
      code: Number.isInteger(code) ? code : errorCodes.internal,
      message: typeof message === "string" ? message : JSON.stringify(message),
      data: ownValue(error, "data"),
    },
  };
}
