import { findingId, groupsByKey, sortedJson } from "@capture-schemas/schema-core/internal";
import type { Rated, ToolFinding } from "./change.ts";
import { diffRule } from "./rules.ts";

/** Gives each finding its level, and an id that no other has. */
export function rated(findings: readonly ToolFinding[]): Rated[] {
  const all = findings.map(({ tool, rule, ...rest }): Rated => {
    const { subject, pass, path, where, values } = rest;
    const place = where ? [path.split("/", 2)[1], where] : path;
    const id = findingId(rule, subject, tool, pass, place, values);
    return { id, tool, level: diffRule(rule).level, rule, ...rest };
  });
  return [...groupsByKey(all, ({ id }) => id)].flatMap(([id, group]) =>
    group.length > 1 ? setApart(id, group) : group,
  );
}

/** Findings in several variants of a union differ by their variant. Those of tools with one name are just numbered. */
function setApart(id: string, group: readonly Rated[]): Rated[] {
  const shared = { id, count: group.length };
  return [...groupsByKey(group, ({ variants }) => sortedJson(variants))].flatMap(([variants, alike]) =>
    alike.map((change, index) => ({ ...change, id: findingId(change.rule, id, variants, index), shared })),
  );
}

/** The id that accepts these changes and no others. */
export function entryId(changes: readonly [Rated, ...Rated[]]): string {
  const [{ id, rule, shared }] = changes;
  if (changes.length === 1) return id;
  const isOneFinding = shared?.count === changes.length && changes.every((other) => other.shared === shared);
  return isOneFinding ? shared.id : findingId(rule, changes.map((change) => change.id).sort());
}
