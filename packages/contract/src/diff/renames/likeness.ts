import { groupsByKey, nameWords } from "@capture-schemas/schema-core/internal";

/** What a tool or a parameter is recognised by. `shape` weighs each trait of its schema. */
export type Traits = {
  readonly name: string;
  readonly description: string;
  readonly shape: Weights;
};

type Weights = ReadonlyMap<string, number>;

/** Traits as weighted words. */
export type Profile = {
  readonly name: Weights;
  readonly plurals: number;
  readonly opening: Weights;
  readonly description: Weights;
  readonly shape: Weights;
};

const fillers = new Set(
  "a an and are as at be by can for from if in is it its of on or that the this to will with you your".split(
    " ",
  ),
);

const verbKinds = new Map(
  [
    "get read fetch retrieve return show view print describe list search find query",
    "create add new insert post",
    "update edit set patch modify",
    "delete remove drop",
    "start open enable include",
    "stop close disable exclude kill cancel",
  ].flatMap((verbs, kind) => verbs.split(" ").map((verb) => [verb, kind] as const)),
);

const aspects = new Set(
  "count direction format index length limit mode offset order per size token total type unit".split(" "),
);

/** The words of a name or a text that carry meaning, each in the singular. */
export function stemsOf(text: string): string[] {
  return nameWords(text.slice(0, 4000))
    .filter((word) => !fillers.has(word))
    .map((word) => word.replace(/(?<=..)ies$/, "y").replace(/(?<=.[^s])s$/, ""));
}

/** Words that many of the `neighbours` have, such as a namespace or boilerplate, count for less. */
export function profiler(neighbours: readonly Traits[]): (traits: Traits) => Profile {
  const weigher = (wordsOf: (traits: Traits) => Iterable<string>) => {
    const uses = groupsByKey(
      neighbours.flatMap((traits) => [...new Set(wordsOf(traits))]),
      (word) => word,
    );
    // A word that only the old and the new definition use occurs twice, and keeps its full weight.
    return (word: string): number => Math.min(1, Math.sqrt(2 / (uses.get(word)?.length ?? 1)));
  };
  const inNames = weigher(({ name }) => stemsOf(name));
  const inText = weigher(({ description }) => stemsOf(description));
  const inShapes = weigher(({ shape }) => shape.keys());
  const weighed = (text: string, weigh: typeof inText): Weights =>
    new Map(stemsOf(text).map((word) => [word, weigh(word) * (verbKinds.has(word) ? 0.5 : 1)]));
  return ({ name, description, shape }) => ({
    name: weighed(name, inNames),
    plurals: nameWords(name).filter((word) => /[^su]s$/.test(word)).length,
    opening: weighed(description.trim().split(/\.\s|\n/, 1)[0] ?? "", inText),
    description: weighed(description, inText),
    shape: new Map([...shape].map(([trait, weight]) => [trait, weight * inShapes(trait)])),
  });
}

const isShortFor = (a: string, b: string): boolean => a.length >= 3 && b.startsWith(a) && !verbKinds.has(a);
const hasLike = (words: Weights, word: string): boolean =>
  words.has(word) || [...words.keys()].some((other) => isShortFor(word, other) || isShortFor(other, word));

/** From 0 to nearly 1. Having little to compare keeps it low. */
function overlap(a: Weights, b: Weights, has = (words: Weights, word: string) => words.has(word)): number {
  const sums = (own: Weights, other: Weights): [shared: number, all: number] => {
    let [shared, all] = [0, 0];
    for (const [word, weight] of own) {
      all += weight;
      if (has(other, word)) shared += weight;
    }
    return [shared, all];
  };
  const [[sharedA, allA], [sharedB, allB]] = [sums(a, b), sums(b, a)];
  return Math.sqrt(sharedA * sharedB) / (Math.sqrt(allA * allB) + 0.25);
}

/** How alike two things are: up to 1 each for their names, descriptions and shapes. */
export function likeness(a: Profile, b: Profile): number {
  const [left = "", right = ""] = [a, b].map(({ name }) => [...name.keys()].join("")).sort();
  // As with `q` and `query`.
  const isCutShort = left !== "" && a.name.size + b.name.size === 2 && right.startsWith(left);
  const inText = overlap(a.description, b.description);
  const shareProse = Math.min(a.description.size, b.description.size) >= 12 && inText >= 0.4;
  if (areSiblings(a, b, shareProse)) return 0;
  const inName = isCutShort ? 0.8 : overlap(a.name, b.name, hasLike);
  const inOpening = continues(a.description, b.description) ? 0.85 : overlap(a.opening, b.opening);
  return inName + Math.max(inText, inOpening) + overlap(a.shape, b.shape);
}

/** Whether one text starts with all of the other, which has more than a word. */
function continues(a: Weights, b: Weights): boolean {
  const [shorter, longer] = a.size < b.size ? [a, b] : [b, a];
  const words = longer.keys();
  return shorter.size > 1 && [...shorter.keys()].every((word) => word === words.next().value);
}

/** Whether two things look alike only since they follow one template, as `get_user`, `get_page` and `delete_page` do. */
function areSiblings(a: Profile, b: Profile, shareProse: boolean): boolean {
  const own = (one: Profile, other: Profile): string[] =>
    [...one.name.keys()].filter((word) => !hasLike(other.name, word));
  const [ownA, ownB] = [own(a, b), own(b, a)];
  const [verbA, verbB] = [ownA, ownB].map((words) => words.find((word) => verbKinds.has(word)));
  const haveVerbs = verbA !== undefined && verbB !== undefined;
  const actApart = haveVerbs && (verbKinds.get(verbA) !== verbKinds.get(verbB) || a.plurals !== b.plurals);
  if (actApart && ownA.length < a.name.size) return true;
  // A caller of `delete_note` must not be sent to `delete_all_notes`.
  if (a.plurals !== b.plurals && [...ownA, ...ownB].includes("all")) return true;
  if (ownA.some((word) => ownB.some((other) => other === `un${word}` || word === `un${other}`))) return true;
  // `page_size` is something about a `page`, and not another name for it.
  if (ownA.length * ownB.length === 0 && [...ownA, ...ownB].some((word) => aspects.has(word))) return true;
  // Each name has a word that its own description uses and the other description lacks, such as "user" and "page".
  const setsApart = (words: readonly string[], one: Profile, other: Profile): boolean =>
    words.some(
      (word) =>
        !(haveVerbs && verbKinds.has(word)) &&
        hasLike(one.opening, word) &&
        !hasLike(other.description, word),
    );
  return !shareProse && setsApart(ownA, a, b) && setsApart(ownB, b, a);
}
