import { sortedJson } from "./canonical-json.ts";
import { CaptureSchemasError } from "./error.ts";
import { ownValue } from "./json.ts";
import { sha256 } from "./sha256.ts";
import { suggestion } from "./text.ts";

/** What a change, a lint finding, an annotation finding and an agent's alteration have in common. */
export type Finding = {
  /** Names this finding alone, as `RULE/HASH`. It follows from the rule, the place and the values concerned. */
  readonly id: string;
  /** The id of a report's entry that stands for this finding among others, if it was accepted by that. */
  readonly entryId?: string;
  readonly rule: string;
  /** Null when the finding is about no single tool. */
  readonly tool: string | null;
  /** A JSON Pointer into the tool. */
  readonly path: string;
  readonly message: string;
};

/** Findings to pass over: `RULE`, `RULE:TOOL` or an id. In the first two, `*` stands for any text. */
export type IgnoreEntry = string | { readonly match: string; readonly reason?: string | undefined };

const idForm = /^([^:/]+)\/[\da-f]{10}$/;

/** A finding's id. `facts` are its place and the values concerned, and never words that a release may change. */
export function findingId(rule: string, ...facts: readonly unknown[]): string {
  return `${rule}/${sha256(sortedJson(facts)).slice(0, 10)}`;
}

/** The text of an entry, without its reason. */
export function entryText(entry: IgnoreEntry): string {
  return typeof entry === "string" ? entry : entry.match;
}

/** Those of `rules` that an entry is about. */
export function entryRules(entry: IgnoreEntry, rules: readonly string[]): string[] {
  const text = entryText(entry);
  const pattern = idForm.exec(text)?.[1] ?? text.split(":", 1)[0] ?? "";
  return rules.filter((rule) => fits(pattern, rule));
}

/** Whether an entry covers a finding. */
export function ignores(entry: IgnoreEntry, { id, entryId, rule, tool }: Finding): boolean {
  const text = entryText(entry);
  const colon = text.indexOf(":");
  if (colon < 0) return text === id || text === entryId || fits(text, rule);
  return tool !== null && fits(text.slice(0, colon), rule) && fits(text.slice(colon + 1), tool);
}

/** Parts the findings that stand from those that an entry covers, keeping their order. */
export function applyIgnore<F extends Finding>(
  findings: readonly F[],
  entries: readonly IgnoreEntry[] = [],
): { kept: F[]; ignored: F[] } {
  const parted: { kept: F[]; ignored: F[] } = { kept: [], ignored: [] };
  for (const finding of findings)
    parted[entries.some((entry) => ignores(entry, finding)) ? "ignored" : "kept"].push(finding);
  return parted;
}

/** Throws unless a caller's `ignore` is a list of entries about known rules. `kind` is a word such as "diff". */
export function assertIgnore(entries: unknown, kind: string, rules: readonly string[]): void {
  const isEntry = (entry: unknown): entry is IgnoreEntry =>
    typeof entry === "string" || typeof ownValue(entry, "match") === "string";
  if (!Array.isArray(entries) || !entries.every(isEntry)) {
    throw new CaptureSchemasError("INVALID_OPTION", `The ${kind} option "ignore" is not a list of entries.`, {
      remedy: `Write a list of rules, RULE:TOOL pairs or ids, such as ["${rules[0]}"].`,
    });
  }
  const unknown = entries.find((entry) => entryRules(entry, rules).length === 0);
  if (unknown === undefined) return;
  const text = entryText(unknown);
  const rule = text.split(/[:/]/, 1)[0] ?? "";
  if (rules.includes(rule)) {
    throw new CaptureSchemasError("INVALID_OPTION", `${JSON.stringify(text)} is not a whole id.`, {
      remedy: `Copy the id from the report, or write "${rule}:TOOL" for one tool.`,
    });
  }
  throw new CaptureSchemasError("INVALID_OPTION", `There is no ${kind} rule ${JSON.stringify(rule)}.`, {
    remedy: suggestion(rule, rules),
  });
}

// Not a regular expression, since several stars would make one backtrack on a long name.
function fits(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return pattern === text;
  if (!text.startsWith(first)) return false;
  let end = first.length;
  for (const piece of rest) {
    const at = text.indexOf(piece, end);
    if (at < 0) return false;
    end = at + piece.length;
  }
  return text.slice(end).endsWith(last);
}
