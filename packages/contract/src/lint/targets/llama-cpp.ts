import { only } from "../check.ts";
import { countsBelow, withoutKeywords } from "../checks/keywords.ts";
import { anchoredPatterns, patternsWithout } from "../checks/patterns.ts";
import { refsWithin } from "../checks/references.ts";
import { explicitFreeForm } from "../checks/structure.ts";
import { typedSchemas } from "../checks/types.ts";
import { keywordsOf } from "../schema/nodes.ts";
import { errors, evidence, type Target, warnings } from "../target.ts";
import { distinctTools, soundReferences } from "./common.ts";

const converter = evidence(
  "source",
  "https://github.com/ggml-org/llama.cpp/blob/011c6c3/common/json-schema-to-grammar.cpp",
);

export const llamaCpp: Target = {
  name: "llama.cpp",
  summary:
    "llama.cpp's server, which turns schemas into a grammar, and LM Studio and Ollama where they use it. These are the limits of builds of 2026, where one bad tool fails the whole request. The rules for patterns are for builds up to August 2026: newer ones ignore a pattern that they cannot convert.",
  requirements: [
    ...errors(
      evidence("error message", "https://github.com/ggml-org/llama.cpp/issues/26930"),
      anchoredPatterns,
    ),
    ...errors(
      evidence("error message", "https://github.com/NousResearch/hermes-agent/pull/18530"),
      patternsWithout("a shorthand class"),
    ),
    ...errors(
      evidence("error message", "https://github.com/codefuturist/email-mcp/issues/58"),
      patternsWithout("lookaround"),
    ),
    ...errors(
      evidence("error message", "https://github.com/ggml-org/llama.cpp/issues/27397"),
      patternsWithout("an escaped slash or hyphen"),
    ),
    ...errors(
      evidence("error message", "https://github.com/ggml-org/llama.cpp/issues/25746"),
      countsBelow(2000),
    ),
    ...errors(
      evidence("error message", "https://github.com/ggml-org/llama.cpp/issues/14227"),
      only("in a schema without a type", ({ schema }) => schema.type === undefined, withoutKeywords(["not"])),
    ),
    ...errors(
      evidence("error message", "https://github.com/ggml-org/llama.cpp/issues/19716"),
      only(
        "unless it is `{}`",
        ({ schema }) => keywordsOf(schema).length > 0,
        typedSchemas("enum", "const", "properties", "items", "pattern", "not"),
      ),
    ),
    ...errors(converter, refsWithin("#/")),
    ...soundReferences,
    ...distinctTools,
    ...warnings(
      converter,
      only("if it has `properties`", ({ schema }) => schema.properties !== undefined, explicitFreeForm),
    ),
  ],
};
