import type { Catalog, JsonSchema, Tool } from "@capture-schemas/schema-core";
import type { Path } from "@capture-schemas/schema-core/internal";
import type { ToolUnderLint } from "../lint/check.ts";
import type { ChosenRequirement } from "../lint/options.ts";
import { isMended } from "../lint/rules.ts";
import { schemaNodes } from "../lint/schema/nodes.ts";

export type Objection = {
  readonly rule: string;
  readonly path: Path;
  readonly message: string;
  /** The keywords concerned, for a rule that reports several at once. */
  readonly values?: readonly unknown[] | undefined;
};

const noCatalog: Catalog = { tools: [] };

/** What the requirements find in one tool. Each check runs only when the caller asks for more. */
export function* objections(
  requirements: readonly ChosenRequirement[],
  tool: Tool,
  catalog: Catalog = noCatalog,
): Generator<Objection> {
  const subject = subjectOf(tool, catalog);
  for (const { check } of requirements) {
    if (!("inTool" in check)) continue;
    for (const problem of check.inTool(subject)) yield { rule: check.rule, ...problem };
  }
}

/** What repair has to mend in a tool. One objection to the input is enough, since all of it is then rewritten. */
export function thingsToMend(
  requirements: readonly ChosenRequirement[],
  tool: Tool,
  catalog: Catalog,
): Objection[] {
  const found: Objection[] = [];
  let subject = subjectOf(tool, catalog);
  for (const { check, severity } of requirements) {
    if (!("inTool" in check) || !isMended({ rule: check.rule, severity })) continue;
    for (const { path, message } of check.inTool(subject)) {
      found.push({ rule: check.rule, path, message });
      // An object that is closed and empty on purpose stays so.
      if (path[0] === "inputSchema" && check.rule !== "empty-object") subject = { ...subject, input: [] };
    }
  }
  return found;
}

function subjectOf(tool: Tool, catalog: Catalog): ToolUnderLint {
  const input = schemaNodes(tool.inputSchema, "inputSchema");
  return { tool, catalog, input, output: schemaNodes(tool.outputSchema, "outputSchema") };
}

/** Whether the requirements find nothing in a tool. */
export function passes(requirements: readonly ChosenRequirement[], tool: Tool, catalog?: Catalog): boolean {
  return requirements.length === 0 || objections(requirements, tool, catalog).next().done === true;
}

/** A tool with this input and nothing else to object to. */
export function toolTaking(inputSchema: JsonSchema): Tool {
  return { name: "probe", description: "A probe.", inputSchema };
}

export function objectOf(properties: Readonly<Record<string, unknown>>): JsonSchema {
  return { type: "object", properties, required: Object.keys(properties) };
}
