import { messageOf } from "@capture-schemas/schema-core/internal";
import { invalidOption } from "./options.ts";

/** One of a convention's lists, checked and ready to use. */
export type Matchers = {
  readonly verbs: ReadonlySet<string>;
  readonly patterns: readonly { readonly text: string; readonly expression: RegExp }[];
};

const forms =
  'a verb ("get"), a whole name with * for any text ("get_*") or a regular expression ("/^get_/")';

/** Sorts the entries of the list `key` into verbs and patterns. */
export function parseMatchers(list: unknown, key: string): Matchers {
  if (list !== undefined && !Array.isArray(list)) {
    throw invalidOption(`The convention's "${key}" is not a list.`, `Give a list, with each entry ${forms}.`);
  }
  const entries: readonly unknown[] = list ?? [];
  return {
    verbs: new Set(entries.filter(isVerb).map((verb) => verb.toLowerCase())),
    patterns: entries
      .filter((entry) => !isVerb(entry))
      .map((entry) => ({ text: String(entry), expression: toExpression(entry, key) })),
  };
}

/** The text of the first pattern that a name matches. */
export function matchingPattern({ patterns }: Matchers, name: string): string | undefined {
  // Unlike test(), search() keeps no state in an expression that has the g or y flag.
  return patterns.find(({ expression }) => name.search(expression) >= 0)?.text;
}

function isVerb(entry: unknown): entry is string {
  return typeof entry === "string" && /^\p{L}[\p{Ll}\p{Lo}\d]*$|^\p{Lu}+$/u.test(entry);
}

function toExpression(entry: unknown, key: string): RegExp {
  if (entry instanceof RegExp) return entry;
  const problem = `The convention's "${key}" has the entry ${JSON.stringify(entry)}`;
  if (typeof entry !== "string") throw invalidOption(`${problem}, which is not text.`, `Write ${forms}.`);
  const [, source, flags] = /^\/(.+)\/([a-z]*)$/s.exec(entry) ?? [];
  if (source !== undefined) {
    try {
      return new RegExp(source, flags);
    } catch (error) {
      throw invalidOption(`${problem}. ${messageOf(error)}.`, "Correct the regular expression.");
    }
  }
  // A regular expression without its slashes would quietly match nothing.
  if (!entry.includes("*") || /[\\^$+?()[\]{}|]|[_-]\.\*/.test(entry)) {
    throw invalidOption(
      `${problem}, which is neither a verb nor a pattern.`,
      `Write ${forms}. One tool's name belongs in "exceptions".`,
    );
  }
  return new RegExp(`^${entry.replaceAll(".", "\\.").replace(/\*+/g, ".*")}$`, "s");
}
