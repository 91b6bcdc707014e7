import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, looksSecret } from "@capture-schemas/schema-core/internal";

/** Text to hide, and what stands for it. */
export type Mask = readonly [text: string, placeholder: string];

/** A function that applies all the masks in one sweep, preferring the longest where they overlap. */
export function masker(masks: readonly Mask[]): (text: string) => string {
  const placeholders = new Map(masks);
  if (placeholders.size === 0) return (text) => text;
  const alternatives = [...placeholders.keys()]
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(alternatives.join("|"), "g");
  return (text) => text.replace(pattern, (found) => placeholders.get(found) ?? found);
}

/** A tool with a mask applied to all its text, keys included. The mask is told the key that a value stands under. */
export function maskTool(tool: Tool, mask: (text: string, key?: string) => string): Tool {
  const inObject = (object: object): object =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [mask(key), inValue(value, key)]));
  const inValue = (value: unknown, key?: string): unknown => {
    if (typeof value === "string") return mask(value, key);
    if (Array.isArray(value)) return value.map((item) => inValue(item));
    return isJsonObject(value) ? inObject(value) : value;
  };
  return { ...inObject(tool), name: mask(tool.name) };
}

type Values = Readonly<Record<string, string | undefined>>;

/**
 * Masks for header and environment values. In messages every given value is hidden. In tools only the likely
 * secrets are, because a setting such as `production` may rightly stand in a description or an enum.
 */
export function secretMasks(given: Values, inherited: Values = {}): { inMessages: Mask[]; inTools: Mask[] } {
  const present = (values: Values): [string, string][] =>
    Object.entries(values).map(([name, value]) => [name, String(value ?? "")]);
  const masksOf = (entries: [string, string][], shortest: number): Mask[] =>
    entries
      // A server may repeat a token without its scheme, or escaped in JSON or a URL.
      .flatMap(([, value]) => [value, value.replace(/^(?:bearer|basic|token) +/i, ""), ...value.split("\n")])
      .filter((text) => text.length >= shortest)
      .flatMap((text) => [
        text,
        JSON.stringify(text).slice(1, -1),
        new URLSearchParams({ v: text }).toString().slice(2),
      ])
      .map((text) => [text, "<redacted>"]);

  const secrets = [
    ...present(given).filter(([name, value]) => looksSecret(name, value)),
    ...present(inherited).filter(
      ([name, value]) => /(?:key|token|secret|password)$/i.test(name) && looksSecret(name, value),
    ),
  ];
  const inTools = masksOf(secrets, 8);
  return { inTools, inMessages: [...inTools, ...masksOf(present(given), 4)] };
}
