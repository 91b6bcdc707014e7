import { sortedJson } from "@capture-schemas/schema-core/internal";

/** One step from a value to a place inside it. */
export type Step =
  | { readonly property: string }
  | { readonly index: number }
  | "items"
  | "contains"
  | "values"
  | "keys";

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

export function literal(value: unknown): string {
  return shortened(sortedJson(value), 80);
}

/** "a, b or c", cut short after six. */
export function listed(items: readonly string[], conjunction: "or" | "and"): string {
  const shown = items.length > 7 ? [...items.slice(0, 6), `${items.length - 6} others`] : items;
  return shown.length <= 1
    ? shown.join("")
    : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

/** How a value came, went or changed, to follow its name. Long text is narrowed down to the edit. */
export function describeEdit(before: unknown, after: unknown): string {
  if (before === undefined) return `was added: ${literal(after)}`;
  if (after === undefined) return `was removed (it was ${literal(before)})`;
  if (typeof before !== "string" || typeof after !== "string" || Math.max(before.length, after.length) < 40) {
    return `changed from ${literal(before)} to ${literal(after)}`;
  }
  const [lost, gained] = differingWords(before, after);
  if (lost === "" && gained === "") return "changed only in white space";
  if (lost === "") return `gained ${literal(gained)}`;
  return gained === "" ? `lost ${literal(lost)}` : `has ${literal(gained)} in place of ${literal(lost)}`;
}

/** What is left of two texts without the words that they start and end with in common. */
function differingWords(before: string, after: string): [string, string] {
  const [a, b] = [before.trim().split(/\s+/), after.trim().split(/\s+/)];
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [a.slice(start, a.length - end).join(" "), b.slice(start, b.length - end).join(" ")];
}
