import { only } from "../check.ts";
import { noTupleItems, withoutKeywords } from "../checks/keywords.ts";
import { toolCount } from "../checks/limits.ts";
import { anchoredPatterns, patternsWithout } from "../checks/patterns.ts";
import { noRecursion } from "../checks/references.ts";
import { objectRoot, plainRoot } from "../checks/root.ts";
import { explicitFreeForm } from "../checks/structure.ts";
import { noBooleanSchemas } from "../checks/types.ts";
import { validAsDeclared } from "../checks/validity.ts";
import { noSlashInEnums } from "../checks/values.ts";
import { errors, evidence, type Target, warnings } from "../target.ts";
import { distinctTools, soundReferences } from "./common.ts";

const schemaSupport = evidence(
  "documentation",
  "https://docs.x.ai/developers/model-capabilities/text/structured-outputs",
);

export const xai: Target = {
  name: "xai",
  summary:
    "xAI's Grok, where every tool is strict. What its documentation calls unsupported, but does not list as refused, is a warning.",
  requirements: [
    ...errors(
      schemaSupport,
      validAsDeclared,
      noBooleanSchemas,
      noTupleItems,
      withoutKeywords(["minContains", "maxContains"]),
    ),
    ...errors(
      evidence("error message", "https://github.com/yvgude/lean-ctx/issues/1397"),
      objectRoot(),
      only(
        "if a branch does not itself say `object`",
        ({ keyword, children }) =>
          keyword === undefined &&
          children.some(
            (child) => /^(any|one)Of$/.test(child.keyword ?? "") && child.schema.type !== "object",
          ),
        plainRoot(["anyOf", "oneOf"]),
      ),
    ),
    ...errors(
      evidence("error message", "https://github.com/NousResearch/hermes-agent/pull/28122"),
      noSlashInEnums,
    ),
    ...soundReferences,
    ...distinctTools,
    ...warnings(
      schemaSupport,
      noRecursion,
      explicitFreeForm,
      anchoredPatterns,
      patternsWithout(
        "lookaround",
        "a backreference",
        "a word boundary",
        "a Unicode property",
        "an inline modifier",
      ),
    ),
    ...warnings(
      evidence("second-hand", "https://github.com/router-for-me/CLIProxyAPI/issues/5214"),
      toolCount(200),
    ),
  ],
};
