import { compareText, groupBy } from "@capture-schemas/schema-core/internal";
import type { Rated, TextEdit } from "../change.ts";
import { type Clause, grammar, said, sentence } from "../clause.ts";
import type { DiffRule } from "../rules.ts";
import { distinct, uniqueBy } from "../../schema/sequences.ts";
import { listed } from "../wording.ts";
import { descriptionOf, editPhrase } from "./text-edit.ts";

/** What is said of some changes. */
type Wording = {
  readonly message: string;
  readonly clause?: Clause | undefined;
  /** The edits to text that go with the message, each with the change that it is taken from. */
  readonly texts?: readonly (TextEdit & { readonly row: Rated })[] | undefined;
};

/** Changes that one message tells of. */
export type Statement = Wording & { readonly rows: readonly [Rated, ...Rated[]] };

type Group = readonly [Statement, ...Statement[]];

/** One way to make several statements at once. Those with the same key are joined; one with no key is left. */
type Join = {
  readonly key: (statement: Statement, first: Rated) => unknown[] | undefined;
  readonly word: (group: Group) => Wording;
  readonly atLeast?: number;
};

export const toolsOf = ({ rows }: Statement): string[] => distinct(rows.map(({ tool }) => tool));
export const passesOf = ({ rows }: Statement): (string | undefined)[] =>
  distinct(rows.map(({ pass }) => pass));
const scopeOf = (statement: Statement): unknown[] => [toolsOf(statement).sort(), passesOf(statement)];
const rowsIn = (group: Group): Rated[] => group.flatMap(({ rows }) => rows);
const textsIn = (group: Group): NonNullable<Wording["texts"]> => group.flatMap(({ texts }) => texts ?? []);
const clausesIn = (group: Group): Clause[] => group.flatMap(({ clause }) => clause ?? []);
const subjectsIn = (group: Group): string[] => distinct(clausesIn(group).map(({ subject }) => subject));
// The closing backtick is left out of the order, so that a parameter comes before those inside it.
const placesIn = (group: Group): string[] =>
  distinct(rowsIn(group).flatMap(({ text }) => text?.place ?? [])).sort((a, b) =>
    compareText(a.slice(0, -1), b.slice(0, -1)),
  );

function openness(group: Group): string {
  const verbs = new Set(rowsIn(group).map(({ clause }) => clause?.verb));
  const ways = (["more", "less"] as const).filter((way) =>
    verbs.has(`is now ${way} open to undeclared properties`),
  );
  return `objects are now ${ways.join(" or ")} open to undeclared properties`;
}

/** Rules whose changes come in bulk, as with an upgrade of an SDK, and get one entry whatever their details. */
const folds: Partial<Record<DiffRule, (group: Group) => string>> = {
  respelled: () => "the definition is written differently and means the same",
  "title-changed": (group) =>
    `display titles ${rowsIn(group).every(({ before }) => before === undefined) ? "were added" : "changed"}`,
  "additional-properties-changed": openness,
};

const folded: Join = {
  key: (_, { rule }) => (rule in folds ? [rule] : undefined),
  word: (group) => {
    const [{ message, rows, texts }] = group;
    const isUniform = rowsIn(group).every((row) => row.message === message && row.after === rows[0].after);
    return isUniform ? { message, texts } : { message: folds[rows[0].rule]?.(group) ?? message };
  },
};

/** An upgrade of an SDK usually brings both. */
const upgrade: Join = {
  key: (_, { rule }) => (rule === "additional-properties-changed" || rule === "respelled" ? [] : undefined),
  word: (group) => ({ message: `definitions are written differently, and some ${openness(group)}` }),
};

/** Several things that one verb says of one subject, such as a parameter's bounds or a tool's hints. */
function complements(isAbout: (clause: Clause) => boolean): Join {
  return {
    key: (statement, { level }) => {
      const { clause } = statement;
      if (!clause || !grammar[clause.verb].conjunction || !isAbout(clause)) return undefined;
      return [level, clause.subject, clause.qualifier, clause.verb, ...scopeOf(statement)];
    },
    word: (group) => {
      const [{ clause, message }] = group;
      const inOrder = clausesIn(group).sort((a, b) => Number(!!a.isUpperLimit) - Number(!!b.isUpperLimit));
      const all = distinct(inOrder.flatMap(({ complement }) => complement ?? []));
      if (!clause) return { message };
      return said({
        ...clause,
        complement: listed(all, grammar[clause.verb].conjunction ?? "and", Infinity),
      });
    },
  };
}

const editOf = ({ words }: TextEdit): string => JSON.stringify(words.filter(({ kind }) => kind !== "kept"));

/** The same change, wherever it is made. For a description, that is the same words going and coming. */
function sameChange(scope: (statement: Statement, first: Rated) => unknown): Join {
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
      const others = distinct(rowsIn(group).flatMap(({ text }) => (text && !text.place ? text.name : [])));
      const places = listed(placesIn(group), "and");
      const name = listed([...others, ...(places ? [descriptionOf(places)] : [])], "and");
      const place = others.length === 0 ? places : undefined;
      return { message: `${name} ${editPhrase(text.words)}`, texts: [{ ...text, name, place }] };
    },
  };
}

const descriptionsOfParameters: Join = {
  key: (statement, { rule }) =>
    rule === "description-changed" && statement.texts?.[0]?.place ? scopeOf(statement) : undefined,
  word: (group) => ({
    message: `the descriptions of ${listed(placesIn(group), "and")} changed`,
    texts: textsIn(group),
  }),
};

/** One clause with the subjects of all. */
function ofAll(group: Group, subjects: (names: string[]) => string, ending = ""): Wording {
  const [{ clause, message }] = group;
  return { message: clause ? sentence(clause, subjects(subjectsIn(group))) + ending : message };
}

/** One thing that happened to several parameters. A change with a witness has no such clause, and stays apart. */
const parametersOfTools: Join = {
  key: (statement, { rule }) => {
    const { clause } = statement;
    if (!clause || clause.subjects || !grammar[clause.verb].plural) return undefined;
    return [rule, clause.qualifier, clause.verb, ...scopeOf(statement)];
  },
  word: (group) => ({ ...ofAll(group, (names) => listed(names, "and", Infinity)), texts: textsIn(group) }),
};

/** A generator that widens one parameter tends to widen dozens. */
const widenings: Join = {
  key: (statement, { level }) => {
    const { verb, qualifier, complement } = statement.clause ?? {};
    const isWidening = level === "safe" && (verb === "may now be" || verb === "can now be");
    return isWidening ? [qualifier, verb, complement, passesOf(statement)] : undefined;
  },
  word: (group) => ofAll(group, () => "some parameters", `: ${listed(subjectsIn(group), "and")}`),
  atLeast: 4,
};

const joins: readonly Join[] = [
  folded,
  upgrade,
  complements(({ subjects }) => subjects === undefined),
  sameChange((_, { tool, pass }) => [tool, pass === undefined]),
  sameChange(passesOf),
  // Hints wait until their tools are gathered, since each tool has its own mix of them.
  complements(({ subjects }) => subjects !== undefined),
  descriptionsOfParameters,
  parametersOfTools,
  widenings,
];

/** As few statements as can say all that the changes do. Each keeps its changes in the order given. */
export function statementsOf(changes: readonly Rated[]): Statement[] {
  const each = changes.map((row): Statement => {
    const { message, clause, text } = row;
    return { rows: [row], message, clause, texts: text && [{ ...text, row }] };
  });
  return joins.reduce(applied, each);
}

function applied(statements: Statement[], { key, word, atLeast = 2 }: Join): Statement[] {
  let unkeyed = 0;
  return groupBy(statements, (statement) => {
    const [first] = statement.rows;
    return [first.subject, key(statement, first) ?? unkeyed++];
  }).flatMap((group): Statement[] => {
    if (group.length < atLeast) return group;
    return [{ rows: [group[0].rows[0], ...rowsIn(group).slice(1)], ...word(group) }];
  });
}
