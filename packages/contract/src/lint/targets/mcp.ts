import { inBothSchemas } from "../check.ts";
import { usedDefinitions } from "../checks/definitions.ts";
import { validHeaders } from "../checks/headers.ts";
import { knownMentions } from "../checks/mentions.ts";
import { toolNameCharacters, toolNameLength, uniqueNames } from "../checks/names.ts";
import { localRefs, noRefLoops, resolvableRefs } from "../checks/references.ts";
import { knownDialect, objectOutput, objectParameters, objectRoot } from "../checks/root.ts";
import {
  fieldTypes,
  inputSchemaPresent,
  namePresent,
  someSchemaPresent,
  validIcons,
} from "../checks/tool-fields.ts";
import { validAsDeclared, validPatterns } from "../checks/validity.ts";
import { singleType } from "../checks/types.ts";
import { errors, evidence, type Target, warnings } from "../target.ts";
import { jsonSchemaCore, mcpRepository, mcpSpecification, usefulObjects } from "./common.ts";

const schemas = evidence("source", `${mcpRepository}/schema`);

export const mcp: Target = {
  name: "mcp",
  summary:
    "The protocol, revision 2026-07-28. What it only advises, or only older revisions refuse, is a warning.",
  requirements: [
    ...errors(
      schemas,
      fieldTypes({
        title: "text",
        description: "text",
        outputSchema: "an object",
        annotations: "an object",
        "annotations.title": "text",
        "annotations.readOnlyHint": "true or false",
        "annotations.destructiveHint": "true or false",
        "annotations.idempotentHint": "true or false",
        "annotations.openWorldHint": "true or false",
        execution: "an object",
        "execution.taskSupport": '"forbidden", "optional" or "required"',
        _meta: "an object",
      }),
      validIcons,
      inputSchemaPresent,
      namePresent,
      objectRoot(),
    ),
    ...errors(
      mcpSpecification,
      uniqueNames,
      validHeaders,
      inBothSchemas(validAsDeclared),
      inBothSchemas(localRefs),
    ),
    ...errors(jsonSchemaCore, inBothSchemas(resolvableRefs), inBothSchemas(noRefLoops)),
    ...warnings(
      mcpSpecification,
      toolNameCharacters({ marks: "_-." }),
      toolNameLength(128),
      inBothSchemas(knownDialect),
      knownMentions,
    ),
    ...warnings(schemas, someSchemaPresent),
    ...warnings(schemas, objectOutput).map((requirement) => ({ ...requirement, liftedIn: "2026-07-28" })),
    ...warnings(schemas, objectParameters),
    ...warnings(jsonSchemaCore, inBothSchemas(validPatterns), usedDefinitions),
    ...usefulObjects,
    ...warnings(evidence("report", "https://github.com/baruchiro/paperless-mcp/issues/138"), singleType),
  ],
};
