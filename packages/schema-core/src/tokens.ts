import { estimateTokenCount } from "tokenx";
import { sortedJson } from "./canonical-json.ts";
import type { Tool } from "./model.ts";

/** Roughly what a tool costs in a request: its name, description and input schema, or its grammar. */
export function estimateTokens({ name, description, inputSchema, format }: Tool): number {
  return estimateTokenCount(sortedJson({ name, description, inputSchema, format }));
}
