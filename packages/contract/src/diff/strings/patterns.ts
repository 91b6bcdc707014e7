import { Undecided } from "../effort.ts";
import { cached } from "../sequences.ts";
import type { Session, Workspace } from "../workspace.ts";

/** JSON Schema asks for Unicode mode, but real patterns often have escapes such as `\_` that it refuses. */
export function toRegExp(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "u");
  } catch {
    return new RegExp(pattern);
  }
}

export function isPattern(value: unknown): boolean {
  try {
    return typeof value === "string" && Boolean(toRegExp(value));
  } catch {
    return false;
  }
}

/** One object for each pattern, so that the watchdog remembers a hostile one. */
export function regExpOf(session: Session, pattern: string): RegExp {
  return cached(session.patterns, pattern, () => toRegExp(pattern));
}

/** Whether text matches, or undefined if the pattern takes too long to say. */
export function matches({ session, budget }: Workspace, pattern: string, text: string): boolean | undefined {
  budget.spend(100);
  const regExp = regExpOf(session, pattern);
  const test = (): boolean => regExp.test(text);
  return mayRunAway(pattern, text.length) ? session.watchdog.run(regExp, test) : test();
}

/** False if backtracking is sure to end soon, which saves starting the watchdog's thread. */
function mayRunAway(pattern: string, length: number): boolean {
  const count = (marks: RegExp): number => pattern.match(marks)?.length ?? 0;
  const repeatsGroup = /\)[*+{]/.test(pattern);
  return repeatsGroup || (length + 2) ** (1 + count(/[*+{]/g)) * 2 ** count(/[|?]/g) > 1e7;
}

export function matchesOrGiveUp(workspace: Workspace, pattern: string, text: string): boolean {
  const verdict = matches(workspace, pattern, text);
  if (verdict === undefined) throw new Undecided("a pattern takes too long to run");
  return verdict;
}

/** A pattern that matches these strings and no others. */
export function patternOf(strings: Iterable<string>): string {
  const escaped = Array.from(strings, (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return escaped.length === 0 ? "[]" : `^(?:${escaped.join("|")})$`;
}
