import { belowRoot } from "../check.ts";
import { smallMinItems, withoutKeywords } from "../checks/keywords.ts";
import { optionalParameterCount, toolCount, unionParameterCount } from "../checks/limits.ts";
import { patternsWithout } from "../checks/patterns.ts";
import { localRefs, noRecursion } from "../checks/references.ts";
import { bareUnions, closedObjects, simpleAllOf } from "../checks/structure.ts";
import { onlyFormats, scalarEnums } from "../checks/values.ts";
import { errors, evidence, type Target, warnings } from "../target.ts";
import { anthropic } from "./anthropic.ts";

const schemaRules = "https://platform.claude.com/docs/en/build-with-claude/structured-outputs/schema-rules";

export const anthropicStrict: Target = {
  name: "anthropic-strict",
  summary:
    "The same with `strict: true` on every tool. A keyword that its documentation neither accepts nor refuses is a warning.",
  requirements: [
    ...anthropic.requirements,
    ...errors(
      evidence("documentation", schemaRules),
      closedObjects,
      noRecursion,
      localRefs,
      scalarEnums,
      belowRoot(bareUnions),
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
    ...warnings(
      evidence("second-hand", schemaRules),
      toolCount(20),
      optionalParameterCount(24),
      unionParameterCount(16),
    ),
  ],
};
