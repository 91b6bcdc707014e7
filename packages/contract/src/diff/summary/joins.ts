import { groupsByKey } from "@capture-schemas/schema-core/internal";
import { distinct, uniqueBy } from "../../schema/sequences.ts";
import type { Rated } from "../change.ts";
import { type Clause, grammar, said, sentence } from "../clause.ts";
import { type DiffRule, diffRule } from "../rules.ts";
import { listed, nameAt, placeName, quoted } from "../wording.ts";
import {
  applied,
  type Group,
  type Join,
  passesOf,
  rowsIn,
  scopeOf,
  type Statement,
  textsIn,
  toolsOf,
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

const placeOf = ({ where = [] }: Rated): string => placeName(where, "the top level");

/** One edit at several places, as to a schema that a server uses under several names or at several depths. */
const likewise: Join = {
  key: (statement, { rule, level, where, path, subject, property, text }) => {
    const rows = statement.rows.filter((row) => row.level === level);
    if (subject || !where || diffRule(rule).routine || diffRule(rule).undecided || (text && !property))
      return undefined;
    if (rule === "parameter-added" || distinct(rows.map(placeOf)).length > 1) return undefined;
    const edits = distinct(
      rows.map((row) => JSON.stringify([row.rule, row.edit ?? row.values, row.property?.edit])),
    ).sort();
    // Only a constraint's values tell that it is the same edit. Any other must be to a property of the same name.
    const name = property || level === "review" ? nameAt(where) : undefined;
    return [path.split("/", 2)[1], edits, name, passesOf(statement)];
  },
  word: (group) => {
    // "Is gone" is true also where no call is rejected for it.
    const lead = group.find(({ rows }) => rows.some((row) => "witness" in row)) ?? group[0];
    const toolCount = distinct(group.flatMap(toolsOf)).length;
    const places = groupsByKey(
      group.flatMap(({ rows }) => rows.filter(({ level }) => level === rows[0].level)),
      placeOf,
    );
    places.delete(placeOf(lead.rows[0]));
    const others = Array.from(places, ([place, rows]) => {
      const tools = distinct(rows.map(({ tool }) => quoted(tool)));
      return tools.length < toolCount ? `${place} in ${listed(tools, "and")}` : place;
    });
    const message = [lead.message, ...(others.length > 0 ? [`likewise ${others.join("; ")}`] : [])].join(
      "; ",
    );
    return { message, texts: uniqueBy(textsIn(group), editOf) };
  },
};

const joins: readonly Join[] = [
  oneStory,
  folded,
  upgrade,
  complements(({ subjects }) => subjects === undefined),
  sameChange((_, { tool, pass }) => [tool, pass === undefined]),
  sameChange(passesOf),
  // Hints wait until their tools are gathered, since each tool has its own mix of them.
  complements(({ subjects }) => subjects !== undefined),
  samePassage,
  descriptionsOfParameters,
  parametersOfTools,
  widenings,
  likewise,
];

/** As few statements as can say all that the changes do. Each keeps its changes in the order given. */
export function statementsOf(changes: readonly Rated[]): Statement[] {
  const each = changes.map((row): Statement => {
    const { message, clause, text } = row;
    return { rows: [row], message, clause, texts: text && [{ ...text, row }] };
  });
  return joins.reduce(applied, each);
}
