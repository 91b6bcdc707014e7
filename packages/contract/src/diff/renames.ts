import type { Tool } from "@capture-schemas/schema-core";
import {
  groupsByKey,
  isJsonObject,
  nameWords,
  ownValue,
  sortedJson,
} from "@capture-schemas/schema-core/internal";
import { distance } from "fastest-levenshtein";
import type { Gap } from "./inclusion/gap.ts";

type Clue<T> = (item: T) => string | undefined;

/** Pairs what went with what came, wherever a clue points to exactly one of each. Earlier clues count first. */
function pairByClues<T>(
  gone: readonly T[],
  added: readonly T[],
  clues: readonly Clue<T>[],
  isPlausible: (old: T, next: T, clue: Clue<T>) => boolean,
): Map<T, T> {
  const renames = new Map<T, T>();
  const claimed = new Set<T>();
  for (const clue of gone.length > 0 && added.length > 0 ? clues : []) {
    const candidates = groupsByKey(
      added.filter((item) => !claimed.has(item)),
      clue,
    );
    for (const [key, [old, ...rivals]] of groupsByKey(
      gone.filter((item) => !renames.has(item)),
      clue,
    )) {
      const [next, ...others] = candidates.get(key) ?? [];
      if (!key || !old || !next || rivals.length + others.length > 0 || !isPlausible(old, next, clue))
        continue;
      renames.set(old, next);
      claimed.add(next);
    }
  }
  return renames;
}

function namesAreAlike(a: string, b: string): boolean {
  const words = new Set(nameWords(a));
  const [left, right] = [a.slice(0, 200).toLowerCase(), b.slice(0, 200).toLowerCase()];
  return (
    nameWords(b).some((word) => words.has(word)) ||
    left.startsWith(right) ||
    right.startsWith(left) ||
    distance(left, right) <= Math.max(left.length, right.length) / 3
  );
}

export function toolRenames(gone: readonly Tool[], added: readonly Tool[]): Map<Tool, Tool> {
  const parametersOf = ({ inputSchema }: Tool): string[] => {
    const properties = ownValue(inputSchema, "properties");
    return isJsonObject(properties) ? Object.keys(properties).sort() : [];
  };
  const byParameters: Clue<Tool> = (tool) => parametersOf(tool).join();
  return pairByClues(
    gone,
    added,
    [
      ({ name }) => nameWords(name).join(""),
      (tool) => sortedJson({ ...tool, name: undefined }),
      ({ description }) => (typeof description === "string" ? description : undefined),
      byParameters,
    ],
    (old, next, clue) =>
      namesAreAlike(old.name, next.name) ||
      parametersOf(old).length > 1 ||
      (clue !== byParameters && Boolean(old.description)),
  );
}

/** Both lists hold gaps of the kind `undeclared`. Only properties of one object are paired. */
export function propertyRenames(gone: readonly Gap[], added: readonly Gap[]): Map<Gap, Gap> {
  const within =
    (clue: (gap: Gap) => unknown): Clue<Gap> =>
    (gap) =>
      clue(gap) === undefined ? undefined : sortedJson([gap.where.slice(0, -1), clue(gap)]);
  const written = ({ property }: Gap): unknown => property?.schema.parts[0]?.raw;
  const byType = within((gap) => ownValue(written(gap), "type") ?? null);
  return pairByClues(
    gone,
    added,
    [
      within(({ topic }) => nameWords(topic).join("")),
      within(written),
      within((gap) => ownValue(written(gap), "description")),
      byType,
    ],
    (old, next, clue) => clue !== byType || namesAreAlike(old.topic, next.topic),
  );
}
