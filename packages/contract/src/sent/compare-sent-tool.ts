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
import { type Alteration, type SentChange, sentChangeKinds, severities } from "./sent-change.ts";

/**
 * Says what the model misses or is wrongly told when an agent sends `sent` for `original`, the worst first.
 * Only the description and the input schema count, and another spelling of the same schema is no change.
 */
export function compareSentTool(original: Tool, sent: Tool): SentChange[] {
  return placedChanges(original, sent).map(({ change }) => change);
}

/** A change, with the name that its message gives to its place. */
export type PlacedChange = { readonly change: SentChange; readonly subject: string };

/** The same changes, together with some that only the whole list of tools shows. */
export function placedChanges(original: Tool, sent: Tool, more: readonly Alteration[] = []): PlacedChange[] {
  assertCatalog({ tools: [original] }, "The original tool's list");
  assertCatalog({ tools: [sent] }, "The sent tool's list");
  const alterations: Placed[] = [
    ...[
      ...more,
      ...descriptionAlterations("the description", "/description", original.description, sent.description),
    ].map((found) => ({ ...found, where: [] })),
    ...inputAlterations(original, sent),
  ];
  // Text that a move accounts for is not reported again as an addition.
  const moved = new Set(
    alterations.filter(({ kind }) => kind.endsWith("-moved")).map(({ where }) => sortedJson(where)),
  );
  const isMovedText = ({ kind, where }: Placed): boolean =>
    (kind === "description-extended" || kind === "description-added") && moved.has(sortedJson(where));

  const shown = uniqueBy(alterations, ({ path, message }) => `${path} ${message}`).filter(
    (alteration) => !isMovedText(alteration),
  );
  const tool = original.name;
  return groupBy(shown, ({ kind, path }) => [kind, path])
    .flatMap((atOnePlace) =>
      atOnePlace.map(({ kind, path, where, ...words }, index) => {
        const values = [original, sent].map((side) => valueAt(side, fromPointer(path)) ?? null);
        const id = findingId(kind, tool, path, values, index);
        const change = { id, tool, rule: kind, kind, severity: severities[kind], path, ...words };
        return { change, subject: subjectAt(where) };
      }),
    )
    .sort(
      ({ change: a }, { change: b }) =>
        sentChangeKinds.indexOf(a.kind) - sentChangeKinds.indexOf(b.kind) || compareText(a.path, b.path),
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
    ? [{ kind: "schema-lost", where: [], path, message: "the model gets no input schema" }]
    : [];
}
