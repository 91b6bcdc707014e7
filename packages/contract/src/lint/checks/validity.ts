import {
  isJsonObject,
  schemaKeywords,
  schemaMapKeywords,
  suggestion,
} from "@capture-schemas/schema-core/internal";
import { nodeCheck, type Problem, type ToolCheck } from "../check.ts";
import { type Dialect, dialectOf, type Violation, violations } from "../../schema/metaschema.ts";
import type { SchemaNode } from "../schema/nodes.ts";
import { quote } from "../wording.ts";

const typeNames = ["string", "number", "integer", "boolean", "object", "array", "null"];

/** The usual slips get their own remedy. */
function remedyFor({ keyword, path, value, expected }: Violation): string {
  const isList = Array.isArray(value);
  if (keyword === "type") {
    return typeof value === "string"
      ? suggestion(value.slice(0, 20).toLowerCase(), typeNames)
      : `Use one of ${typeNames.join(", ")}, or a list of them without repeats.`;
  }
  if (keyword === "required")
    return 'List the names, once each, in the "required" of the object that has them.';
  if (keyword === "enum") return "List at least one value, and each value once.";
  if (keyword === "items" && isList)
    return 'Use one schema for all items, or "prefixItems" for a 2020-12 tuple.';
  if (keyword.startsWith("exclusiveM")) return "Give the bound itself, as a number.";
  if (["allOf", "anyOf", "oneOf", "prefixItems"].includes(keyword))
    return "Give a list of one or more schemas.";
  if (schemaKeywords.has(keyword) || path.length > 1)
    return 'Write a schema here, such as {"type":"string"}.';
  if (schemaMapKeywords.has(keyword)) return "Write an object that maps each name to its schema.";
  return `Correct or remove it: it must be ${expected}.`;
}

function* invalidKeywords(
  nodes: readonly SchemaNode[],
  dialect: Dialect,
  excused?: (violation: Violation) => boolean,
): Generator<Problem> {
  for (const { schema, path } of nodes) {
    for (const violation of violations(schema, dialect)) {
      if (excused?.(violation)) continue;
      const language = violation.onlyIn ? `JSON Schema ${violation.onlyIn}` : "JSON Schema";
      const holder = violation.path.length > 1 ? "a schema" : `a value of "${violation.keyword}"`;
      yield {
        path: [...path, ...violation.path],
        message: `${language} does not allow ${quote(violation.value)} as ${holder}.`,
        remedy: remedyFor(violation),
      };
    }
  }
}

export const validAsDeclared: ToolCheck = {
  rule: "invalid-schema",
  expects: "Valid in the dialect that it declares, 2020-12 by default",
  inTool({ input }) {
    const dialect = input[0] && dialectOf(input[0].schema);
    return dialect ? invalidKeywords(input, dialect) : [];
  },
};

export function validAs(dialect: Dialect): ToolCheck {
  return {
    rule: "invalid-schema",
    expects: `Valid as ${dialect}, whatever it declares`,
    inTool: ({ input }) => invalidKeywords(input, dialect),
  };
}

function isProtobufSpelling({ keyword, value }: Violation): boolean {
  if (typeof value !== "string") return false;
  if (keyword === "type") return typeNames.some((name) => name.toUpperCase() === value);
  return /^(min|max)(Items|Length|Properties)$/.test(keyword) && /^\d+$/.test(value);
}

export const validAsProtobuf: ToolCheck = {
  rule: "invalid-schema",
  expects: "Valid as 2020-12, though a type may be in capitals and a count may be text",
  inTool: ({ input }) => invalidKeywords(input, "2020-12", isProtobufSpelling),
};

function compiles(pattern: string, flags: string): boolean {
  try {
    return Boolean(new RegExp(pattern, flags));
  } catch {
    return false;
  }
}

export const validPatterns: ToolCheck = nodeCheck(
  "invalid-pattern",
  "Patterns compile as ECMAScript, with or without the `u` flag",
  function* ({ schema: { pattern, patternProperties }, path }) {
    const keys = isJsonObject(patternProperties) ? Object.keys(patternProperties) : [];
    const patterns = keys.map((text) => ({ text, steps: ["patternProperties", text] }));
    if (typeof pattern === "string") patterns.push({ text: pattern, steps: ["pattern"] });
    for (const { text, steps } of patterns) {
      if (compiles(text, "u") || compiles(text, "")) continue;
      yield {
        path: [...path, ...steps],
        message: `${quote(text)} is not an ECMAScript regular expression.`,
        remedy: "Correct it, without other languages' syntax such as (?i) or (?P<name>).",
      };
    }
  },
);
