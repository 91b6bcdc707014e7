import { belowRoot } from "../check.ts";
import { noTupleItems, withoutKeywords } from "../checks/keywords.ts";
import { longEnumSize, objectDepth, schemaSize } from "../checks/limits.ts";
import { bareRefs, localRefs } from "../checks/references.ts";
import { allRequired, bareUnions, closedObjects, declaredRequired } from "../checks/structure.ts";
import { noBooleanSchemas, typedSchemas } from "../checks/types.ts";
import { onlyFormats, plainEnumValues } from "../checks/values.ts";
import { errors, evidence, type Target, warnings } from "../target.ts";
import { usefulObjects } from "./common.ts";
import { openaiRequirements, untypedRefusal } from "./openai.ts";

export const openaiStrict: Target = {
  name: "openai-strict",
  summary: "Function tools with `strict: true`. Fine-tuned models accept less than this.",
  requirements: [
    ...openaiRequirements(errors),
    ...errors(
      evidence("source", "https://github.com/openai/openai-node/blob/7b7d6ca/src/lib/transform.ts"),
      closedObjects,
      allRequired,
      declaredRequired,
      localRefs,
      noBooleanSchemas,
      noTupleItems,
      belowRoot(withoutKeywords(["allOf", "not", "$id"])),
      belowRoot(bareUnions(["properties"])),
      withoutKeywords(["if", "then", "else", "dependencies", "dependentRequired", "dependentSchemas"]),
      withoutKeywords([
        "propertyNames",
        "patternProperties",
        "minProperties",
        "maxProperties",
        "unevaluatedProperties",
      ]),
      withoutKeywords([
        "prefixItems",
        "additionalItems",
        "uniqueItems",
        "contains",
        "minContains",
        "maxContains",
        "unevaluatedItems",
      ]),
      withoutKeywords(["contentEncoding", "contentMediaType", "contentSchema"]),
      withoutKeywords(["$anchor", "$dynamicAnchor", "$dynamicRef", "$recursiveAnchor", "$recursiveRef"]),
    ),
    ...errors(
      evidence("source", "https://github.com/openai/openai-node/pull/2602"),
      belowRoot(withoutKeywords(["oneOf"])),
    ),
    ...errors(untypedRefusal, typedSchemas()),
    ...errors(evidence("error message", "https://github.com/camel-ai/camel/issues/3001"), bareRefs()),
    ...errors(
      evidence("error message", "https://github.com/kchanis1223/-SKALA-KVCache_Report_Agent/pull/61"),
      plainEnumValues,
    ),
    ...usefulObjects,
    ...warnings(
      evidence("second-hand", "https://developers.openai.com/api/docs/guides/structured-outputs"),
      onlyFormats(
        ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"],
        "uri",
      ),
      objectDepth(10),
      schemaSize(5000, "properties"),
      schemaSize(1000, "enum values"),
      schemaSize(120_000, "characters of names and values"),
      longEnumSize(250, 15_000),
    ),
  ],
};
