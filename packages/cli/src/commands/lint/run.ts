import { existsSync } from "node:fs";
import { relative } from "node:path";
import { lintCatalog } from "@capture-schemas/contract";
import { loadCatalog } from "../../catalog-input.ts";
import { print } from "../../output/terminal.ts";
import { type LintFormat, lintReport } from "./report.ts";

export type LintFlags = {
  readonly target?: string[];
  readonly ignore?: string[];
  readonly format: LintFormat;
};

export async function runLint(location: string, { target, ignore, format }: LintFlags): Promise<void> {
  const catalog = await loadCatalog(location);
  const result = lintCatalog(catalog, { targets: target, ignore });
  const path = existsSync(location) ? relative(".", location) : undefined;
  print(lintReport(result, format, { catalog, path }));
  if (result.findings.some(({ severity }) => severity === "error")) process.exitCode = 1;
}
