import type { Budget } from "@capture-schemas/project/internal";
import { plural } from "@capture-schemas/schema-core/internal";
import type { Format } from "../options.ts";
import { columns } from "./columns.ts";
import type { Block } from "./document.ts";
import { findingPlacer, githubAnnotation, type PlacedCatalog } from "./github.ts";
import { code, heading, markdownText, paragraph, table } from "./markdown.ts";
import { printable } from "./terminal.ts";

const count = (tokens: number): string => plural(tokens, "", "").trimEnd();

export function budgetSummary({
  ok,
  tokens,
  maxTokens,
}: Pick<Budget, "ok" | "tokens" | "maxTokens">): string {
  const standing = ok ? "within" : `${count(tokens - maxTokens)} over`;
  return `about ${plural(tokens, "token")}, ${standing} the budget of ${count(maxTokens)}`;
}

/** A catalog's cost and, if that is too high, where it lies. */
export function budgetReport(budget: Budget, format: Format, placed: PlacedCatalog): string {
  const lead = `The tools cost ${budgetSummary(budget)}.`;
  if (format === "json") return "";
  if (budget.ok) return lead;
  const costs = [...budget.costliest, { tool: "(the server's instructions)", tokens: budget.instructions }]
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens);
  const remedy = "Shorten the costliest, or raise the budget:";
  if (format === "markdown") {
    const rows = costs.map(({ tool, tokens }) => [code(tool), count(tokens)]);
    return markdownText([
      heading(2, "Token budget"),
      paragraph(`${lead} ${remedy}`),
      table([["Tool", "Tokens"], ...rows]),
    ]);
  }
  const rows = columns(costs.map(({ tool, tokens }) => [count(tokens).padStart(7), printable(tool)]));
  const message = [`${lead} ${remedy}`, ...rows].join("\n");
  if (format !== "github") return message;
  const place = findingPlacer(placed)({ tool: budget.costliest[0]?.tool ?? null, path: "" });
  return githubAnnotation({ level: "error", title: "Token budget", message, ...place });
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
    .map(({ tool, tokens }) => [count(tokens).padStart(7), { code: tool }] as const);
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
