import { isJsonObject, listOf, ownValue } from "@capture-schemas/schema-core/internal";
import { typesIn } from "../../schema/keywords.ts";
import { nodeCheck, type ToolCheck } from "../check.ts";
import { describesObject, optionalNames, propertyNames } from "../schema/nodes.ts";
import { codeList, quote, quoteAll } from "../wording.ts";

export const closedObjects: ToolCheck = nodeCheck(
  "open-object",
  "Every object has `additionalProperties: false`",
  function* ({ schema, path }) {
    const { additionalProperties } = schema;
    if (!describesObject(schema) || additionalProperties === false) return;
    const isRecord = path.length > 1 && propertyNames(schema).length === 0;
    yield {
      path: additionalProperties === undefined ? path : [...path, "additionalProperties"],
      message: isRecord ? "The object takes keys of any name." : "The object allows undeclared properties.",
      remedy: isRecord
        ? 'Declare its properties and set "additionalProperties": false, or take a list of key and value pairs.'
        : 'Set "additionalProperties": false.',
    };
  },
);

const keySources = ["patternProperties", "$ref", "anyOf", "oneOf", "allOf"];

function emptyObjects(
  expects: string,
  message: string,
  remedy: string,
  applies: (more: unknown) => boolean,
): ToolCheck {
  return nodeCheck("empty-object", expects, function* ({ schema, path, keyword }) {
    if (keyword === undefined || !describesObject(schema) || propertyNames(schema).length > 0) return;
    if (keySources.some((source) => schema[source] !== undefined)) return;
    if (applies(schema.additionalProperties)) yield { path, message, remedy };
  });
}

export const noClosedEmptyObjects: ToolCheck = emptyObjects(
  "Below the root, a closed object declares a property",
  "The object is closed and declares no property, so it takes only {}.",
  "If it should hold anything, declare its properties, or take a list of key and value pairs.",
  (more) => more === false,
);

/** For a target that reads a missing `additionalProperties` as `false`. */
export const explicitFreeForm: ToolCheck = emptyObjects(
  "Below the root, an object declares a property or has `additionalProperties`",
  "The object declares no property and is read as closed, so the model can send only {}.",
  'Declare its properties, or add "additionalProperties": true.',
  (more) => more === undefined,
);

export const noFreeForm: ToolCheck = emptyObjects(
  "Below the root, an object declares a property",
  "The object declares no property.",
  "Declare its properties, or take a list of key and value pairs.",
  () => true,
);

export const allRequired: ToolCheck = nodeCheck(
  "optional-property",
  "Every property is required",
  ({ schema, path }) =>
    optionalNames(schema).map((name) => ({
      path: [...path, "properties", name],
      message: "The property is optional.",
      remedy: 'Add it to "required", and let it be null to stand for "not given".',
    })),
);

export const declaredRequired: ToolCheck = nodeCheck(
  "undeclared-required",
  "An object that has `properties` or is closed declares each name that it requires",
  function* ({ schema, path }) {
    // Without either keyword, the names may be declared by a schema around this one.
    const listsKeys = isJsonObject(schema.properties) || schema.additionalProperties === false;
    if (!describesObject(schema) || !listsKeys) return;
    for (const [index, name] of listOf(schema.required).entries()) {
      if (typeof name !== "string" || ownValue(schema.properties, name) !== undefined) continue;
      yield {
        path: [...path, "required", index],
        isUnordered: true,
        message: `${quote(name)} is required but not declared.`,
        remedy: 'Declare it in "properties", or remove it from "required".',
      };
    }
  },
);

const shapeKeywords = ["type", "properties", "required", "items", "enum", "const"];

export function bareUnions(refused: readonly string[] = shapeKeywords): ToolCheck {
  return nodeCheck(
    "union-siblings",
    `No ${codeList(refused, "or")} beside \`anyOf\``,
    function* ({ schema, path }) {
      if (schema.anyOf === undefined) return;
      const siblings = refused.filter((keyword) => schema[keyword] !== undefined);
      if (siblings.length === 0) return;
      yield {
        path: [...path, "anyOf"],
        message: `"anyOf" stands beside ${quoteAll(siblings)}.`,
        remedy: "Move those keywords into each branch.",
      };
    },
  );
}

const nestingKeywords = ["$ref", "anyOf", "allOf"];

export const simpleAllOf: ToolCheck = nodeCheck(
  "complex-all-of",
  `The branches of an \`allOf\` agree on the type, and if there are several, none has ${codeList(nestingKeywords, "or")}`,
  function* ({ schema, path }) {
    const branches = listOf(schema.allOf).filter(isJsonObject);
    if (branches.length < 2) return;
    const nested = nestingKeywords.filter((keyword) =>
      branches.some((branch) => branch[keyword] !== undefined),
    );
    const types = new Set(
      branches.map((branch) => typesIn(branch)?.map(quote).sort().join()).filter(Boolean),
    );
    if (nested.length === 0 && types.size < 2) return;
    yield {
      path: [...path, "allOf"],
      message:
        nested.length > 0
          ? `"allOf" has a branch with ${quoteAll(nested)}.`
          : '"allOf" has branches of different types.',
      remedy: "Merge its branches into one schema.",
    };
  },
);
