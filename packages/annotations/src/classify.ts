import type { Tool } from "@capture-schemas/schema-core";
import type { Rules } from "./convention.ts";
import { matchingPattern } from "./matchers.ts";
import { confirmGate } from "./parameters.ts";
import { doing, mostDangerous, type Verdict } from "./verdict.ts";
import { classifyByWords } from "./words/classify.ts";
import { verbOf } from "./words/lexicon.ts";
import { readName } from "./words/name.ts";

/** Decides what a tool does, without a look at the hints that it declares. */
export function classify(tool: Tool, rules: Rules): Verdict {
  const exception = rules.exceptions.get(tool.name);
  if (exception) return { effect: exception, reason: `An exception says that it ${doing[exception]}.` };

  const gate = confirmGate(tool.inputSchema);
  if (gate) return { effect: "destructive", reason: `It requires "${gate.name}: true".` };

  const byPreset = (): Verdict => {
    if (rules.preset === "words") return classifyByWords(tool);
    if (rules.preset === "prefix") return classifyByPrefix(tool.name);
    return { effect: "unknown", reason: "The convention has no rule for this name." };
  };
  return classifyByLists(tool.name, rules, byPreset) ?? byPreset();
}

/** Whether the convention says that a repeated call has no further effect. */
export function isIdempotent(name: string, rules: Rules): boolean {
  if (matchingPattern(rules.idempotent, name) !== undefined) return true;
  if (rules.idempotent.verbs.size === 0) return false;
  const verbs = verbsOf(name, rules);
  return verbs.length > 0 && verbs.every((verb) => rules.idempotent.verbs.has(verb));
}

function classifyByPrefix(name: string): Verdict {
  const prefix = /^(?:search|filter|get|list|show|run|delete)_/.exec(name)?.[0];
  if (!prefix) return { effect: "write", reason: "It has no prefix that reads or deletes.", byDefault: true };
  const effect = prefix === "delete_" ? "destructive" : "read";
  return { effect, reason: `The prefix "${prefix}" ${doing[effect]}.` };
}

function classifyByLists(name: string, rules: Rules, byPreset: () => Verdict): Verdict | undefined {
  if (rules.lists.length === 0) return undefined;
  const stated = (effect: Verdict["effect"], entry: string): Verdict => ({
    effect,
    reason: `The convention says that "${entry}" ${doing[effect]}.`,
  });
  const byPattern = rules.lists.flatMap((list) => {
    const pattern = matchingPattern(list, name);
    return pattern === undefined ? [] : stated(list.effect, pattern);
  });
  const byVerb = verbsOf(name, rules).map((verb) =>
    mostDangerous(
      rules.lists.filter((list) => list.verbs.has(verb)).map((list) => stated(list.effect, verb)),
    ),
  );
  const verdict = mostDangerous([...byPattern, ...byVerb]);
  if (!verdict || byPattern.length > 0 || !byVerb.includes(undefined)) return verdict;
  // The lists know one verb of a compound and not the other.
  return mostDangerous([verdict, byPreset()]);
}

/** The words that act as a name's verbs, the convention's own included. */
function verbsOf(name: string, { lists, idempotent }: Rules): string[] {
  const { verbs, rival } = readName(name, (word) => {
    const known = verbOf(word);
    const effect = lists.findLast((list) => list.verbs.has(word))?.effect;
    if (!effect && !idempotent.verbs.has(word)) return known;
    const kind = effect === "read" || effect === "destructive" ? effect : "write";
    return { word, kind, usage: known?.usage ?? "verb" };
  });
  // A second way to take the name counts only if it is the more dangerous one.
  return [...verbs, ...(rival && rival.kind !== "read" ? [rival] : [])].map(({ word }) => word);
}
