import type { Tool } from "@capture-schemas/schema-core";
import { doing, mostDangerous, type Verdict } from "../verdict.ts";
import { readName } from "./name.ts";

/** The `words` preset. */
export function classifyByWords(tool: Tool): Verdict {
  const { verbs, rival } = readName(tool.name);
  const named = mostDangerous(
    verbs.map(({ word, kind }) => ({ effect: kind, reason: `The verb "${word}" ${doing[kind]}.` })),
  );
  if (!named) return { effect: "unknown", reason: "The name has no known verb." };
  if (rival && named.effect === "read")
    return { effect: "unknown", reason: `The verb may be "${rival.word}".` };
  return named;
}
