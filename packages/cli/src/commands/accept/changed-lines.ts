import { diffArrays, diffWords } from "diff";
import { type Passage, passagesOf } from "./passages.ts";

/** In a line longer than this, a reader would not find a small edit. */
const longLine = 120;
/** Comparing takes the square of the edits. Past this many, the old and the new text are simply both shown. */
const maxEditLength = 1000;

/**
 * Each passage of a definition that is new, changed or gone, in full. Every line starts with `+`, `-` or a space.
 * Marks within a line would not do, since a text could hold them itself and so pass for one that was removed.
 */
export function changedLines(
  before: unknown,
  after: unknown,
  name: string,
): { listing: string[]; newWords: string[] } {
  // The heading has the name already.
  const isNews = ({ lines }: Passage): boolean => lines.join("\n") !== `name: ${name}`;
  const [olds, news] = [passagesOf(before).filter(isNews), passagesOf(after).filter(isNews)];
  const without = (these: Passage[], those: Passage[]): Passage[] => {
    const known = new Set(those.map(({ lines }) => lines.join("\n")));
    return these.filter(({ lines }) => !known.has(lines.join("\n")));
  };
  const gone = without(olds, news);
  const newWords: string[] = [];
  const listing = without(news, olds).flatMap(({ label, lines }) => {
    const index = gone.findIndex((each) => each.label === label);
    const old = index < 0 ? undefined : gone.splice(index, 1)[0]?.lines;
    const runs = old && diffArrays([...old], [...lines], { maxEditLength });
    if (!runs) return [...marked("-", old ?? []), ...marked("+", lines)];
    for (const [at, { added, value }] of runs.entries())
      if (added && runs[at - 1]?.removed) newWords.push(...addedWords(runs[at - 1]?.value ?? [], value));
    return runs.flatMap(({ added, removed, value }) => marked(added ? "+" : removed ? "-" : " ", value));
  });
  return { listing: [...listing, ...gone.flatMap(({ lines }) => marked("-", lines))], newWords };
}

function marked(mark: string, lines: readonly string[]): string[] {
  return lines.map((line) => `${mark} ${line}`);
}

/** The words that a small edit put into a long line. */
function addedWords(before: readonly string[], after: readonly string[]): string[] {
  const [was = "", is = ""] = [before, after].map((lines) => lines.slice(0, before.length).join(" "));
  const runs = (is.length > longLine && diffWords(was, is, { maxEditLength })) || [];
  const words = runs.filter(({ added }) => added).map(({ value }) => value.trim());
  return words.length <= 3 && words.join("").length < is.length / 2 ? words : [];
}
