import { jsonEqual, sortedJson } from "@capture-schemas/schema-core/internal";
import { list } from "../schema/wording.ts";

/** One step from a value to a place inside it. */
export type Step =
  | { readonly property: string }
  | { readonly index: number }
  | "items"
  | "contains"
  | "values"
  | "keys";

/** The property that a place ends in, if it ends in one. */
export function nameAt(where: readonly Step[] = []): string | undefined {
  const step = where.at(-1);
  return typeof step === "object" && "property" in step ? step.property : undefined;
}

/** Whether a place is another one, or lies inside it. */
export function isWithin(where: readonly Step[], outer: readonly Step[]): boolean {
  return jsonEqual(where.slice(0, outer.length), outer);
}

/** A place as a caller would write it, such as `page.size` or `ids[]`. `root` names the whole value. */
export function placeName(where: readonly Step[], root: string): string {
  if (where.at(-1) === "keys") return `each key of ${placeName(where.slice(0, -1), root)}`;
  const text = where.map((step) => {
    if (typeof step === "string")
      return { items: "[]", contains: "[contains]", values: ".*", keys: ".*" }[step];
    if ("index" in step) return `[${step.index}]`;
    return /^[\p{L}\p{N}_$@-]+$/u.test(step.property)
      ? `.${step.property}`
      : `[${JSON.stringify(step.property)}]`;
  });
  return where.length === 0 ? root : quoted(text.join("").replace(/^\./, ""));
}

/** A name or a pattern, set off from the sentence around it. A backtick of its own would end that early. */
export function quoted(text: string): string {
  return `\`${shortened(text, 120).replaceAll("`", "\\u0060")}\``;
}

export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

/** A value as JSON, cut short if it is long. A quotation that is cut is still closed. */
export function literal(value: unknown): string {
  const json = sortedJson(value);
  if (json.length <= 80) return json;
  const cut = shortened(json, 80).replace(/(?<!\\)((?:\\\\)*)\\(?:u\w{0,3})?…$/, "$1…");
  return cut.replaceAll(/\\./g, "").split('"').length % 2 === 0 ? `${cut}"` : cut;
}

/** "a, b or c", cut short after `most`. */
export function listed(items: readonly string[], conjunction: "or" | "and", most = 6): string {
  return list(cutShort(items, most), conjunction);
}

/** For lists of which a reader needs every item, such as lost values. One entry must still fit in a comment. */
export const mostListed = 200;

export function cutShort(items: readonly string[], most: number): readonly string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} others`] : items;
}
