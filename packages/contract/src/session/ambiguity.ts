import { isJsonObject } from "@capture-schemas/schema-core/internal";
import { listMethods } from "./messages.ts";

/** The spelling under which a parser that ignores case, such as Go's, compares a key. It takes "ſ" for "s" too. */
export function foldCase(key: string): string {
  return key.toUpperCase().toLowerCase();
}

const spellings = (words: readonly string[]): ReadonlyMap<string, string> =>
  new Map(words.map((word) => [foldCase(word), word]));

const messageKeys = spellings(["jsonrpc", "id", "method", "params", "result", "error"]);
const parameterKeys = spellings(["name", "arguments", "uri", "ref", "cursor"]);
/** The methods whose requests or results a stage judges. */
const methods = spellings([
  "initialize",
  "server/discover",
  "tools/call",
  "prompts/get",
  "resources/read",
  "resources/subscribe",
  "completion/complete",
  ...Object.values(listMethods),
]);

/** Whether every parser takes a message for the same request or answer. Repeated keys go when it is written anew. */
export function isUnambiguous(message: unknown): boolean {
  if (!isJsonObject(message) || hasLookalike(message, messageKeys)) return false;
  const { id, method, params } = message;
  if (typeof id === "object" ? id !== null : typeof id === "boolean") return false;
  // Some servers write null for the one that they do not mean.
  if (method === undefined)
    return (message.error ?? null) === null ? "result" in message : (message.result ?? null) === null;
  if (typeof method !== "string" || isLookalike(method, methods) || "result" in message || "error" in message)
    return false;
  if (!methods.has(method)) return true;
  // PHP writes an empty object as a list.
  if (!isJsonObject(params)) return Array.isArray(params) ? params.length === 0 : (params ?? null) === null;
  return !hasLookalike(params, parameterKeys);
}

function hasLookalike(object: object, known: ReadonlyMap<string, string>): boolean {
  for (const key in object) if (isLookalike(key, known)) return true;
  return false;
}

function isLookalike(word: string, known: ReadonlyMap<string, string>): boolean {
  return !known.has(word) && known.has(foldCase(word));
}
