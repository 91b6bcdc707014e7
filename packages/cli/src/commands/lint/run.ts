import { lintCatalog, lintRules } from "@capture-schemas/contract";
import { tokenBudget } from "@capture-schemas/project/internal";
import { type CatalogFlags, openCatalog } from "../../catalog-input.ts";
import { endWith } from "../../io.ts";
import { budgetReport } from "../../output/budget.ts";
import { acceptNote } from "../../output/ignoring.ts";
import { printReport } from "../../output/report.ts";
import { type LintFormat, lintReport } from "./report.ts";

export type LintFlags = CatalogFlags & {
  readonly target?: string[];
  readonly maxTokens?: number;
  readonly format: LintFormat;
};

export async function runLint(location: string | undefined, flags: LintFlags): Promise<void> {
  const opened = await openCatalog(location, flags);
  const { catalog, source } = opened;
  const { target: targets = source?.lint?.targets, maxTokens = source?.maxTokens } = flags;
  const budget = maxTokens === undefined ? undefined : tokenBudget(catalog, maxTokens);
  const result = { ...lintCatalog(catalog, { targets, ignore: opened.ignore(lintRules) }), budget };
  const errors = result.findings.filter(({ severity }) => severity === "error");
  printReport(flags.format, (format, whole) => {
    const findings = [
      lintReport(result, format, { ...opened, location, targets }, whole),
      acceptNote(errors, source, format),
    ];
    const cost = budget ? budgetReport(budget, format, opened) : "";
    // After ten other errors, GitHub would not show a blown budget.
    return format === "github" ? [cost, ...findings] : [...findings, cost];
  });
  if (errors.length > 0 || budget?.ok === false) endWith(1);
}
