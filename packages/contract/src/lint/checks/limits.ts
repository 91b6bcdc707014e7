import type { JsonSchema, Tool } from "@capture-schemas/schema-core";
import {
  countText,
  estimateTokens,
  isJsonObject,
  listOf,
  plural,
  walkSchema,
} from "@capture-schemas/schema-core/internal";
import { typesIn } from "../../schema/keywords.ts";
import { nodeCheck, type RequestCheck, type ToolCheck } from "../check.ts";
import type { RuleId } from "../rules.ts";
import { isApplied, successors, traverse } from "../schema/graph.ts";
import { describesObject, optionalNames, propertyNames, type SchemaNode } from "../schema/nodes.ts";
import { unusedDefinitions } from "./definitions.ts";

function sum<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((total, item) => total + measure(item), 0);
}

function textLength(values: readonly unknown[]): number {
  return sum(values, (value) => (typeof value === "string" ? value.length : 0));
}

/** Reported once, on the tool that goes past the limit. */
function requestLimit(
  rule: RuleId,
  most: number,
  noun: string,
  measure: (tool: Tool) => number,
  remedy: string,
): RequestCheck {
  return {
    rule,
    expects: `At most ${plural(most, noun)} in a request`,
    *inRequest(tools) {
      let total = 0;
      let firstOver: Tool | undefined;
      for (const tool of tools) {
        total += measure(tool);
        if (total > most) firstOver ??= tool;
      }
      if (!firstOver) return;
      const message = `The catalog has ${plural(total, noun)}, and passes the limit of ${countText(most)} at this tool.`;
      yield { tool: firstOver, path: [], message, remedy, values: [noun], amount: total };
    },
  };
}

export function toolCount(
  most: number,
  remedy = "Offer fewer tools at a time, in sets that users can switch on.",
): RequestCheck {
  return requestLimit("tool-count", most, "tool", () => 1, remedy);
}

export function tokenCount(most: number): RequestCheck {
  return requestLimit(
    "token-count",
    most,
    "estimated token",
    estimateTokens,
    "Shorten descriptions and schemas, or offer fewer tools at a time.",
  );
}

export function toolTokenCount(most: number): ToolCheck {
  return {
    rule: "token-count",
    expects: `At most ${plural(most, "estimated token")} in a tool`,
    *inTool({ tool }) {
      const tokens = estimateTokens(tool);
      if (tokens <= most) return;
      yield {
        path: [],
        message: `The tool has ${plural(tokens, "estimated token")}.`,
        remedy: `Keep to ${plural(most, "token")}, or split the tool.`,
        values: [],
        amount: tokens,
      };
    },
  };
}

function parameterLimit(
  most: number,
  noun: string,
  count: (schema: JsonSchema) => number,
  remedy: string,
): RequestCheck {
  const measure = ({ inputSchema }: Tool): number => {
    let total = 0;
    walkSchema(inputSchema, (schema) => (total += count(schema)));
    return total;
  };
  return requestLimit("parameter-count", most, noun, measure, `${remedy}, or mark fewer tools as strict.`);
}

export function optionalParameterCount(most: number): RequestCheck {
  return parameterLimit(
    most,
    "optional parameter",
    (schema) => optionalNames(schema).length,
    "Require more of them",
  );
}

export function unionParameterCount(most: number): RequestCheck {
  const count = (schema: JsonSchema): number =>
    Number(schema.anyOf !== undefined || (typesIn(schema) ?? []).length > 1);
  return parameterLimit(most, "union-typed parameter", count, "Give more of them one type");
}

type Unit = "properties" | "enum values" | "characters of names and values";

const sizes: Readonly<Record<Unit, (schema: JsonSchema) => number>> = {
  properties: (schema) => propertyNames(schema).length,
  "enum values": (schema) => listOf(schema.enum).length,
  "characters of names and values": (schema) =>
    sum([schema.properties, schema.$defs, schema.definitions].filter(isJsonObject), (names) =>
      textLength(Object.keys(names)),
    ) +
    textLength(listOf(schema.enum)) +
    textLength([schema.const]),
};

export function schemaSize(most: number, unit: Unit): ToolCheck {
  const amount = (count: number): string => plural(count, unit, unit);
  return {
    rule: "schema-size",
    expects: `At most ${amount(most)}`,
    *inTool({ input }) {
      const size = sum(input, ({ schema }) => sizes[unit](schema));
      if (size <= most) return;
      yield {
        path: ["inputSchema"],
        message: `The schema has ${amount(size)}.`,
        remedy: `Keep to ${amount(most)}, or split the tool.`,
        values: [unit],
        amount: size,
      };
    },
  };
}

/** With `kept`, for a client that first removes unused definitions and all other keywords. */
export function schemaBytes(most: number, outcome: string, kept?: readonly string[]): ToolCheck {
  return {
    rule: "schema-size",
    expects: `At most ${plural(most, "byte")} of JSON${kept ? " in the keywords and definitions that are sent on" : ""}`,
    *inTool({ input }) {
      const whole = input[0]?.schema ?? {};
      let size = bytesIn(JSON.stringify(whole));
      if (size > most && kept) size = bytesIn(keptJson(input, kept));
      if (size <= most) return;
      yield {
        path: ["inputSchema"],
        message: `The schema has ${plural(size, "byte")}. ${outcome}`,
        remedy: `Keep to ${plural(most, "byte")}: move long explanations into the tool's description, or split the tool.`,
        values: ["bytes"],
        amount: size,
      };
    },
  };
}

const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

function keptJson(input: readonly SchemaNode[], kept: readonly string[]): string {
  const schemas = new Set<unknown>(input.map(({ schema }) => schema));
  const unused = new Set<unknown>(unusedDefinitions(input).map(({ schema }) => schema));
  return JSON.stringify(input[0]?.schema, function (this: unknown, key, value: unknown) {
    return unused.has(value) || (schemas.has(this) && !kept.includes(key)) ? undefined : value;
  });
}

export function longEnumSize(manyValues: number, mostCharacters: number): ToolCheck {
  const limit = `${plural(mostCharacters, "character")} in an enum of over ${manyValues} values`;
  return nodeCheck("schema-size", `At most ${limit}`, function* ({ schema, path }) {
    const values = listOf(schema.enum);
    if (values.length <= manyValues || textLength(values) <= mostCharacters) return;
    yield {
      path: [...path, "enum"],
      message: `The enum has ${plural(values.length, "value")} of ${plural(textLength(values), "character")} in all.`,
      remedy: `Keep to ${limit}, or take any string and check it in the handler.`,
    };
  });
}

export function objectDepth(most: number): ToolCheck {
  return {
    rule: "schema-depth",
    expects: `At most ${most} levels of objects, counted through references; recursion counts once`,
    *inTool({ input: [root] }) {
      if (!root) return;
      const depths = new Map<SchemaNode, number>();
      for (const node of traverse([root], isApplied).order) {
        const below = successors(node, isApplied).reduce(
          (deepest, next) => Math.max(deepest, depths.get(next) ?? 0),
          0,
        );
        depths.set(node, below + Number(describesObject(node.schema)));
      }
      const depth = depths.get(root) ?? 0;
      if (depth <= most) return;
      yield {
        path: root.path,
        message: `Objects are nested ${plural(depth, "level")} deep.`,
        remedy: `Flatten the schema to ${most} levels.`,
        values: [],
        amount: depth,
      };
    },
  };
}
