import { only } from "../check.ts";
import { objectKeywordsOnObjects, onlyKeywords } from "../checks/keywords.ts";
import { toolCount } from "../checks/limits.ts";
import { parameterNames, toolNameCharacters, toolNameLength } from "../checks/names.ts";
import { objectRoot } from "../checks/root.ts";
import { bareUnions, declaredRequired, noFreeForm } from "../checks/structure.ts";
import { namePresent, textDescription } from "../checks/tool-fields.ts";
import { arrayItems, noBooleanSchemas, noLoneNull, singleType, typedSchemas } from "../checks/types.ts";
import { validAsProtobuf } from "../checks/validity.ts";
import { noEmptyEnumValues, onlyFormats, stringEnums } from "../checks/values.ts";
import { hasType } from "../schema/nodes.ts";
import { errors, evidence, type Requirement, type Target, warnings } from "../target.ts";
import { distinctTools } from "./common.ts";

const sdkTypes = evidence("source", "https://github.com/googleapis/js-genai/blob/6e9b35c/src/types.ts");

const fields = [
  "type",
  "nullable",
  "anyOf",
  "enum",
  "format",
  "title",
  "description",
  "default",
  "example",
  "items",
  "properties",
  "required",
  "propertyOrdering",
  "pattern",
  "minimum",
  "maximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
];

/** What a declaration needs, whichever field holds its schema. */
export const geminiDeclarations: readonly Requirement[] = [
  ...errors(
    sdkTypes,
    toolNameCharacters({ marks: "_.:-", firstMarks: "_" }),
    toolNameLength(128),
    toolCount(512),
    namePresent,
    textDescription,
    objectRoot(["object", "OBJECT"]),
  ),
  ...distinctTools,
];

export const gemini: Target = {
  name: "gemini",
  summary:
    "Gemini's older `parameters` field, a subset of OpenAPI 3.0. Choose it only if your code or gateway fills that field, as OpenCode does; otherwise choose `gemini-json-schema`.",
  requirements: [
    ...geminiDeclarations,
    ...errors(
      sdkTypes,
      parameterNames({ marks: "_", firstMarks: "_" }, 64),
      validAsProtobuf,
      singleType,
      noBooleanSchemas,
    ),
    ...errors(
      evidence("error message", "https://github.com/pizza-bot-app/pizza-bot/issues/62"),
      onlyKeywords(fields),
    ),
    ...errors(evidence("error message", "https://github.com/weave-os/router/pull/65"), stringEnums),
    ...errors(evidence("error message", "https://github.com/Bobsilvio/ha-claude/pull/32"), noEmptyEnumValues),
    ...errors(evidence("error message", "https://github.com/cline/cline/issues/7339"), arrayItems),
    ...errors(
      evidence("error message", "https://github.com/google-gemini/gemini-cli/issues/1458"),
      declaredRequired,
    ),
    ...errors(evidence("error message", "https://github.com/vercel/ai/issues/19002"), typedSchemas("const")),
    ...errors(evidence("error message", "https://github.com/vercel/ai/pull/19000"), bareUnions()),
    ...errors(
      evidence("error message", "https://github.com/yvgude/lean-ctx/issues/1397"),
      objectKeywordsOnObjects,
    ),
    ...errors(
      evidence("source", "https://github.com/googleapis/js-genai/blob/6e9b35c/src/_transformers.ts"),
      noLoneNull,
    ),
    ...warnings(
      evidence("error message", "https://github.com/MarkusPfundstein/mcp-obsidian/issues/21"),
      noFreeForm,
    ),
    ...warnings(
      evidence("error message", "https://github.com/hideya/langchain-mcp-tools-ts/issues/36"),
      only(
        "on a string, as in 2025; the SDK now names more",
        ({ schema }) => hasType(schema, "string"),
        onlyFormats(["enum", "date-time"]),
      ),
    ),
  ],
};
