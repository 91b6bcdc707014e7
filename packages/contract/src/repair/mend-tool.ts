import type { JsonSchema, Tool } from "@capture-schemas/schema-core";
import { isJsonObject, toPointer } from "@capture-schemas/schema-core/internal";
import { uniqueBy } from "../schema/sequences.ts";
import { express } from "./calls/express.ts";
import { restore, restoreUnchanged } from "./calls/restore.ts";
import { type Objection, passes, toolTaking } from "./probe.ts";
import type { Profile } from "./profile.ts";
import { isOverBudget, type Rewrite, rewrite } from "./rewrite.ts";
import { withRepeatsShared } from "./repeats.ts";
import { withSentences } from "./sentences.ts";
import { droppedDialect, readDocument } from "./source/read.ts";
import { asSource, type Document } from "./source/source.ts";
import { mendField, withoutBadHeaders } from "./tool-fields.ts";
import { mendOutput } from "./output.ts";
import type { Change, ToolRepair } from "./tool-repair.ts";

/** Mends what was found in one tool, and gives it the name that its catalog has chosen. */
export function mendTool(
  original: Tool,
  name: string,
  found: readonly Objection[],
  profile: Profile,
): Omit<ToolRepair, "findings"> {
  const changes: Change[] = [];
  const within = (field: string): Objection[] => found.filter(({ path }) => path[0] === field);
  let tool = original;
  if (name !== original.name) {
    tool = { ...tool, name };
    changes.push({
      rule: within("name")[0]?.rule ?? "",
      path: ["name"],
      message: `Renamed the tool to "${name}".`,
    });
  }
  const inFields = found.filter(
    ({ path: [field] }) =>
      field !== "name" &&
      field !== "inputSchema" &&
      (field !== "outputSchema" || !isJsonObject(original.outputSchema)),
  );
  // From the end, so that dropping an item of a list moves none that is still to come.
  for (const objection of uniqueBy(inFields, ({ path }) => toPointer(path)).reverse())
    tool = mendField(tool, objection, changes);
  if (within("outputSchema").length > 0 && tool.outputSchema)
    tool = mendOutput(tool, within("outputSchema"), changes);

  const input = rewriteInput(original, within("inputSchema"), profile, changes);
  if (input) tool = withoutBadHeaders(withInput(tool, input, profile), original, changes);

  let unchanged: Document | undefined;
  const steps = changes.map(({ rule, path, message, lossy = false }) => ({
    tool: original.name,
    rule,
    path: toPointer(path),
    message,
    lossy,
  }));
  return {
    original,
    tool: steps.length === 0 ? original : tool,
    steps: uniqueBy(steps, ({ path, message }) => `${path} ${message}`),
    express: (args = {}) => (input ? express(input.shape, args, input) : args),
    restore(args, options = {}) {
      const given = args ?? {};
      const restored = input
        ? restore(tool, input, given, options)
        : restoreUnchanged(
            name,
            (unchanged ??= readDocument(asSource(original.inputSchema), "inputSchema")),
            given,
            options,
          );
      return options.validate === false && restored === given ? args : restored;
    },
  };
}

function rewriteInput(
  { inputSchema }: Tool,
  [first]: readonly Objection[],
  profile: Profile,
  changes: Change[],
): Rewrite | undefined {
  if (!first) return undefined;
  const path = ["inputSchema"];
  const schema: JsonSchema = isJsonObject(inputSchema) ? inputSchema : { type: "object", properties: {} };
  try {
    const document = readDocument(schema, "inputSchema");
    let result = rewrite(document, profile, first.rule);
    const shared = withRepeatsShared(result.schema, profile);
    if (shared) {
      const change = {
        rule: "schema-size",
        path,
        message: "Wrote each repeated part once, as a definition.",
      };
      result = { ...result, schema: shared, changes: [...result.changes, change] };
    }
    const own: Change[] = [];
    if (schema !== inputSchema) {
      const isLost = inputSchema !== undefined && inputSchema !== null;
      own.push({
        rule: first.rule,
        path,
        message: "Gave the tool an input schema without parameters.",
        lossy: isLost,
      });
    }
    if (schema.$schema !== undefined) {
      const rule = profile.keyword("object", "$schema", schema.$schema, true) ?? "dialect";
      own.push({ rule, path: [...path, "$schema"], message: droppedDialect });
    }
    const ofRule = profile.requirements.filter(({ check }) => check.rule === first.rule);
    // A rewrite with no step to report is kept only if it meets the objection.
    if (document.changes.length + result.changes.length === 0 && !passes(ofRule, toolTaking(result.schema)))
      return undefined;
    own.push(...document.changes, ...result.changes);
    changes.push(
      ...(own.length > 0 ? own : [{ rule: first.rule, path: first.path, message: "Respelled the schema." }]),
    );
    return result;
  } catch (error) {
    // The tool stays as it was, and its findings remain.
    if (isOverBudget(error)) return undefined;
    throw error;
  }
}

/** Some agents send only the root's properties, so its rules go into the tool's description while that has room. */
function withInput(tool: Tool, { schema, told }: Rewrite, { requirements }: Profile): Tool {
  if (told.length === 0) return { ...tool, inputSchema: schema };
  const description = withSentences(
    typeof tool.description === "string" ? tool.description : undefined,
    told,
  );
  const lengths = requirements.filter(({ check }) => check.rule === "description-length");
  if (passes(lengths, { name: tool.name, description })) return { ...tool, description, inputSchema: schema };
  return {
    ...tool,
    inputSchema: { ...schema, description: withSentences(asSource(schema).description, told) },
  };
}
