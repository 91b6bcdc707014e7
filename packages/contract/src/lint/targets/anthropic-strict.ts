import { belowRoot } from "../check.ts";
import { smallMinItems, withoutKeywords } from "../checks/keywords.ts";
import { optionalParameterCount, toolCount, unionParameterCount } from "../checks/limits.ts";
import { patternsWithout } from "../checks/patterns.ts";
import { localRefs, noRecursion } from "../checks/references.ts";
import { bareUnions, closedObjects, simpleAllOf } from "../checks/structure.ts";
import { noBooleanSchemas, typedSchemas } from "../checks/types.ts";
import { enumsOfOneType, onlyFormats, scalarEnums } from "../checks/values.ts";
import { errors, evidence, type Target, warnings } from "../target.ts";
import { anthropic } from "./anthropic.ts";
import { usefulObjects } from "./common.ts";

const schemaRules = "https://platform.claude.com/docs/en/build-with-claude/structured-outputs/schema-rules";

export const anthropicStrict: Target = {
  name: "anthropic-strict",
  summary:
    "The same with `strict: true` on every tool. A keyword that its documentation neither accepts nor refuses is a warning.",
  requirements: [
    // Strict mode holds a value to its type, whatever the client.
    ...anthropic.requirements.filter(({ check }) => check.rule !== "ref-parameter"),
    ...errors(
      evidence("documentation", schemaRules),
      closedObjects,
      noRecursion,
      localRefs,
      scalarEnums,
      belowRoot(bareUnions()),
      belowRoot(simpleAllOf),
      belowRoot(withoutKeywords(["oneOf"])),
      withoutKeywords([
        "not",
        "minimum",
        "maximum",
        "exclusiveMinimum",
        "exclusiveMaximum",
        "multipleOf",
        "minLength",
        "maxLength",
      ]),
      withoutKeywords([
        "maxItems",
        "uniqueItems",
        "contains",
        "minContains",
        "maxContains",
        "prefixItems",
        "unevaluatedItems",
      ]),
      smallMinItems,
      onlyFormats([
        "date-time",
        "time",
        "date",
        "duration",
        "email",
        "hostname",
        "uri",
        "ipv4",
        "ipv6",
        "uuid",
      ]),
      patternsWithout("lookaround", "a backreference", "a word boundary"),
    ),
    ...errors(
      evidence("documentation", schemaRules),
      toolCount(20, "Mark fewer tools as strict, or offer fewer at a time."),
      optionalParameterCount(24),
      unionParameterCount(16),
    ),
    ...errors(evidence("error message", "https://github.com/BerriAI/litellm/pull/37882"), enumsOfOneType),
    ...warnings(
      evidence("documentation", schemaRules),
      patternsWithout("a large counted repeat"),
      // The page lists these neither as accepted nor as refused.
      belowRoot(withoutKeywords(["if"])),
      withoutKeywords([
        "patternProperties",
        "propertyNames",
        "minProperties",
        "maxProperties",
        "dependentRequired",
        "dependentSchemas",
      ]),
    ),
    // The SDK throws on these. What the API does is not known.
    ...warnings(
      evidence(
        "source",
        "https://github.com/anthropics/anthropic-sdk-typescript/blob/bfa9197/src/lib/transform-json-schema.ts",
      ),
      typedSchemas(),
      noBooleanSchemas,
    ),
    ...usefulObjects,
  ],
};
