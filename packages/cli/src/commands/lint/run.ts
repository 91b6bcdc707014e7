import { lintCatalog } from "@capture-schemas/contract";
import { loadCatalog } from "../../catalog-input.ts";
import { configuredSource, heeded } from "../../config/configured.ts";
import { repositoryPath } from "../../output/github.ts";
import { print } from "../../output/terminal.ts";
import { type LintFormat, lintReport } from "./report.ts";

export type LintFlags = {
  readonly target?: string[];
  readonly ignore?: string[];
  readonly format: LintFormat;
};

export async function runLint(location: string, { target, ignore, format }: LintFlags): Promise<void> {
  const catalog = await loadCatalog(location);
  const source = await configuredSource(location);
  const result = {
    findings: heeded(
      lintCatalog(catalog, { targets: target ?? source?.lint?.targets, ignore }).findings,
      source,
    ),
  };
  const path = repositoryPath(location);
  print(lintReport(result, format, { catalog, path }));
  if (result.findings.some(({ severity }) => severity === "error")) process.exitCode = 1;
}
