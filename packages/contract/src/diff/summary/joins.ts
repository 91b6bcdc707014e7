import { distinct, uniqueBy } from "../../schema/sequences.ts";
import type { Rated } from "../change.ts";
import { type Clause, grammar, said, sentence } from "../clause.ts";
import type { DiffRule } from "../rules.ts";
import { listed } from "../wording.ts";
import { likewise, renamedAlike } from "./place-joins.ts";
import {
  applied,
  type Group,
  type Join,
  passesOf,
  rowsIn,
  scopeOf,
  type Statement,
  textsIn,
  type Wording,
} from "./statement.ts";
import { descriptionsOfParameters, editOf, sameChange, samePassage } from "./text-joins.ts";

const clausesIn = (group: Group): Clause[] => group.flatMap(({ clause }) => clause ?? []);
const subjectsIn = (group: Group): string[] => distinct(clausesIn(group).map(({ subject }) => subject));

/** Several views of one edit, of which the first says it all. */
const oneStory: Join = {
  key: (_, { tool, pass, story }) => (story === undefined ? undefined : [tool, pass, story]),
  word: (group) => ({
    message: group[0].message,
    clause: group[0].clause,
    texts: uniqueBy(textsIn(group), editOf),
  }),
};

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
      const all = distinct(inOrder.flatMap(({ complement, items }) => items ?? complement ?? []));
      if (!clause) return { message };
      return said({
        ...clause,
        items: all,
        complement: listed(all, grammar[clause.verb].conjunction ?? "and", Infinity),
      });
    },
  };
}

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
  oneStory,
  folded,
  upgrade,
  complements(({ subjects }) => subjects === undefined),
  sameChange((_, { tool, pass }) => [tool, pass === undefined]),
  sameChange(passesOf),
  // Hints are joined only after their tools are grouped, since each tool has its own mix of them.
  complements(({ subjects }) => subjects !== undefined),
  samePassage,
  descriptionsOfParameters,
  parametersOfTools,
  widenings,
  likewise,
  renamedAlike,
];

/** As few statements as can say all that the changes do. Each keeps its changes in the order given. */
export function statementsOf(changes: readonly Rated[]): Statement[] {
  const each = changes.map((row): Statement => {
    const { message, clause, text } = row;
    return { rows: [row], message, clause, texts: text && [{ ...text, row }] };
  });
  return joins.reduce(applied, each);
}
