import { groupBy } from "@capture-schemas/schema-core/internal";
import { distinct } from "../../schema/sequences.ts";
import type { Rated, TextEdit } from "../change.ts";
import type { Clause } from "../clause.ts";

/** An edit to text, with the change that it is taken from. */
export type Quote = TextEdit & { readonly row: Rated };

/** What is said of some changes. */
export type Wording = {
  readonly message: string;
  readonly clause?: Clause | undefined;
  readonly texts?: readonly Quote[] | undefined;
};

/** Changes that one message tells of, the worst first. */
export type Statement = Wording & { readonly rows: readonly [Rated, ...Rated[]] };

export type Group = readonly [Statement, ...Statement[]];

/** One way to make several statements at once. Those with the same key are joined; one with no key is left. */
export type Join = {
  readonly key: (statement: Statement, first: Rated, all: readonly Statement[]) => unknown[] | undefined;
  readonly word: (group: Group) => Wording;
  readonly atLeast?: number;
};

export const toolsOf = ({ rows }: Statement): string[] => distinct(rows.map(({ tool }) => tool));
export const passesOf = ({ rows }: Statement): (string | undefined)[] =>
  distinct(rows.map(({ pass }) => pass));
export const scopeOf = (statement: Statement): unknown[] => [toolsOf(statement).sort(), passesOf(statement)];
export const rowsIn = (group: Group): Rated[] => group.flatMap(({ rows }) => rows);
export const textsIn = (group: Group): Quote[] => group.flatMap(({ texts }) => texts ?? []);

export function applied(statements: Statement[], { key, word, atLeast = 2 }: Join): Statement[] {
  let unkeyed = 0;
  return groupBy(statements, (statement) => {
    const [first] = statement.rows;
    return [first.subject, key(statement, first, statements) ?? unkeyed++];
  }).flatMap((group): Statement[] => {
    if (group.length < atLeast) return group;
    return [{ rows: [group[0].rows[0], ...rowsIn(group).slice(1)], ...word(group) }];
  });
}
