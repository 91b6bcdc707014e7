import type { Tool } from "@capture-schemas/schema-core";
import { groupBy, isJsonObject, ownValue, sortedJson } from "@capture-schemas/schema-core/internal";
import type { Gap } from "../inclusion/gap.ts";
import { stemsOf, type Traits } from "./likeness.ts";
import { findRenames } from "./pairing.ts";
import { memoized } from "../../schema/sequences.ts";

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
const entriesOf = (value: unknown): [string, unknown][] => (isJsonObject(value) ? Object.entries(value) : []);

/** `neighbours` are all the tools of both catalogs. */
export function toolRenames(
  gone: readonly Tool[],
  added: readonly Tool[],
  neighbours: readonly Tool[],
): Map<Tool, Tool> {
  const traitsOf = memoized(({ name, description, inputSchema }: Tool): Traits => {
    const parameters = entriesOf(ownValue(inputSchema, "properties"));
    const words = parameters.flatMap(([key, schema]) => [
      sortedJson([key, ownValue(schema, "type")]),
      ...stemsOf(key),
    ]);
    return { name, description: textOf(description), shape: new Map(words.map((word) => [word, 1])) };
  });
  return findRenames(gone, added, traitsOf, neighbours);
}

/** Both lists hold gaps of the kind `undeclared`. Only properties of one object are paired. */
export function propertyRenames(gone: readonly Gap[], added: readonly Gap[]): Map<Gap, Gap> {
  const traitsOf = memoized(({ topic: name, property }: Gap): Traits => {
    const keywords = (property?.schema.parts ?? []).flatMap(({ raw }) => entriesOf(raw));
    const shape = keywords
      .filter(([keyword]) => keyword !== "description" && keyword !== "title")
      // Unrelated parameters share a type or a default all the time.
      .map(
        ([keyword, value]) =>
          [sortedJson([keyword, value]), /^(enum|properties|pattern)$/.test(keyword) ? 1 : 0.2] as const,
      );
    const description = textOf(keywords.find(([keyword]) => keyword === "description")?.[1]);
    return { name, description, shape: new Map(shape) };
  });
  const isGone = new Set(gone);
  const objects = groupBy([...gone, ...added], ({ where }) => where.slice(0, -1)).flatMap((gaps) =>
    gaps.every(({ variants }) => variants) ? groupBy(gaps, tagsAround) : [gaps],
  );
  return new Map(
    objects.flatMap((gaps) => {
      const [olds, news] = [true, false].map((side) => gaps.filter((gap) => isGone.has(gap) === side));
      return [...findRenames(olds ?? [], news ?? [], traitsOf)].filter(
        ([old, next]) => old.topic !== next.topic,
      );
    }),
  );
}

/** The tags of the variants that a gap lies in. Variants with different tags are different objects. */
function tagsAround({ variants = [] }: Gap): unknown[] {
  return variants.map(({ value }) => ownValue(value, "properties"));
}
