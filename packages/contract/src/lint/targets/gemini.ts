import { only } from "../check.ts";
import { onlyKeywords } from "../checks/keywords.ts";
import { toolCount } from "../checks/limits.ts";
import { parameterNames, toolNameCharacters, toolNameLength } from "../checks/names.ts";
import { objectRoot } from "../checks/root.ts";
import { namePresent, textDescription } from "../checks/tool-fields.ts";
import { validAsProtobuf } from "../checks/validity.ts";
import { arrayItems, noBooleanSchemas, onlyFormats, singleType, stringEnums } from "../checks/values.ts";
import { typesOf } from "../schema/nodes.ts";
import { errors, evidence, type Target, warnings } from "../target.ts";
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

export const gemini: Target = {
  name: "gemini",
  summary:
    "The `parameters` field, a subset of OpenAPI 3.0. Schemas that are sent as `parametersJsonSchema` may use far more; Google's SDK moves a schema there if it has `$schema`.",
  requirements: [
    ...errors(
      sdkTypes,
      toolNameCharacters({ marks: "_.:-", firstMarks: "_" }),
      toolNameLength(128),
      toolCount(512),
      namePresent,
      textDescription,
      objectRoot(["object", "OBJECT"]),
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
    ...errors(evidence("error message", "https://github.com/cline/cline/issues/7339"), arrayItems),
    ...distinctTools,
    ...warnings(
      evidence("error message", "https://github.com/hideya/langchain-mcp-tools-ts/issues/36"),
      only(
        "on a string, as in 2025; the SDK now names more",
        ({ schema }) => typesOf(schema).some((type) => type === "string" || type === "STRING"),
        onlyFormats(["enum", "date-time"]),
      ),
    ),
  ],
};
