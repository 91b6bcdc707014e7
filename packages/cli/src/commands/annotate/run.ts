import { auditAnnotations, type Directory, type Preset } from "@capture-schemas/annotations";
import { loadCatalog } from "../../catalog-input.ts";
import { configuredSource, heeded } from "../../config/configured.ts";
import type { Format } from "../../options.ts";
import { repositoryPath } from "../../output/github.ts";
import { print, warn } from "../../output/terminal.ts";
import { annotateReport } from "./report.ts";

type Flags = { preset?: Preset; directory?: Directory[]; strict?: boolean; format: Format };

export async function runAnnotate(
  location: string,
  { preset, directory, strict, format }: Flags,
): Promise<void> {
  const catalog = await loadCatalog(location);
  const source = await configuredSource(location);
  const flags = {
    ...(preset && { preset }),
    ...(strict && { strict }),
    ...(directory && { directories: directory }),
  };
  const whole = auditAnnotations(catalog, { ...source?.annotations, ...flags });
  const audit = { ...whole, findings: heeded(whole.findings, source) };
  if (catalog.schemasOnly) {
    warn(`${location} has no lock, so its tools' names are guesses and their declared hints are not known.`);
  }
  print(annotateReport(audit, format, { catalog, path: repositoryPath(location) }));
  if (audit.findings.some(({ severity }) => severity === "error")) process.exitCode = 1;
}
