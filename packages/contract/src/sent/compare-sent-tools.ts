import type { Tool } from "@capture-schemas/schema-core";
import { findingId, fromPointer, groupBy, jsonEqual, valueAt } from "@capture-schemas/schema-core/internal";
import { placedChanges } from "./compare-sent-tool.ts";
import { foldChanges, type FoldedChange } from "./fold.ts";
import { nameAlterations, type SentPair } from "./names.ts";
import { sentRules } from "./rules.ts";
import type { Alteration, SentChange } from "./sent-change.ts";

/** What an agent does to every tool that it sends. */
export type Habit = Omit<SentChange, "tool"> & { readonly tool: null };

type Compared = { readonly sent: Tool; readonly changes: readonly SentChange[] };

// Fewer tools may lose the same thing by chance.
const fewestForALoss = 5;

/** Whether a tool is meant for an MCP app's user interface alone. */
export function isForAppsOnly(tool: Tool): boolean {
  const visibility = valueAt(tool, ["_meta", "ui", "visibility"]);
  return Array.isArray(visibility) && !visibility.includes("model");
}

/** Compares a whole list with what an agent sent for it: its habits, and each tool's changes besides those. */
export function compareSentTools(pairs: readonly SentPair[]): { always: Habit[]; changes: FoldedChange[][] } {
  const ofName = nameAlterations(pairs);
  const all = pairs.map(({ original, sent }) =>
    sent ? placedChanges(original, sent, [...ofName(original, sent), ...exposure(original)]) : [],
  );
  const habits = habitsIn(
    pairs.flatMap(({ sent }, index) =>
      sent ? { sent, changes: all[index]?.map(({ change }) => change) ?? [] } : [],
    ),
  );
  const habitual = new Set(habits.flat());
  return {
    always: habits.map(toHabit),
    changes: all.map((changes) => foldChanges(changes.filter(({ change }) => !habitual.has(change)))),
  };
}

function exposure(original: Tool): Alteration[] {
  const message = "the model gets this tool, though it is meant for an app's user interface alone";
  return isForAppsOnly(original)
    ? [{ rule: "app-tool-sent", path: "/_meta/ui/visibility", say: () => message }]
    : [];
}

function habitsIn(tools: readonly Compared[]): [SentChange, ...SentChange[]][] {
  // Text that an agent appends often holds the tool's name.
  const isAppended = ({ rule, path }: SentChange): boolean =>
    path === "/description" && (rule === "description-extended" || rule === "description-added");
  const alike = groupBy(
    tools.flatMap(({ changes }) => changes),
    (change) => (isAppended(change) ? [] : [change.rule, change.path, change.message]),
  );
  return alike.filter((group) => {
    const [{ rule, severity, path }] = group;
    const isAddition = sentRules[rule].byAgent || isAppended(group[0]);
    if (severity === "high" || group.length < (isAddition ? 2 : fewestForALoss)) return false;
    if (group.length === tools.length) return true;
    // A tool that already says what the agent adds is no exception.
    const [first, ...others] = tools.map(({ sent }) => valueAt(sent, fromPointer(path)));
    return (
      rule === "keyword-added" && first !== undefined && others.every((value) => jsonEqual(value, first))
    );
  });
}

function toHabit(group: readonly [SentChange, ...SentChange[]]): Habit {
  const [{ rule, kind, severity, path, message: first }] = group;
  const message = group.some((other) => other.message !== first) ? `${first}, or the like` : first;
  return { id: findingId(rule, null, path), tool: null, rule, kind, severity, path, message };
}
