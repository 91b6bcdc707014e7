import { compareText, jsonEqual, sha256, sortedJson } from "@capture-schemas/schema-core/internal";
import { derived } from "../../schema/sequences.ts";
import type { Part } from "../../schema/part.ts";

const verdictsOn = derived<Part, Map<Part, boolean>>(() => new Map());

/** Whether two lists of parts are written alike, down through their references. It spares most of the work. */
export function unchanged(a: readonly Part[], b: readonly Part[]): boolean {
  return a.length === b.length && a.every((part, index) => partUnchanged(part, b[index]));
}

type Pair = { readonly a: Part; readonly b: Part; readonly parent?: Pair };

function partUnchanged(first: Part, second: Part | undefined): boolean {
  if (!second) return false;
  const verdict = verdictsOn(first).get(second);
  if (verdict !== undefined) return verdict;
  const pairs: Pair[] = [{ a: first, b: second }];
  const assumed: Pair[] = [];
  for (const pair of pairs) {
    const { a, b } = pair;
    const known = verdictsOn(a).get(b);
    if (known) continue;
    if (known === false || !sameKeywords(a, b)) {
      for (const each of assumed) verdictsOn(each.a).delete(each.b);
      for (let way: Pair | undefined = pair; way; way = way.parent) verdictsOn(way.a).set(way.b, false);
      return false;
    }
    verdictsOn(a).set(b, true);
    assumed.push(pair);
    for (const [label, child] of a.children)
      pairs.push({ a: child, b: b.children.get(label) ?? child, parent: pair });
  }
  return true;
}

function sameKeywords(a: Part, b: Part): boolean {
  return (
    jsonEqual(a.assertions, b.assertions) &&
    sameEntries(a.children, b.children, (_, other) => other !== undefined) &&
    sameEntries(a.notes, b.notes, jsonEqual) &&
    sameEntries(a.unreadable, b.unreadable, jsonEqual) &&
    // An empty `anyOf` has no children, and allows nothing.
    !a.lists.anyOf === !b.lists.anyOf &&
    !a.lists.oneOf === !b.lists.oneOf
  );
}

function sameEntries<T>(
  a: ReadonlyMap<string, T>,
  b: ReadonlyMap<string, T>,
  same: (a: T, b?: T) => boolean,
): boolean {
  if (a.size !== b.size) return false;
  for (const [key, value] of a) if (!same(value, b.get(key))) return false;
  return true;
}

/** A hash that changes with what some parts allow, and not with their place, descriptions or order of keys. */
export function digestOf(parts: readonly Part[]): string {
  let text = "";
  const found = new Set(parts);
  for (const { assertions, unreadable, children } of found) {
    const inner = [...children].sort(([a], [b]) => compareText(a, b));
    text += sortedJson([assertions, Object.fromEntries(unreadable), inner.map(([label]) => label)]);
    for (const [, child] of inner) found.add(child);
  }
  return sha256(text).slice(0, 16);
}
