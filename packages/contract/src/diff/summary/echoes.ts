import { groupsByKey } from "@capture-schemas/schema-core/internal";
import type { Rated } from "../change.ts";
import { worded } from "./text-edit.ts";
import { withoutEdits } from "./words.ts";

/**
 * A pass's own version of a text usually gets the edits of the catalog's version too. Its change keeps only the
 * others, and if there are none, it takes on the catalog's wording and scope, so that one entry tells of both.
 */
export function withoutEchoedWords(changes: readonly Rated[]): readonly Rated[] {
  if (!changes.some(({ pass, text }) => pass !== undefined && text)) return changes;
  const keyOf = ({ rule, subject, tool, text }: Rated): string =>
    JSON.stringify([rule, subject, tool, text?.name]);
  const general = groupsByKey(
    changes.filter(({ pass, text }) => pass === undefined && text),
    keyOf,
  );
  return changes.map((change) => {
    const { pass, rule, text } = change;
    const isProse = rule === "description-changed" || rule === "instructions-changed";
    const [original] = general.get(keyOf(change)) ?? [];
    if (pass === undefined || !isProse || !text || !original?.text) return change;
    const words = withoutEdits(text.words, original.text.words);
    if (words.every(({ kind }) => kind === "kept"))
      return { ...original, id: change.id, shared: change.shared };
    return { ...change, ...worded({ ...text, words }) };
  });
}
