import type { JsonSchema } from "@capture-schemas/schema-core";
import { compareText } from "@capture-schemas/schema-core/internal";
import { typesIn } from "../../schema/keywords.ts";
import { nodeCheck, type Problem, type ToolCheck } from "../check.ts";
import { describesObject, keywordsOf, type SchemaNode } from "../schema/nodes.ts";
import { codeList, quote, quoteAll } from "../wording.ts";

const inline = "Write each definition out where it is used.";
const oneItemSchema = 'Use one schema for all "items", or an object with a property for each position.';

const remedies = new Map([
  ["$defs", inline],
  ["$ref", inline],
  ["$schema", 'Remove it, or send the schema as "parametersJsonSchema".'],
  ["additionalItems", oneItemSchema],
  ["allOf", "Merge its branches into one schema."],
  ["definitions", inline],
  ["examples", 'Use "example", with one value.'],
  ["oneOf", 'Use "anyOf", which means the same when no value fits two branches.'],
  ["prefixItems", oneItemSchema],
]);

function inclusiveBound(schema: JsonSchema, isLower: boolean, bound: number): string {
  const keyword = isLower ? "minimum" : "maximum";
  const types = typesIn(schema) ?? [];
  if (!types.includes("integer") || types.includes("number")) {
    return `Use "${keyword}": ${bound}, which is looser, and refuse ${bound} in the handler.`;
  }
  return `Use "${keyword}": ${isLower ? Math.floor(bound) + 1 : Math.ceil(bound) - 1}, which means the same for an integer.`;
}

const stateInDescription =
  "Remove it. State any rule that it made in the description, and enforce that in the handler.";

/** The remedy where the target has a keyword that can stand in. */
function replacementFor(schema: JsonSchema, keyword: string): string | undefined {
  const value = schema[keyword];
  if (keyword === "const" && typeof value === "string") return 'Use an "enum" with that one value.';
  if (/^exclusiveM(in|ax)imum$/.test(keyword) && typeof value === "number") {
    return inclusiveBound(schema, keyword === "exclusiveMinimum", value);
  }
  return undefined;
}

function unsupported({ path }: SchemaNode, keyword: string, remedy?: string): Problem {
  return {
    path: [...path, keyword],
    message: `${quote(keyword)} is not supported.`,
    remedy: remedy ?? remedies.get(keyword) ?? stateInDescription,
  };
}

export function withoutKeywords(keywords: readonly string[]): ToolCheck {
  const refused = new Set(keywords);
  return nodeCheck("unsupported-keyword", `No ${codeList(keywords, "or")}`, (node) =>
    keywordsOf(node.schema)
      .filter((keyword) => refused.has(keyword))
      .map((keyword) =>
        unsupported(node, keyword, refused.has("minimum") ? undefined : replacementFor(node.schema, keyword)),
      ),
  );
}

/** For a subset that has `enum`, `minimum` and `maximum`, which the remedies rely on. */
export function onlyKeywords(keywords: readonly string[]): ToolCheck {
  const allowed = new Set(keywords);
  return nodeCheck("unsupported-keyword", `Only ${codeList(keywords, "and")}`, (node) =>
    keywordsOf(node.schema)
      .filter((keyword) => !allowed.has(keyword))
      .map((keyword) => unsupported(node, keyword, replacementFor(node.schema, keyword))),
  );
}

export const smallMinItems: ToolCheck = nodeCheck(
  "unsupported-keyword",
  "`minItems` is 0 or 1",
  ({ schema, path }) =>
    typeof schema.minItems === "number" && schema.minItems > 1
      ? [
          {
            path: [...path, "minItems"],
            message: '"minItems" above 1 is not supported.',
            remedy: "Use 1. State the real minimum in the description, and enforce it in the handler.",
          },
        ]
      : [],
);

const counts = ["minItems", "maxItems", "minLength", "maxLength"];

export function countsBelow(tooMany: number): ToolCheck {
  return nodeCheck("unsupported-keyword", `${codeList(counts, "and")} are below ${tooMany}`, (node) =>
    counts
      .filter((keyword) => typeof node.schema[keyword] === "number" && node.schema[keyword] >= tooMany)
      .map((keyword) => ({
        ...unsupported(node, keyword),
        message: `${quote(keyword)} of ${tooMany} or more is not supported.`,
      })),
  );
}

export const objectKeywordsOnObjects: ToolCheck = nodeCheck(
  "unsupported-keyword",
  "`properties` and `required` only on an object",
  (node) =>
    node.schema.type === undefined || describesObject(node.schema)
      ? []
      : ["properties", "required"]
          .filter((keyword) => node.schema[keyword] !== undefined)
          .map((keyword) => ({
            ...unsupported(node, keyword, "Remove it, or move it to the object that it was meant for."),
            message: `${quote(keyword)} is supported only on an object.`,
          })),
);

/** This gives one finding for each tool, since nearly every schema has some of these, and the tool works without them. */
export function keptKeywords(models: string, dropped: readonly string[]): ToolCheck {
  return {
    rule: "dropped-keyword",
    expects: `With ${models}, no ${codeList(dropped, "or")}`,
    *inTool({ input }) {
      const used = new Set(
        input.flatMap(({ schema }) => keywordsOf(schema).filter((keyword) => dropped.includes(keyword))),
      );
      if (used.size === 0) return;
      const values = [...used].sort(compareText);
      yield {
        path: ["inputSchema"],
        values,
        message: `${models} are not shown ${quoteAll(values)}.`,
        remedy: "If those models matter to you, repeat the constraints in the descriptions.",
      };
    },
  };
}

export const noTupleItems: ToolCheck = nodeCheck(
  "unsupported-keyword",
  "`items` is not a list",
  ({ schema, path }) =>
    Array.isArray(schema.items)
      ? [{ path: [...path, "items"], message: 'A list of "items" is not supported.', remedy: oneItemSchema }]
      : [],
);
