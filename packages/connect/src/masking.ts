import type { Tool } from "@capture-schemas/schema-core";
import { escapeRegExp, isJsonObject, isPlainWord } from "@capture-schemas/schema-core/internal";

/** Text to hide, and what stands for it. */
export type Mask = readonly [text: string, placeholder: string];

/** A function that applies all the masks in one sweep, preferring the longest. A word is hidden only where it stands alone. */
export function masker(masks: readonly Mask[]): (text: string) => string {
  const placeholders = new Map(masks);
  if (placeholders.size === 0) return (text) => text;
  const alternatives = [...placeholders.keys()]
    .sort((a, b) => b.length - a.length)
    .map((text) => (isPlainWord(text) ? `(?<![A-Za-z])${text}(?![A-Za-z])` : escapeRegExp(text)));
  const pattern = new RegExp(alternatives.join("|"), "g");
  return (text) => text.replace(pattern, (found) => placeholders.get(found) ?? found);
}

type TextMask = (text: string, key?: string) => string;

/** JSON with a mask applied to all its text, keys included. The mask is told the key that a value stands under. */
export function maskJson<T>(value: T, mask: TextMask, key?: string): T {
  if (typeof value === "string") return mask(value, key) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => maskJson(item, mask)) as T;
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [mask(name), maskJson(item, mask, name)]),
  ) as T;
}

/** The same for a tool, which keeps its `name` even if a mask changes that key. */
export function maskTool(tool: Tool, mask: TextMask): Tool {
  return { ...maskJson(tool, mask), name: mask(tool.name) };
}
