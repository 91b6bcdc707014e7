import { type Budget, findingPlacer, type PlacedCatalog } from "@capture-schemas/project/internal";
import { countText, plural } from "@capture-schemas/schema-core/internal";
import type { Block } from "./document.ts";

export function budgetSummary({
  ok,
  tokens,
  maxTokens,
}: Pick<Budget, "ok" | "tokens" | "maxTokens">): string {
  const standing = ok ? "within" : `${countText(tokens - maxTokens)} over`;
  return `about ${plural(tokens, "token")}, ${standing} the budget of ${countText(maxTokens)}`;
}

/** A catalog's cost and, if that is too high, where it lies. */
export function budgetBlocks(
  budget: Budget,
  placed: PlacedCatalog,
  advice = "Shorten the costliest",
): Block[] {
  const lead = `The tools cost ${budgetSummary(budget)}.`;
  if (budget.ok) return [{ lines: [lead] }];
  const message = `${lead} ${advice}, or raise the budget:`;
  const rows = [...budget.costliest, { tool: "(the server's instructions)", tokens: budget.instructions }]
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens)
    .map(({ tool, tokens }) => [countText(tokens).padStart(7), { code: tool }] as const);
  return [
    {
      section: "Token budget",
      blocks: [{ lines: [message] }, { header: ["Tokens", "Tool"], rows }],
      annotations: () => [
        {
          level: "error",
          title: "Token budget",
          lines: [message, ...rows.map(([tokens, tool]) => [tokens, "  ", tool])],
          ...findingPlacer(placed)({ tool: budget.costliest[0]?.tool ?? null, path: "" }),
        },
      ],
    },
  ];
}
