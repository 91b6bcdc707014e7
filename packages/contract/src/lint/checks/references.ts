import { listOf } from "@capture-schemas/schema-core/internal";
import { nodeCheck, type Problem, type ToolCheck } from "../check.ts";
import { isApplied, traverse } from "../schema/graph.ts";
import { hasType, keywordsOf, rootNodes, type SchemaNode } from "../schema/nodes.ts";
import { codeList, quote, quoteAll } from "../wording.ts";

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

/** Whether a value may stop short of this child: by leaving it out, by null, or with an empty list. */
function isAvoidable({ schema }: SchemaNode, child: SchemaNode): boolean {
  if (child.keyword === "items") return !schema.minItems;
  if (child.keyword !== "properties") return false;
  const isNullable = [child, ...child.children.filter(({ keyword }) => keyword === "anyOf")].some((node) =>
    hasType(node.schema, "null"),
  );
  return isNullable || !listOf(schema.required).includes(child.path.at(-1));
}

export const optionalRecursion: ToolCheck = {
  rule: "recursive-schema",
  expects:
    "A schema contains itself only by way of an optional or nullable property, or a list that may be empty",
  *inTool({ input }) {
    if (input.every(({ target }) => target === undefined)) return;
    const pruned = new Map(input.map((node) => [node, { ...node }]));
    for (const [node, copy] of pruned) {
      copy.children = node.children.flatMap((child) =>
        isAvoidable(node, child) ? [] : (pruned.get(child) ?? []),
      );
      if (typeof node.target === "object") copy.target = pruned.get(node.target) ?? false;
    }
    for (const node of traverse([...pruned.values()], isApplied).cycles) {
      yield atRef(
        node,
        "makes the schema recursive with no optional step",
        "Make a property on the way optional.",
      );
    }
  },
};

export function refsWithin(prefix: string): ToolCheck {
  return nodeCheck("ref-location", `Each reference starts with \`${prefix}\``, (node) =>
    node.target === undefined || String(node.schema.$ref).startsWith(prefix)
      ? []
      : [
          atRef(
            node,
            `does not start with ${quote(prefix)}`,
            'Move its target into the root\'s "$defs", and refer to it as "#/$defs/NAME".',
          ),
        ],
  );
}

function refSiblings(expects: string, isRefused: (keyword: string, node: SchemaNode) => boolean): ToolCheck {
  return nodeCheck("ref-siblings", expects, function* (node) {
    // A root that is a reference has findings of its own.
    if (node.schema.$ref === undefined || node.keyword === undefined) return;
    const siblings = keywordsOf(node.schema)
      .filter((keyword) => keyword !== "$ref" && isRefused(keyword, node))
      .sort();
    if (siblings.length === 0) return;
    yield {
      path: node.path,
      message: `"$ref" stands beside ${quoteAll(siblings)}.`,
      remedy: "Move those keywords into the definition, or write the definition out here.",
      values: siblings,
    };
  });
}

export function bareRefs(...allowed: readonly string[]): ToolCheck {
  return refSiblings(
    `Nothing beside \`$ref\`${allowed.length > 0 ? ` but ${codeList(allowed, "and")}` : ""}`,
    (keyword) => !allowed.includes(keyword),
  );
}

export const oneDescription: ToolCheck = refSiblings(
  "No `description` both beside `$ref` and in its definition",
  (keyword, { target }) =>
    keyword === "description" && typeof target === "object" && target.schema.description !== undefined,
);

export const typedRefParameters: ToolCheck = {
  rule: "ref-parameter",
  expects: "A parameter that refers to anything but a string has a `type` of its own",
  *inTool({ input }) {
    for (const { schema, path, keyword, target } of rootNodes(input).flatMap(({ children }) => children)) {
      if (keyword !== "properties" || schema.type !== undefined) continue;
      if (typeof target !== "object" || hasType(target.schema, "string")) continue;
      yield {
        path,
        message: 'The parameter has a "$ref" and no "type". Some Claude clients send its value as JSON text.',
        remedy: "Write the definition out here, or decode JSON text in the handler.",
      };
    }
  },
};
