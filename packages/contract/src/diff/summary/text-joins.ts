import { compareText, groupsByKey } from "@capture-schemas/schema-core/internal";
import { distinct, memoized, uniqueBy } from "../../schema/sequences.ts";
import type { Rated, TextEdit } from "../change.ts";
import { listed } from "../wording.ts";
import { type Group, type Join, passesOf, rowsIn, scopeOf, type Statement, textsIn } from "./statement.ts";
import { descriptionOf, editPhrase, worded } from "./text-edit.ts";
import { passagesOf, type WordRun } from "./words.ts";

// Shorter passages are shared by chance.
const shortestPassage = 8;
const shortestClause = 40;

/** The words that went and came, without those around them. */
export const editOf = ({ words }: TextEdit): string =>
  JSON.stringify(words.filter(({ kind }) => kind !== "kept"));

// The closing backtick is left out of the order, so that a parameter comes before those inside it.
const placesIn = (group: Group): string[] =>
  distinct(rowsIn(group).flatMap(({ text }) => text?.place ?? [])).sort((a, b) =>
    compareText(a.slice(0, -1), b.slice(0, -1)),
  );

/** What a message calls all the descriptions of a group. It has a `place` if all are those of parameters. */
function nameOf(group: Group): Pick<TextEdit, "name" | "place"> {
  const others = distinct(rowsIn(group).flatMap(({ text }) => (text && !text.place ? text.name : [])));
  const places = listed(placesIn(group), "and");
  const name = listed([...others, ...(places ? [descriptionOf(places)] : [])], "and");
  return { name, place: others.length === 0 ? places : undefined };
}

/** The same change, wherever it is made. For a description, that is the same words going and coming. */
export function sameChange(scope: (statement: Statement, first: Rated) => unknown): Join {
  return {
    key: (statement, first) => {
      const text = first.rule === "description-changed" ? statement.texts?.[0] : undefined;
      return [first.rule, scope(statement, first), text ? editOf(text) : statement.message];
    },
    word: (group) => {
      const [{ message, clause }] = group;
      const texts = uniqueBy(textsIn(group), editOf);
      const [text] = texts;
      if (!text || group.every((statement) => statement.message === message))
        return { message, clause, texts };
      const joined = worded({ ...text, ...nameOf(group) });
      return { message: joined.message, texts: [joined.text] };
    },
  };
}

function passagesIn({ rows: [{ rule }], texts: [text] = [] }: Statement): Map<string, WordRun[]> {
  const passages = rule === "description-changed" && text ? passagesOf(text.words) : [];
  const isTelling = (runs: readonly WordRun[]): boolean =>
    runs.some((run) => run.text.length >= shortestPassage && run.text.includes(" "));
  const all = [...passages.filter(isTelling), ...passages.flat().flatMap(longClausesOf)];
  return new Map(all.map((runs) => [JSON.stringify(runs), runs]));
}

/** A note that is pasted into several descriptions is often adapted at one end, so its clauses count on their own. */
function longClausesOf({ kind, text }: WordRun): WordRun[][] {
  return text
    .split(/(?<=[.;!?]) /)
    .filter((clause) => clause.length >= shortestClause)
    .map((clause) => [{ kind, text: clause }]);
}

const usesOfPassages = memoized((all: readonly Statement[]) =>
  groupsByKey(
    all.flatMap((statement) => [...passagesIn(statement).keys()]),
    (passage) => passage,
  ),
);

/** One passage that several descriptions gained, lost or replaced, though some have other edits too. */
export const samePassage: Join = {
  key: (statement, _, all) => {
    const uses = (passage: string): number => usesOfPassages(all).get(passage)?.length ?? 0;
    const [commonest] = [...passagesIn(statement).keys()].sort(
      (a, b) => uses(b) - uses(a) || compareText(a, b),
    );
    return commonest === undefined ? undefined : [commonest, passesOf(statement)];
  },
  word: (group) => {
    const [own, ...others] = group.map(passagesIn);
    const [, shared = []] = [...(own ?? [])].find(([key]) => others.every((other) => other.has(key))) ?? [];
    return {
      message: `${nameOf(group).name} ${editPhrase(shared)}, among other edits`,
      texts: textsIn(group),
    };
  },
};

export const descriptionsOfParameters: Join = {
  key: (statement, { rule }) =>
    rule === "description-changed" && statement.texts?.length === 1 && statement.texts[0]?.place
      ? scopeOf(statement)
      : undefined,
  word: (group) => ({
    message: `the descriptions of ${listed(placesIn(group), "and")} changed`,
    texts: textsIn(group),
  }),
};
