import {
  isJsonObject,
  type JsonObject,
  ownValue,
  tryParseJson,
  valueAt,
} from "@capture-schemas/schema-core/internal";
import { findNodeAtLocation, parseTree } from "jsonc-parser";

export type Message = {
  readonly fields: JsonObject;
  /** Undefined in an answer. */
  readonly method: string | undefined;
  /** The id as JSON text, with all its digits. Undefined if it is absent or null. */
  readonly id: string | undefined;
};

/** A message or a batch. It is parsed only to be looked at, and its own text is what travels. */
export type Payload = { readonly text: string; readonly messages: readonly Message[] };

/** A payload for the server. */
export type Outgoing = Payload & {
  /** The method and parameters, unless it is a batch. */
  readonly method: string | undefined;
  readonly params: unknown;
  /** The revision that it names, which only a message of the stateless era does. */
  readonly revision: string | undefined;
  /** The ids of its requests that have no answer yet. */
  readonly unanswered: Set<string>;
};

export function readPayload(text: string): Payload {
  const value = tryParseJson(text);
  const isBatch = Array.isArray(value);
  const messages = [value].flat().flatMap((fields: unknown, index) => {
    if (!isJsonObject(fields)) return [];
    // A server with one record type for every message writes the fields that it does not use as null.
    const method =
      typeof fields.method === "string" && !fields.result && !fields.error ? fields.method : undefined;
    return { fields, method, id: exactJson(fields.id, text, isBatch ? [index, "id"] : ["id"]) };
  });
  return { text, messages };
}

export function readOutgoing(text: string): Outgoing {
  const { messages } = readPayload(text);
  const single = text.startsWith("{") ? messages[0] : undefined;
  const params = single?.fields.params;
  const revision = valueAt(params, ["_meta", "io.modelcontextprotocol/protocolVersion"]);
  return {
    text,
    messages,
    method: single?.method,
    params,
    revision: typeof revision === "string" && single?.method !== "initialize" ? revision : undefined,
    unanswered: new Set(messages.flatMap(({ method, id }) => (method === undefined ? [] : (id ?? [])))),
  };
}

let ownRequests = 0;
const ownPrefix = "capture-schemas/link/";

/** A request that the link makes for itself. */
export function ownRequest(method: string, params?: unknown): Outgoing {
  return readOutgoing(JSON.stringify({ jsonrpc: "2.0", id: `${ownPrefix}${ownRequests++}`, method, params }));
}

export function isOwnId(id: string | undefined): boolean {
  return id?.startsWith(`"${ownPrefix}`) === true;
}

export function resultOf({ messages: [first] }: Payload): unknown {
  return ownValue(first?.fields, "result");
}

/** A value that was parsed from `text` at `path`, as JSON again. A number that a double rounds keeps its digits. */
export function exactJson(
  value: unknown,
  text: string,
  path: readonly (string | number)[],
): string | undefined {
  if (value === undefined || value === null) return undefined;
  const isRounded = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return (isRounded ? sourceAt(text, path) : undefined) ?? JSON.stringify(value);
}

/** The text of the value at a path. */
export function sourceAt(text: string, path: readonly (string | number)[]): string | undefined {
  try {
    const root = parseTree(text);
    const node = root && findNodeAtLocation(root, [...path]);
    return node && text.slice(node.offset, node.offset + node.length);
  } catch {
    // It is nested too deeply for this parser.
    return undefined;
  }
}
