import type { Catalog } from "@capture-schemas/schema-core";
import {
  estimateTokens,
  instructionTokens,
  jsonEqual,
  passCosts,
  systemPromptTokens,
} from "@capture-schemas/schema-core/internal";
import type { Matching } from "./match-tools.ts";

/** Roughly what something costs in a request, before and after. */
export type Tokens = { readonly before: number; readonly after: number };

/** The cost of the tools, and of a server's instructions if both catalogs record them. */
export function toolTokens(before: Catalog, after: Catalog, { pairs, removed, added }: Matching): Tokens {
  const schemasOnly = before.schemasOnly || after.schemasOnly;
  // No request of an agent holds the tools of all its passes, so the first pass stands for it.
  if (!schemasOnly && [before, after].every(({ source }) => source?.kind === "agent"))
    return { before: passCosts(before)[0]?.tokens ?? 0, after: passCosts(after)[0]?.tokens ?? 0 };

  const tokens =
    before.server && after.server
      ? { before: instructionTokens(before), after: instructionTokens(after) }
      : { before: 0, after: 0 };
  for (const tool of removed) tokens.before += estimateTokens(tool);
  for (const tool of added) tokens.after += estimateTokens(tool);
  for (const [old, next] of pairs) {
    const cost = estimateTokens(next);
    // A guessed name must not count as a change.
    const earlier = schemasOnly ? { ...old, name: next.name } : old;
    tokens.before += jsonEqual(earlier, next) ? cost : estimateTokens(earlier);
    tokens.after += cost;
  }
  return tokens;
}

/** The cost of an agent's system prompt, if both catalogs have one. */
export function promptTokens(...catalogs: [before: Catalog, after: Catalog]): Tokens | undefined {
  const [before, after] = catalogs.map(systemPromptTokens);
  return before === undefined || after === undefined ? undefined : { before, after };
}
