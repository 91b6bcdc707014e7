import { nodeCheck, type ToolCheck } from "../check.ts";
import { list } from "../../schema/wording.ts";

// A parser would give up on the Python and Go patterns that servers also send.
const token = /\\k<|\\u\{\w+\}|\\.|[[\]]|\(\?(?:<?[=!]|P=|[ims-])|\{\d+(?:,\d*)?\}/gs;

/** The escapes, special groups and counted repeats of a pattern. Those in a character class get a leading "[". */
function syntaxOf(pattern: string): Set<string> {
  const syntax = new Set<string>();
  let inClass = false;
  for (const [text] of pattern.matchAll(token)) {
    if (text === "[" || text === "]") inClass = text === "[";
    else syntax.add(inClass ? `[${text}` : text);
  }
  return syntax;
}

// Anthropic gives no figure. This one passes the lengths of names, hashes and addresses.
const largestRepeat = 256;

type Feature =
  | "lookaround"
  | "a backreference"
  | "a word boundary"
  | "a large counted repeat"
  | "a Unicode property"
  | "a shorthand class"
  | "an inline modifier"
  | "a NUL escape"
  | "an escaped slash or hyphen";

const features: Readonly<Record<Feature, (token: string) => boolean>> = {
  lookaround: (text) => /^\(\?<?[=!]/.test(text),
  "a backreference": (text) => /^(\\[1-9]|\\k<|\(\?P=)/.test(text),
  "a word boundary": (text) => /^\\[bB]/.test(text),
  "a large counted repeat": (text) =>
    text.startsWith("{") && text.split(/\D/).some((count) => Number(count) > largestRepeat),
  "a Unicode property": (text) => /^\[?\\[pP]/.test(text),
  "a shorthand class": (text) => /^\[?\\[dDsSwW]/.test(text),
  "an inline modifier": (text) => /^\(\?[ims-]/.test(text),
  "a NUL escape": (text) => /^\[?\\0/.test(text),
  "an escaped slash or hyphen": (text) => /^\[?\\[/-]/.test(text),
};

const remedies: Partial<Record<Feature, string>> = {
  "a Unicode property": "List the characters, or remove the pattern and check it in the handler.",
  "a shorthand class": "Write each class out, such as [0-9] for \\d.",
  "a NUL escape": "Write \\x00 for \\0.",
  "an escaped slash or hyphen": "Leave the backslash out, and move a hyphen in a class to its end.",
};

export function patternsWithout(...refused: readonly Feature[]): ToolCheck {
  return nodeCheck("pattern-feature", `No pattern with ${list(refused, "or")}`, function* ({ schema, path }) {
    if (typeof schema.pattern !== "string") return;
    const tokens = [...syntaxOf(schema.pattern)];
    const used = refused.filter((feature) => tokens.some(features[feature]));
    const [first] = used;
    if (first === undefined) return;
    yield {
      path: [...path, "pattern"],
      message: `The pattern uses ${list(used, "and")}.`,
      remedy: remedies[first] ?? "Simplify or remove the pattern, and check the rest in the handler.",
      values: [schema.pattern, ...used.map((feature) => Object.keys(features).indexOf(feature))],
    };
  });
}

export const anchoredPatterns: ToolCheck = nodeCheck(
  "pattern-feature",
  "Every pattern starts with `^` and ends with `$`",
  function* ({ schema: { pattern }, path }) {
    if (typeof pattern !== "string" || (pattern.startsWith("^") && pattern.endsWith("$"))) return;
    yield {
      path: [...path, "pattern"],
      message: "The pattern is not anchored at both ends.",
      remedy: "Write ^(...)$ to match the whole text, or ^.*(...).*$ to match a part of it.",
    };
  },
);
