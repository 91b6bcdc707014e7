import { Undecided } from "./effort.ts";
import { cached, derived } from "./sequences.ts";
import type { Session, Workspace } from "./workspace.ts";
import { Watchdog } from "./watchdog.ts";

// What Python and Go write for a named group and for the ends of the text. Other escapes and classes are passed over.
const foreignSyntax = /\(\?P<|\\.|\[(?:\\.|[^\\\]])*\]/g;
const translations = new Map([
  ["(?P<", "(?<"],
  ["\\A", "^"],
  ["\\Z", "$"],
  ["\\z", "$"],
]);
const outOfTime = "a pattern ran out of time";

/** JSON Schema asks for Unicode mode, but real patterns often have escapes such as `\_` that it refuses. */
export function toRegExp(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "u");
  } catch {
    const source = pattern.replace(foreignSyntax, (token) => translations.get(token) ?? token);
    return source === pattern ? new RegExp(pattern) : toRegExp(source);
  }
}

export function isPattern(value: unknown): boolean {
  try {
    return typeof value === "string" && Boolean(toRegExp(value));
  } catch {
    return false;
  }
}

const stateOf = derived((_session: Session) => ({
  regExps: new Map<string, RegExp>(),
  watchdog: new Watchdog(),
}));

/** One object for each pattern, so that the watchdog remembers a hostile one. */
export function regExpOf(session: Session, pattern: string): RegExp {
  return cached(stateOf(session).regExps, pattern, () => toRegExp(pattern));
}

/** Whether text matches, or undefined if the pattern takes too long to say. */
export function matches(workspace: Workspace, pattern: string, text: string): boolean | undefined {
  const { session, budget } = workspace;
  const regExp = regExpOf(session, pattern);
  const isRisky = mayRunAway(pattern, text.length);
  budget.spend(isRisky ? 100 : 20);
  const verdict = isRisky ? stateOf(session).watchdog.test(regExp, text) : regExp.test(text);
  if (verdict === undefined) workspace.doubt = outOfTime;
  return verdict;
}

/** False if backtracking is sure to end soon, which saves starting the watchdog's thread. */
function mayRunAway(pattern: string, length: number): boolean {
  const count = (marks: RegExp): number => pattern.match(marks)?.length ?? 0;
  const repeatsGroup = /\)[*+{]/.test(pattern);
  return repeatsGroup || (length + 2) ** (1 + count(/[*+{]/g)) * 2 ** count(/[|?]/g) > 1e7;
}

export function matchesOrGiveUp(workspace: Workspace, pattern: string, text: string): boolean {
  const verdict = matches(workspace, pattern, text);
  if (verdict === undefined) throw new Undecided(outOfTime);
  return verdict;
}

/** A pattern that matches these strings and no others. */
export function patternOf(strings: Iterable<string>): string {
  const escaped = Array.from(strings, (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return escaped.length === 0 ? "[]" : `^(?:${escaped.join("|")})$`;
}
