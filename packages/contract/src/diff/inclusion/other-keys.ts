import { Undecided } from "../effort.ts";
import { objectLayoutOf } from "../schema/object-layout.ts";
import { type Shape, shapesOf } from "../schema/shape.ts";
import { patternOf } from "../strings/patterns.ts";
import { isEmptySet, type StringSet, stringSetOf, stringsIn } from "../strings/string-set.ts";
import { allows } from "../validator.ts";

const mostClasses = 64;

/**
 * Keys that neither object names: one for each combination of their `patternProperties` that a key can match.
 * Whatever holds for these holds for all such keys.
 */
export function otherKeys(narrow: Shape, wide: Shape): string[] {
  const [inner, outer] = [objectLayoutOf(narrow), objectLayoutOf(wide)];
  if (inner.closedBy && inner.patterns.length === 0) return [];
  const isOther = (key: unknown): key is string =>
    typeof key === "string" && !inner.names.has(key) && !outer.names.has(key);
  const patterns = [...new Set([...inner.patterns, ...outer.patterns])];

  return shapesOf(inner.keys).flatMap((shape) => {
    if (shape.values) return [...shape.values.values()].filter(isOther);
    return classesOf(stringSetOf(shape), patterns).flatMap((set) => {
      let tries = inner.names.size + outer.names.size + 50;
      for (const key of stringsIn(set)) {
        if (isOther(key) && allows(inner.keys, key)) return [key];
        if (--tries === 0) break;
      }
      const named = patternOf([...inner.names, ...outer.names]);
      if (isEmptySet({ ...set, notPatterns: [...set.notPatterns, named] })) return [];
      throw new Undecided("the keys that it allows could not be worked out");
    });
  });
}

function classesOf(keys: StringSet, patterns: readonly string[]): StringSet[] {
  return patterns.reduce(
    (classes, pattern) => {
      if (classes.length > mostClasses) throw new Undecided("it has too many patternProperties");
      return classes
        .flatMap((set) => [
          { ...set, patterns: [...set.patterns, pattern] },
          { ...set, notPatterns: [...set.notPatterns, pattern] },
        ])
        .filter((set) => !isEmptySet(set));
    },
    [keys],
  );
}
