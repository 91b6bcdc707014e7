import { parseRegExpLiteral, visitRegExpAST } from "@eslint-community/regexpp";
import { uniqueBy } from "../../schema/sequences.ts";

const characters = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, index) => String.fromCodePoint(from + index));

// In the order in which a reader would like to meet them in an example.
const ascii = [
  ...characters(0x61, 0x7a),
  ...characters(0x30, 0x39),
  ...characters(0x41, 0x5a),
  ..."-_. ".split(""),
  ...characters(0x21, 0x7e),
  "\n",
  ...characters(0, 0x7f),
];
// A letter, a space, a line break and an astral character: all that `.`, `\s` and `\w` tell apart.
const beyondAscii = [0xe9, 0xa0, 0x2028, 0x1f600];
const spaces = [0xa0, 0x1680, 0x2000, 0x200a, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff];

/** One character from each class that the sets cannot tell apart. Trying these is trying them all. */
export function alphabetOf(sets: readonly RegExp[]): string[] {
  const edges = [0x80, 0xe000, ...spaces, ...sets.flatMap(edgesOf)].flatMap((edge) => [edge, edge + 1]);
  const others = [...new Set([...beyondAscii, ...edges])]
    .filter((code) => code > 0x7f && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff))
    .map((code) => String.fromCodePoint(code));
  return uniqueBy([...new Set(ascii), ...others], (character) =>
    sets.map((set) => Number(set.test(character))).join(""),
  );
}

/** Code points at or just after which membership of a set may change. */
function edgesOf(set: RegExp): number[] {
  const edges: number[] = [];
  visitRegExpAST(parseRegExpLiteral(set), {
    onCharacterEnter: ({ value }) => edges.push(value),
    onCharacterSetEnter: ({ kind, raw }) => {
      if (kind === "property") for (const edge of propertyEdges(raw)) edges.push(edge);
    },
  });
  return edges;
}

const knownEdges = new Map<string, number[]>();

function propertyEdges(property: string): number[] {
  const known = knownEdges.get(property);
  if (known) return known;
  const set = new RegExp(property, "u");
  const edges: number[] = [];
  for (let code = 0x80, wasInside = false; code <= 0x10ffff; code++) {
    const inside = set.test(String.fromCodePoint(code));
    if (inside !== wasInside) edges.push(code);
    wasInside = inside;
  }
  knownEdges.set(property, edges);
  return edges;
}
