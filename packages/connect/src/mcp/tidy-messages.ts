import { errorCodes, isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import type { JSONRPCMessage, JSONRPCRequest } from "@modelcontextprotocol/client";

/** The JSON-RPC messages in one parsed line, body or event, cut down to the protocol's own fields. */
export function tidyMessages(value: unknown): JSONRPCMessage[] {
  return (Array.isArray(value) ? value : [value]).flatMap((message: unknown) => {
    if (!isJsonObject(message) || message.jsonrpc !== "2.0") return [];
    const { id, method, result, error } = message;
    // A server with one record type for every message writes the fields that it does not use as null.
    if (method && !result && !error) return message as JSONRPCMessage;
    if (id === undefined || id === null || (result === undefined && !error)) return [];
    const isTidy = isJsonObject(result) && Object.keys(message).length === 3;
    return (isTidy ? message : { jsonrpc: "2.0", id, ...outcome(message) }) as JSONRPCMessage;
  });
}

export function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return "method" in message && "id" in message;
}

/** JSON in which a number such as 1e999, which parses as infinity, is the largest double rather than null. */
export function finiteJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    item === Infinity || item === -Infinity ? Math.sign(item) * Number.MAX_VALUE : item,
  );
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
