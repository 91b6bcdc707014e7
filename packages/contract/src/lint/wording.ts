import { sortedJson } from "@capture-schemas/schema-core/internal";
import { list } from "../schema/wording.ts";

const longestQuote = 80;
const longestList = 8;

/** A value from a tool as JSON, cut short enough for a message. */
export function quote(value: unknown): string {
  const text = sortedJson(value);
  return text.length > longestQuote ? `${text.slice(0, longestQuote).replace(/\p{Surrogate}$/u, "")}…` : text;
}

/** Values for a message: `"a", "b" and "c"`. */
export function quoteAll(values: readonly unknown[]): string {
  const rest = values.length - longestList;
  return list([...values.slice(0, longestList).map(quote), ...(rest > 0 ? [`${rest} more`] : [])], "and");
}

/** Words as Markdown code, for the rule reference. */
export function codeList(words: readonly string[], conjunction: "and" | "or"): string {
  return list(
    words.map((word) => `\`${word}\``),
    conjunction,
  );
}
