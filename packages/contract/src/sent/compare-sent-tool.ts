import type { Tool } from "@capture-schemas/schema-core";
import {
  assertCatalog,
  compareText,
  isSchema,
  jsonEqual,
  sortedJson,
} from "@capture-schemas/schema-core/internal";
import { compareSchemas } from "../diff/compare-schemas.ts";
import { uniqueBy } from "../diff/sequences.ts";
import { createSession } from "../diff/workspace.ts";
import { descriptionAlterations } from "./descriptions.ts";
import { type Placed, schemaAlterations } from "./schema-alterations.ts";
import { type SentChange, severities } from "./sent-change.ts";

const worstFirst = Object.keys(severities);

/**
 * Says what the model misses or is wrongly told when an agent sends `sent` for `original`, the worst first.
 * Only the description and the input schema count, and another spelling of the same schema is no change.
 */
export function compareSentTool(original: Tool, sent: Tool): SentChange[] {
  assertCatalog({ tools: [original] }, "The original tool's list");
  assertCatalog({ tools: [sent] }, "The sent tool's list");
  const alterations: Placed[] = [
    ...descriptionAlterations("the description", "/description", original.description, sent.description).map(
      (found) => ({ ...found, where: [] }),
    ),
    ...inputAlterations(original, sent),
  ];
  // Text that a move accounts for is not reported again as an addition.
  const moved = new Set(
    alterations.filter(({ kind }) => kind.endsWith("-moved")).map(({ where }) => sortedJson(where)),
  );
  const isMovedText = ({ kind, where }: Placed): boolean =>
    (kind === "description-extended" || kind === "description-added") && moved.has(sortedJson(where));

  return uniqueBy(alterations, ({ path, message }) => `${path} ${message}`)
    .filter((alteration) => !isMovedText(alteration))
    .map(({ kind, path, message }) => ({ kind, severity: severities[kind], path, message }))
    .sort((a, b) => worstFirst.indexOf(a.kind) - worstFirst.indexOf(b.kind) || compareText(a.path, b.path));
}

function inputAlterations(original: Tool, sent: Tool): Placed[] {
  const path = "/inputSchema";
  if (jsonEqual(original.inputSchema, sent.inputSchema)) return [];
  if (isSchema(original.inputSchema) && !isSchema(sent.inputSchema)) {
    return [{ kind: "schema-lost", where: [], path, message: "the model gets no input schema" }];
  }
  // An agent fills in an empty object schema where a tool has none.
  const [before, after] = [original, sent].map(({ inputSchema }) =>
    isSchema(inputSchema) ? inputSchema : undefined,
  );
  const comparison = compareSchemas(
    createSession(),
    before ?? { type: "object" },
    after ?? { type: "object" },
    path,
  );
  return schemaAlterations(comparison, original, sent);
}
