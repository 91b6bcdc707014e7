import { compareText, groupsByKey } from "@capture-schemas/schema-core/internal";
import { type Aliases, mergeAliases } from "../aliases/published.ts";
import type { ChangeSubject, Rated } from "../change.ts";
import { sentence } from "../clause.ts";
import { entryId } from "../ids.ts";
import { type ChangeLevel, type DiffRule, diffRules } from "../rules.ts";
import { distinct } from "../../schema/sequences.ts";
import { withoutEchoedWords } from "./echoes.ts";
import { statementsOf } from "./joins.ts";
import { passesOf, type Statement, toolsOf } from "./statement.ts";
import { inContext, type WordRun } from "./words.ts";

/** One thing that happened, said once for all the tools that it happened to. */
export type SummaryEntry = {
  /** Accepts all of its changes and no others. For a single change, it is that one's id. */
  readonly id: string;
  readonly level: ChangeLevel;
  readonly rule: DiffRule;
  readonly message: string;
  /** With a `subject`, the names or URIs of those. */
  readonly tools: readonly string[];
  readonly subject?: ChangeSubject;
  /** The ids of the changes that it stands for. */
  readonly ids: readonly string[];
  /** The entries for `withAliases` that would mend it. */
  readonly aliases?: Aliases;
  /** The passes, if it happened only in those. */
  readonly passes?: readonly string[];
  /** The witness of the first change that has one, which is about the first of `tools`. */
  readonly witness?: unknown;
  /** Each edit to text, with the words around it, unless the message says it all. */
  readonly edits?: readonly {
    readonly name: string;
    /** For the description of a parameter or the like, what the message calls that. */
    readonly place?: string;
    /** The tool whose text this is, unless all of `tools` have the same. */
    readonly tool?: string;
    readonly words: readonly WordRun[];
  }[];
  /** Present if it stands for edits to text that it does not show. Its changes have those texts. */
  readonly omitsText?: true;
};

const rank = ({ rule }: Pick<Rated, "rule">): number => diffRules.indexOf(rule);

/** Every change in one entry. */
export function entriesOf(changes: readonly Rated[]): SummaryEntry[] {
  return statementsOf(withoutEchoedWords(changes).toSorted((a, b) => rank(a) - rank(b))).map(entryOf);
}

/** The entries that reports print, with what hurts most first. Respellings get one only if they are all, or are forbidden. */
export function summarise(
  changes: readonly Rated[],
  isForbidden?: (change: Rated) => boolean,
): SummaryEntry[] {
  const tellsOfRespellings =
    changes.every(({ level }) => level === "same") ||
    changes.some((change) => change.level === "same" && isForbidden?.(change));
  return entriesOf(changes)
    .filter(({ level }) => level !== "same" || tellsOfRespellings)
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        b.tools.length - a.tools.length ||
        compareText(a.tools[0] ?? "", b.tools[0] ?? "") ||
        compareText(a.passes?.[0] ?? "", b.passes?.[0] ?? ""),
    );
}

function entryOf(statement: Statement): SummaryEntry {
  const { rows, message, clause, texts } = statement;
  const [{ level, rule, subject }] = rows;
  const proven = rows.find((row) => "witness" in row);
  const aliases = rows.flatMap((row) => (row.aliases ? [row.aliases] : []));
  const passes = passesOf(statement);
  const isTold = !texts?.length || (texts.length === 1 && texts[0]?.toldBy === message);
  const tools =
    subject === "instructions" || subject === "systemPrompt"
      ? []
      : distinct([...(proven ? [proven.tool] : []), ...toolsOf(statement).sort()]);
  return {
    id: entryId(rows),
    level,
    rule,
    message: tools.length > 1 && clause?.subjects ? sentence(clause, clause.subjects) : message,
    tools,
    ...(subject && { subject }),
    ids: rows.map(({ id }) => id),
    ...(passes.every((pass) => pass !== undefined) && { passes }),
    ...(aliases.length > 0 && { aliases: mergeAliases(aliases) }),
    ...(proven && { witness: proven.witness }),
    ...(!isTold && { edits: editsOf(statement, tools.length) }),
    ...(!texts && rows.some(({ text }) => text) && { omitsText: true }),
  };
}

function editsOf({ rows, texts = [] }: Statement, toolCount: number): NonNullable<SummaryEntry["edits"]> {
  const byText = groupsByKey(rows, ({ after }) => after);
  return texts.map(({ name, place, words, row: { tool, before, after } }) => {
    const alike = (byText.get(after) ?? []).filter((row) => row.before === before);
    const isShared = distinct(alike.map((row) => row.tool)).length >= toolCount;
    return { name, ...(place && { place }), ...(!isShared && { tool }), words: inContext(words) };
  });
}
