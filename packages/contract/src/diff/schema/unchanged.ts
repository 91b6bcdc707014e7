import { jsonEqual } from "@capture-schemas/schema-core/internal";
import { memoized } from "../sequences.ts";
import type { Part } from "./part.ts";

const verdictsOn = memoized<Part, Map<Part, boolean>>(() => new Map());

/** Whether two lists of parts are written alike, down through their references. It spares most of the work. */
export function unchanged(a: readonly Part[], b: readonly Part[]): boolean {
  return a.length === b.length && a.every((part, index) => partUnchanged(part, b[index]));
}

function partUnchanged(first: Part, second: Part | undefined): boolean {
  if (!second) return false;
  const pairs: (readonly [Part, Part])[] = [[first, second]];
  const assumed: typeof pairs = [];
  for (const [a, b] of pairs) {
    const known = verdictsOn(a).get(b);
    if (known) continue;
    if (known === false || !sameKeywords(a, b)) {
      for (const [left, right] of assumed) verdictsOn(left).delete(right);
      verdictsOn(first).set(second, false);
      return false;
    }
    verdictsOn(a).set(b, true);
    assumed.push([a, b]);
    for (const [label, child] of a.children) pairs.push([child, b.children.get(label) ?? child]);
  }
  return true;
}

function sameKeywords(a: Part, b: Part): boolean {
  return (
    a.children.size === b.children.size &&
    [...a.children.keys()].every((label) => b.children.has(label)) &&
    jsonEqual(Object.keys(a.lists).sort(), Object.keys(b.lists).sort()) &&
    jsonEqual(a.assertions, b.assertions) &&
    sameEntries(a.notes, b.notes) &&
    sameEntries(a.unreadable, b.unreadable)
  );
}

function sameEntries(a: ReadonlyMap<string, unknown>, b: ReadonlyMap<string, unknown>): boolean {
  return a.size === b.size && [...a].every(([key, value]) => jsonEqual(value, b.get(key)));
}
