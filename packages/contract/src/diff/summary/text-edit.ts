import { plural, sortedJson } from "@capture-schemas/schema-core/internal";
import type { Finding, TextEdit } from "../change.ts";
import { wordDiff, type WordRun, wordsOf } from "./words.ts";

const longestValue = 80;
const shortText = 40;
const longestReplacement = 100;
const longestAddition = 400;

export type ValueEdit = Pick<Finding, "message" | "values" | "before" | "after" | "text">;

export const descriptionOf = (place: string): string => `the description of ${place}`;

/** How a value came, went or changed, in a message that starts with `name`. A long value is compared as text. */
export function valueEdit(name: string, old: unknown, next: unknown, place?: string): ValueEdit {
  const values = [old, next];
  const isText = values.every((value) => value === undefined || typeof value === "string");
  const [from, to] = values.map((value) => sortedJson(value));
  const whole = `${name} ${old === undefined ? `was added: ${to}` : next === undefined ? `was removed (it was ${from})` : `changed from ${from} to ${to}`}`;
  const length = Math.max(from?.length ?? 0, to?.length ?? 0);
  if (!isText && length <= longestValue) return { message: whole, values };

  const [before, after] = values.map((value) =>
    value === undefined || (isText && typeof value === "string") ? value : sortedJson(value, 1),
  );
  const text = { name, place, words: wordDiff(before ?? "", after ?? "") };
  const isWhole = length <= (values.includes(undefined) ? longestAddition : shortText);
  return {
    ...(isWhole ? { message: whole, text: { ...text, toldBy: whole } } : worded(text)),
    values,
    ...(before !== undefined && { before }),
    ...(after !== undefined && { after }),
  };
}

/** The message for an edit to text, which quotes or counts its words. */
export function worded<T extends TextEdit>(text: T): { message: string; text: T } {
  const message = `${text.name} ${editPhrase(text.words)}`;
  return { message, text: { ...text, toldBy: needsNoContext(text.words) ? message : undefined } };
}

/** Whether all that came or went is one passage that is short enough to quote and reads as a sentence. */
function needsNoContext(words: readonly WordRun[]): boolean {
  const [edit, ...others] = words.filter(({ kind }) => kind !== "kept");
  if (!edit) return true;
  const isSentence = /^\p{Lu}/u.test(edit.text) && (words.length === 2 || /[.!?]$/.test(edit.text));
  return others.length === 0 && edit.text.length <= longestAddition && isSentence;
}

/** What happened to a text's words, to follow its name. It quotes them whole, or else counts them. */
export function editPhrase(words: readonly WordRun[]): string {
  const edits = words.flatMap(({ kind, text }, index) => {
    const [previous, following] = [words[index - 1], words[index + 1]];
    if (kind === "removed") return following?.kind === "added" ? [] : `lost ${sortedJson(text)}`;
    if (kind === "kept") return [];
    return previous?.kind === "removed"
      ? `has ${sortedJson(text)} in place of ${sortedJson(previous.text)}`
      : `gained ${sortedJson(text)}`;
  });
  if (edits.length === 0) return "changed only in white space";
  const changed = words.filter(({ kind }) => kind !== "kept");
  const length = changed.reduce((sum, { text }) => sum + text.length, 0);
  if (edits.length <= 2 && length <= (changed.length === 1 ? longestAddition : longestReplacement))
    return edits.join(", and ");
  const counts = (["added", "removed"] as const).flatMap((kind) => {
    const { length: count } = changed.flatMap((run) => (run.kind === kind ? wordsOf(run.text) : []));
    return count > 0 ? `${kind === "added" ? "gained" : "lost"} ${plural(count, "word")}` : [];
  });
  return counts.join(" and ");
}
