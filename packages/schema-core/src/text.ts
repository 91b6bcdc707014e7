import { split } from "change-case";
import { closest, distance } from "fastest-levenshtein";

/** The lower-case words of a snake, kebab, camel or dotted name. */
export function nameWords(name: string): string[] {
  return split(name).map((word) => word.toLowerCase());
}

/**
 * Tests whether a whole name equals or matches any of the globs. `*` is any text, `?` one character, `[a-c]` and
 * `[!a-c]` one of or none of those characters, and `{a,b}` either text.
 */
export function globMatcher(globs: readonly string[]): (name: string) => boolean {
  const expressions = globs.map((glob) => new RegExp(`^${globSource(glob)}$`, "su"));
  return (name) => globs.includes(name) || expressions.some((expression) => expression.test(name));
}

function globSource(glob: string): string {
  const literal = (text: string): string => `\\u{${text.codePointAt(0)?.toString(16)}}`;
  // A range that runs backwards matches nothing, and a regular expression would refuse it.
  const range = (_: string, from: string, to: string = from): string =>
    from > to ? "" : `${literal(from)}-${literal(to)}`;
  const parts = /\*+|\[([!^]?)([^\]]+)\]|\{([^{}]*,[^{}]*)\}|\W/gu;
  return glob.replace(parts, (part, negation?: string, members?: string, choices?: string) => {
    if (members) return `[${negation ? "^" : ""}${members.replace(/(.)(?:-(.))?/gsu, range)}]`;
    if (choices) return `(?:${choices.split(",").map(globSource).join("|")})`;
    return part.startsWith("*") ? ".*" : part === "?" ? "." : literal(part);
  });
}

/** Orders text by UTF-16 code unit, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A whole number with commas, as in "2,000". */
export function countText(count: number): string {
  // toLocaleString would load ICU's number data, which a short command would notice.
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count with its noun: "1 tool", "2,000 tools". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${countText(count)} ${count === 1 ? noun : nouns}`;
}

/** The remedy for a name that is not among the choices: the likely one, or else all of them. */
export function suggestion(typed: string, choices: readonly string[]): string {
  if (choices.length === 0) return "Remove it.";
  const nearest = closest(typed, choices);
  return distance(typed.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, typed.length / 3)
    ? `Did you mean "${nearest}"?`
    : `Use one of: ${choices.join(", ")}.`;
}

/** A pattern that matches just this text. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
