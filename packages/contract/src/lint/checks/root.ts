import { isJsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import type { Problem, ToolCheck } from "../check.ts";
import { dialectOf } from "../../schema/metaschema.ts";
import { keywordsOf, propertyNames, rootNodes } from "../schema/nodes.ts";
import { codeList, quote } from "../wording.ts";

function* notAnObject(schema: unknown, field: string, spellings: readonly unknown[]): Generator<Problem> {
  if (schema === undefined || spellings.includes(ownValue(schema, "type"))) return;
  const problem = (message: string, remedy: string): Problem => ({ path: [field], message, remedy });
  if (!isJsonObject(schema)) {
    yield problem(
      `The schema is ${quote(schema)}, not an object.`,
      'Write it as an object with "type": "object".',
    );
  } else if (schema.type !== undefined) {
    yield problem(
      `The root has the type ${quote(schema.type)}.`,
      'Give the root "type": "object", and put any other value in a property.',
    );
  } else if (schema.$ref !== undefined) {
    yield problem(
      'The root is a reference without "type".',
      'Inline the reference, so that the root says "type": "object".',
    );
  } else {
    yield problem('The root has no "type".', 'Add "type": "object".');
  }
}

export function objectRoot(spellings: readonly string[] = ["object"]): ToolCheck {
  return {
    rule: "root-type",
    expects: `The root itself has the type ${codeList(spellings, "or")}`,
    inTool: ({ tool }) => notAnObject(tool.inputSchema, "inputSchema", spellings),
  };
}

export const objectOutput: ToolCheck = {
  rule: "output-root-type",
  expects: "The root itself has the type `object`, as revisions before 2026-07-28 demand",
  *inTool({ tool }) {
    // An output schema that is no JSON object is reported as a malformed tool.
    if (!isJsonObject(tool.outputSchema)) return;
    for (const problem of notAnObject(tool.outputSchema, "outputSchema", ["object"])) {
      yield {
        ...problem,
        message: `${problem.message} Clients older than MCP 2026-07-28 reject the whole tool list.`,
      };
    }
  },
};

export const rootProperties: ToolCheck = {
  rule: "root-properties",
  expects: "A root object has `properties`, even if empty",
  *inTool({ input: [root] }) {
    if (root?.schema.type !== "object" || root.schema.properties !== undefined) return;
    yield {
      path: root.path,
      message: 'The root object has no "properties".',
      remedy:
        root.target === undefined
          ? 'Add "properties": {}, which accepts the same calls.'
          : "Inline the reference.",
    };
  },
};

export function plainRoot(keywords: readonly string[]): ToolCheck {
  return {
    rule: "root-combinator",
    expects: `No ${codeList(keywords, "or")} at the root`,
    *inTool({ input }) {
      for (const { schema, path } of rootNodes(input)) {
        for (const keyword of keywordsOf(schema).filter((present) => keywords.includes(present))) {
          yield {
            path: [...path, keyword],
            message: `The root has "${keyword}".`,
            remedy:
              "Declare every parameter in one plain object. State the rule in the description and enforce it in the handler.",
          };
        }
      }
    },
  };
}

export const noExtraParameters: ToolCheck = {
  rule: "open-object",
  expects: "The root does not invite parameters that it does not declare",
  *inTool({ input: [root] }) {
    if (!root?.schema.additionalProperties) return;
    yield {
      path: [...root.path, "additionalProperties"],
      message:
        "The root takes parameters of any name, and a client may tell the model that it takes no others.",
      remedy: "Take the further keys in a parameter of their own.",
    };
  },
};

export const objectParameters: ToolCheck = {
  rule: "boolean-schema",
  expects: "A schema object for each top-level property, as revisions before 2026-07-28 demand",
  *inTool({ input, output }) {
    for (const { schema, path } of [...input.slice(0, 1), ...output.slice(0, 1)]) {
      for (const name of propertyNames(schema)) {
        const value = ownValue(schema.properties, name);
        if (typeof value !== "boolean") continue;
        yield {
          path: [...path, "properties", name],
          message: `The property's schema is ${value}. Clients older than MCP 2026-07-28 reject the whole tool list.`,
          remedy: value ? "Write {}, which means the same." : "Remove the property.",
        };
      }
    }
  },
};

export const knownDialect: ToolCheck = {
  rule: "dialect",
  expects: "2020-12, or draft-07, which the 1.x SDK writes",
  *inTool({ input: [root] }) {
    if (!root || dialectOf(root.schema)) return;
    yield {
      path: [...root.path, "$schema"],
      message: `The dialect is ${quote(root.schema.$schema)}, which clients need not support. Its keywords were not validated.`,
      remedy: 'Write the schema in 2020-12 and leave out "$schema".',
    };
  },
};

export const currentOutputDialect: ToolCheck = {
  rule: "dialect",
  expects: "The output schema does not declare draft-07, which some Claude clients of August 2026 refuse",
  *inTool({ output: [root] }) {
    if (!root || dialectOf(root.schema) !== "draft-07") return;
    yield {
      path: [...root.path, "$schema"],
      message: "The output schema declares draft-07, which some Claude clients have refused.",
      remedy:
        'Leave out "$schema". Only tuples, "dependencies" and keywords beside "$ref" need rewriting for 2020-12.',
    };
  },
};
