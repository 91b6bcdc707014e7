import { lintCatalog, lintRules } from "@capture-schemas/contract";
import { failingFindings } from "@capture-schemas/contract/internal";
import { defaultSnapshot, tokenBudget } from "@capture-schemas/project/internal";
import { type CatalogFlags, catalogsAt, openCatalog, type OpenedCatalog } from "../../catalog-input.ts";
import { budgetBlocks } from "../../output/budget.ts";
import { acceptBlocks } from "../../output/ignoring.ts";
import type { ReportFormat } from "../../output/print-result.ts";
import { printVerdicts, type Verdict } from "../../output/verdicts.ts";
import { lintBlocks } from "./report.ts";

export type LintFlags = CatalogFlags & {
  readonly target?: string[];
  readonly maxTokens?: number;
  readonly format: ReportFormat;
};

export async function runLint(given: string | undefined, flags: LintFlags): Promise<void> {
  const location = given ?? (await defaultSnapshot(flags.config, true));
  const verdicts: Verdict[] = [];
  for (const [name, place] of await catalogsAt(location))
    verdicts.push({ name, ...judge(await openCatalog(place, flags), name ? place : given, flags) });
  await printVerdicts(flags.format, "Tool lint", verdicts);
}

function judge(opened: OpenedCatalog, location: string | undefined, flags: LintFlags): Verdict {
  const { catalog, source } = opened;
  const { target: targets = source?.lint?.targets, maxTokens = source?.maxTokens } = flags;
  const budget = maxTokens === undefined ? undefined : tokenBudget(catalog, maxTokens);
  const result = { ...lintCatalog(catalog, { targets, ignore: opened.ignore(lintRules) }), budget };
  const errors = failingFindings(result.findings);
  return {
    result,
    fails: errors.length > 0 || budget?.ok === false,
    isQuiet: result.findings.length + result.ignored.length === 0 && !budget,
    blocks: () => [
      // The budget is first here so that GitHub, which shows ten errors, has it among them.
      ...(budget ? budgetBlocks(budget, opened) : []).map((block) => ({ ...block, prominence: 2 })),
      ...lintBlocks(result, { ...opened, location, targets }),
      ...acceptBlocks(errors, source).map((block) => ({ ...block, prominence: 1 })),
    ],
  };
}
