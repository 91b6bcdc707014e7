import type { JsonSchema, Tool } from "@capture-schemas/schema-core";
import {
  assertCatalog,
  compareText,
  findingId,
  fromPointer,
  groupBy,
  isSchema,
  jsonEqual,
  sortedJson,
  valueAt,
} from "@capture-schemas/schema-core/internal";
import { compareSchemas, type Comparison } from "../diff/compare-schemas.ts";
import { uniqueBy } from "../schema/sequences.ts";
import { createSession } from "../schema/workspace.ts";
import { descriptionAlterations } from "./descriptions.ts";
import { type Placed, schemaAlterations, subjectAt } from "./schema-alterations.ts";
import { sentChangeKinds, sentRules } from "./rules.ts";
import type { Alteration, SentChange } from "./sent-change.ts";

/**
 * Says what the model misses or is wrongly told when an agent sends `sent` for `original`, the worst first.
 * Only the description and the input schema count, and another spelling of the same schema is no change.
 */
export function compareSentTool(original: Tool, sent: Tool): SentChange[] {
  return placedChanges(original, sent).map(({ change }) => change);
}

/** A change, with the name that its message gives to its place, and with what the message says of that place. */
export type PlacedChange = { readonly change: SentChange; readonly subject: string; readonly fact: string };

/** The same changes, together with some that only the whole list of tools shows. */
export function placedChanges(original: Tool, sent: Tool, more: readonly Alteration[] = []): PlacedChange[] {
  assertCatalog({ tools: [original] }, "The original tool's list");
  assertCatalog({ tools: [sent] }, "The sent tool's list");
  const alterations: Placed[] = [
    ...[
      ...more,
      ...descriptionAlterations(
        () => "the description",
        "/description",
        original.description,
        sent.description,
      ),
    ].map((found) => ({ ...found, where: [] })),
    ...inputAlterations(original, sent),
  ];
  // Text that a move accounts for is not reported again as an addition.
  const moves = new Set<unknown>(Object.values(sentRules).map(({ movesTo }) => movesTo));
  const moved = new Set(
    alterations.filter(({ rule }) => moves.has(rule)).map(({ where }) => sortedJson(where)),
  );
  const isMovedText = ({ rule, where }: Placed): boolean =>
    (rule === "description-extended" || rule === "description-added") && moved.has(sortedJson(where));

  const worded = alterations
    .filter((alteration) => !isMovedText(alteration))
    .map(({ say, where, ...rest }) => {
      const subject = subjectAt(where);
      return { ...rest, subject, fact: say(""), message: (sentRules[rest.rule].lead ?? "") + say(subject) };
    });
  const shown = uniqueBy(worded, ({ path, message }) => `${path} ${message}`);
  const tool = original.name;
  return groupBy(shown, ({ rule, path }) => [rule, path])
    .flatMap((atOnePlace) =>
      atOnePlace.map(({ rule, path, subject, fact, message, ...rest }, index) => {
        const values = [original, sent].map((side) => valueAt(side, fromPointer(path)) ?? null);
        const id = findingId(rule, tool, path, values, index);
        const { severity } = sentRules[rule];
        return { change: { id, tool, rule, kind: rule, severity, path, message, ...rest }, subject, fact };
      }),
    )
    .sort(
      ({ change: a }, { change: b }) =>
        sentChangeKinds.indexOf(a.rule) - sentChangeKinds.indexOf(b.rule) || compareText(a.path, b.path),
    );
}

function inputAlterations(original: Tool, sent: Tool): Placed[] {
  const path = "/inputSchema";
  if (jsonEqual(original.inputSchema, sent.inputSchema)) return [];
  // Where a tool has no parameters, some agents fill in an empty object schema and some leave one out.
  const before = isSchema(original.inputSchema) ? original.inputSchema : { type: "object" };
  const against = (after: JsonSchema | boolean): Comparison =>
    compareSchemas(createSession(), before, after, path);
  if (isSchema(sent.inputSchema)) return schemaAlterations(against(sent.inputSchema), original, sent);
  const takesArguments = against({ type: "object", additionalProperties: false }).narrowings.length > 0;
  return takesArguments
    ? [{ rule: "schema-lost", where: [], path, say: () => "the model gets no input schema" }]
    : [];
}
