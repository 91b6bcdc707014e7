import { type Shape, sizeOf, stated } from "../schema/shape.ts";
import { interleave, take } from "../../schema/sequences.ts";
import type { Workspace } from "../../schema/workspace.ts";
import { exactExpression, hasFormat, stringFormat } from "../../schema/formats.ts";
import { matches, patternOf, regExpOf, toRegExp } from "../../schema/patterns.ts";
import { type Search, searchString } from "./search.ts";

/** The strings within some lengths that have all of `patterns` and `formats` and none of the `not` ones. */
export type StringSet = {
  readonly workspace: Workspace;
  readonly min: number;
  readonly max: number;
  readonly patterns: readonly string[];
  readonly formats: readonly string[];
  readonly notPatterns: readonly string[];
  readonly notFormats: readonly string[];
};

/** No example has more characters, items or properties than this: one more than a limit of 100,000 allows. */
export const largestExample = 100_001;

const mostMissesInARow = 150;

export function stringSetOf(shape: Shape): StringSet {
  return {
    workspace: shape.workspace,
    ...sizeOf(shape, "Length"),
    patterns: stated(shape, "pattern").map(({ value }) => value),
    formats: stated(shape, "format").flatMap(({ value }) => (stringFormat(value) ? [value] : [])),
    notPatterns: [],
    notFormats: [],
  };
}

/** A search that takes in at least the set's strings. */
function searchFor({ workspace, min, max, patterns, formats, notPatterns, notFormats }: StringSet): Search {
  const compile = (pattern: string): RegExp => regExpOf(workspace.session, pattern);
  return {
    matching: [
      ...patterns.map(compile),
      ...formats.flatMap((name) => exactExpression(name) ?? stringFormat(name)?.outline ?? []),
    ],
    failing: [...notPatterns.map(compile), ...notFormats.flatMap((name) => exactExpression(name) ?? [])],
    min,
    max,
  };
}

/** True only if it is proven that the set has no string. */
export function isEmptySet(set: StringSet): boolean {
  if (set.min > set.max || set.notPatterns.some((pattern) => set.patterns.includes(pattern))) return true;
  const implied = set.formats.flatMap((name) => [name, ...(stringFormat(name)?.implies ?? [])]);
  if (set.notFormats.some((name) => implied.includes(name))) return true;
  const search = searchFor(set);
  return search.matching.length + search.failing.length > 0 && searchString(set.workspace, search).impossible;
}

/** Different strings of the set, the most natural first. */
export function* stringsIn(set: StringSet): Generator<string> {
  if (set.min > Math.min(set.max, largestExample)) return;
  const tried = new Set<string>();
  let misses = 0;
  for (const text of candidates(set)) {
    if (tried.has(text)) continue;
    tried.add(text);
    if (contains(set, text)) {
      misses = 0;
      yield text;
    } else if (++misses > mostMissesInARow) return;
  }
}

function contains(set: StringSet, text: string): boolean {
  const { workspace } = set;
  const { length } = Array.from(text);
  workspace.budget.spend(1 + (length >> 6));
  return (
    length >= set.min &&
    length <= set.max &&
    set.formats.every((name) => hasFormat(workspace, name, text)) &&
    set.patterns.every((pattern) => matches(workspace, pattern, text)) &&
    set.notFormats.every((name) => !hasFormat(workspace, name, text)) &&
    set.notPatterns.every((pattern) => matches(workspace, pattern, text) === false)
  );
}

function* candidates(set: StringSet): Generator<string> {
  const search = { ...searchFor(set), min: Math.max(set.min, 1) };
  const samples = set.formats.flatMap((name) => stringFormat(name)?.samples ?? []);
  const plain = "a".repeat(search.min);
  yield* samples.length > 0 ? samples : [plain];
  const { text: found, impossible } = searchString(set.workspace, search);
  if (found !== undefined) yield found;
  if (impossible) return yield "";

  // These give variety, and may mend a near miss where the search knows only the outline of a format.
  const seed = found ?? samples[0] ?? plain;
  for (const sample of take(samples, 1)) yield sample.padEnd(search.min, "/a");

  for (let index = seed.length - 1; index >= Math.max(0, seed.length - 4); index--) {
    for (const character of "bc1B") yield seed.slice(0, index) + character + seed.slice(index + 1);
  }
  // Base64 comes in fours.
  yield plain.padEnd(Math.ceil(search.min / 4) * 4, "a");
  yield "";
  for (const ending of ["b", "example.com", "@example.com", "(", "%"]) yield seed + ending;
  const known = [seed];
  while (found !== undefined && known.length < 12 && seed.length < 200) {
    const failing = [...search.failing, toRegExp(patternOf(known))];
    const { text } = searchString(set.workspace, { ...search, failing });
    if (text === undefined) break;
    known.push(text);
    yield text;
  }
  const seeds = new Set([samples[0] ?? seed, seed, seed + seed.slice(-1).repeat(2)]);
  yield* interleave([numbered(seed), ...Array.from(seeds, countingFrom)]);
}

function* numbered(seed: string): Generator<string> {
  for (let count = 0; count < largestExample; count++) yield seed + count;
}

/** Strings of the same form as `seed`: the digits near its end, or else the letters, turn like the wheels of a counter. */
function* countingFrom(seed: string): Generator<string> {
  const [head, tail] = [seed.slice(0, -40), seed.slice(-40)];
  const [wheel, radix, zero] = /\d/.test(tail) ? ([/\d/g, 10, 0] as const) : ([/[a-z]/gi, 26, 10] as const);
  const wheels = tail.match(wheel)?.length ?? 0;
  for (let count = 1; count < Math.min(radix ** wheels, largestExample); count++) {
    let place = wheels;
    yield (
      head +
      tail.replace(wheel, (character) => {
        const turns = Math.floor(count / radix ** --place);
        const turned = (zero + ((parseInt(character, 36) - zero + turns) % radix)).toString(36);
        return character === character.toLowerCase() ? turned : turned.toUpperCase();
      })
    );
  }
}
