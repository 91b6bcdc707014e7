import { Undecided } from "../../schema/effort.ts";
import { keysOf, objectLayoutOf } from "../schema/object-layout.ts";
import { type Shape, shapesOf } from "../schema/shape.ts";
import { take } from "../../schema/sequences.ts";
import { patternOf } from "../../schema/patterns.ts";
import { isEmptySet, type StringSet, stringSetOf, stringsIn } from "../strings/string-set.ts";
import { allows } from "../validator.ts";

const mostClasses = 64;

/**
 * Keys that neither object names: one for each combination of their `patternProperties` that a key can match.
 * Whatever holds for these holds for all such keys.
 */
export function otherKeys(narrow: Shape, wide: Shape): string[] {
  const [inner, outer] = [objectLayoutOf(narrow), objectLayoutOf(wide)];

  const isOther = (key: unknown): key is string =>
    typeof key === "string" && !inner.names.has(key) && !outer.names.has(key);
  const patterns = [...new Set([...inner.patterns, ...outer.patterns])];

  return shapesOf(keysOf(narrow)).flatMap((shape) => {
    if (shape.values) return [...shape.values.values()].filter(isOther);
    return classesOf(stringSetOf(shape), patterns).flatMap((set) => {
      const named = patternOf([...inner.names, ...outer.names]);
      const unnamed = { ...set, notPatterns: [...set.notPatterns, named] };
      // One of the first few strings is nearly always unnamed, and trying them is far cheaper than a search that avoids every name.
      for (const source of [set, unnamed]) {
        for (const key of take(stringsIn(source), 20))
          if (isOther(key) && allows(keysOf(narrow), key)) return [key];
      }
      if (isEmptySet(unnamed)) return [];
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
