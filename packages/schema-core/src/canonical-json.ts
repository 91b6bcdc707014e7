import { configure } from "safe-stable-stringify";
import { assertJson } from "./json.ts";

// It writes the keys itself. A rebuilt object would list integer-like keys first and lose `__proto__`.
const stringify = configure({ deterministic: true });

/**
 * The text of a snapshot file: keys sorted at every depth by UTF-16 code unit, arrays in their own order,
 * two spaces of indentation and a final newline. Throws on what RFC 8785 forbids, such as `NaN`.
 */
export function canonicalJson(value: unknown): string {
  assertJson(value, "The value", { wellFormed: true });
  return `${sortedJson(value, 2)}\n`;
}

/** JSON with sorted keys, for a value that has passed `assertJson`. Half a surrogate pair is escaped. */
export function sortedJson(value: unknown, indent = 0): string {
  return stringify(value, null, indent) ?? "null";
}
