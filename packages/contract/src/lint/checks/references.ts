import { nodeCheck, type Problem, type ToolCheck } from "../check.ts";
import { isApplied, traverse } from "../schema/graph.ts";
import type { SchemaNode } from "../schema/nodes.ts";
import { quote } from "../wording.ts";

function atRef({ schema, path }: SchemaNode, fault: string, remedy: string): Problem {
  return { path: [...path, "$ref"], message: `The reference ${quote(schema.$ref)} ${fault}.`, remedy };
}

function brokenRef({ schema: { $ref }, target }: SchemaNode): "dangling" | "external" | undefined {
  if (typeof $ref !== "string" || target !== undefined) return undefined;
  return /^[^#]/.test($ref) ? "external" : "dangling";
}

export const resolvableRefs: ToolCheck = nodeCheck(
  "dangling-ref",
  "Each local reference leads to a schema",
  (node) =>
    brokenRef(node) === "dangling"
      ? [atRef(node, "leads to no schema", 'Correct it, or add the definition to this schema\'s "$defs".')]
      : [],
);

export const localRefs: ToolCheck = nodeCheck("external-ref", "Only local references", (node) =>
  brokenRef(node) === "external"
    ? [
        atRef(
          node,
          "leads outside the schema and will not be fetched",
          'Copy its target into "$defs" and refer to that.',
        ),
      ]
    : [],
);

/** Keywords whose schemas apply to the same value as their parent does. */
const inPlace = new Set([
  "allOf",
  "anyOf",
  "oneOf",
  "not",
  "if",
  "then",
  "else",
  "dependentSchemas",
  "dependencies",
]);

export const noRefLoops: ToolCheck = {
  rule: "ref-loop",
  expects: "A reference returns to itself only by way of a property or an item",
  *inTool({ input }) {
    const referrers = input.filter(({ target }) => target !== undefined);
    for (const node of traverse(referrers, (keyword) => inPlace.has(keyword)).cycles) {
      yield atRef(
        node,
        "leads back to itself, so validation would never end",
        "Point it at the schema that was meant.",
      );
    }
  },
};

export const noRecursion: ToolCheck = {
  rule: "recursive-schema",
  expects: "No schema contains itself, directly or by way of others",
  *inTool({ input }) {
    for (const node of traverse(input.slice(0, 1), isApplied).cycles) {
      yield atRef(
        node,
        "makes the schema recursive",
        "Write out a fixed number of levels, or take a flat list whose items refer to each other by id.",
      );
    }
  },
};
