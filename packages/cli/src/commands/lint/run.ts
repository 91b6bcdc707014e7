import { lintCatalog, lintRules } from "@capture-schemas/contract";
import { failingFindings } from "@capture-schemas/contract/internal";
import { tokenBudget } from "@capture-schemas/project/internal";
import { type CatalogFlags, openCatalog } from "../../catalog-input.ts";
import { endWith } from "../../io.ts";
import { budgetBlocks } from "../../output/budget.ts";
import { acceptBlocks } from "../../output/ignoring.ts";
import { printResult, type ReportFormat } from "../../output/print-result.ts";
import { lintBlocks } from "./report.ts";

export type LintFlags = CatalogFlags & {
  readonly target?: string[];
  readonly maxTokens?: number;
  readonly format: ReportFormat;
};

export async function runLint(location: string | undefined, flags: LintFlags): Promise<void> {
  const opened = await openCatalog(location, flags);
  const { catalog, source } = opened;
  const { target: targets = source?.lint?.targets, maxTokens = source?.maxTokens } = flags;
  const budget = maxTokens === undefined ? undefined : tokenBudget(catalog, maxTokens);
  const result = { ...lintCatalog(catalog, { targets, ignore: opened.ignore(lintRules) }), budget };
  const errors = failingFindings(result.findings);
  await printResult(flags.format, result, () => {
    // The budget is first here so that GitHub, which shows ten errors, has it among them.
    return {
      title: "Tool lint",
      blocks: [
        ...(budget ? budgetBlocks(budget, opened) : []).map((block) => ({ ...block, prominence: 2 })),
        ...lintBlocks(result, { ...opened, location, targets }),
        ...acceptBlocks(errors, source).map((block) => ({ ...block, prominence: 1 })),
      ],
    };
  });
  if (errors.length > 0 || budget?.ok === false) endWith(1);
}
