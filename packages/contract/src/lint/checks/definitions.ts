import { estimateTokens, plural } from "@capture-schemas/schema-core/internal";
import type { ToolCheck } from "../check.ts";
import { isApplied, traverse } from "../schema/graph.ts";
import type { SchemaNode } from "../schema/nodes.ts";
import { quoteAll } from "../wording.ts";

/** The definitions that the root does not reach, not even in part. */
export function unusedDefinitions(input: readonly SchemaNode[]): SchemaNode[] {
  const definitions = input.filter(({ keyword = "" }) => !isApplied(keyword));
  // A dynamic reference may lead to any definition.
  const isDynamic = ({ schema }: SchemaNode): boolean =>
    (schema.$dynamicRef ?? schema.$recursiveRef) !== undefined;
  if (definitions.length === 0 || input.some(isDynamic)) return [];
  const used = new Set(traverse(input.slice(0, 1), isApplied).order);
  const isUsed = (node: SchemaNode): boolean => used.has(node) || node.children.some(isUsed);
  return definitions.filter((definition) => !isUsed(definition));
}

export const usedDefinitions: ToolCheck = {
  rule: "unused-definition",
  expects: "The root reaches every definition",
  *inTool({ input }) {
    const unused = unusedDefinitions(input);
    if (!unused[0]) return;
    const names = unused.map(({ path }) => String(path.at(-1)));
    const inputSchema = Object.fromEntries(unused.map(({ schema }, index) => [names[index], schema]));
    const cost = plural(estimateTokens({ name: "", inputSchema }), "token");
    yield {
      path: unused[0].path.slice(0, -1),
      message: `Nothing uses ${quoteAll(names)}, which ${names.length > 1 ? "cost" : "costs"} about ${cost} in every request.`,
      remedy: "Give each tool only the definitions that it refers to.",
      values: names,
    };
  },
};
