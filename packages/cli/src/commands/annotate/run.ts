import { annotationRules, auditAnnotations, type Directory, type Preset } from "@capture-schemas/annotations";
import { type CatalogFlags, openCatalog } from "../../catalog-input.ts";
import { endWith } from "../../io.ts";
import type { Format } from "../../options.ts";
import { acceptNote } from "../../output/ignoring.ts";
import { printReport } from "../../output/report.ts";
import { warn } from "../../output/terminal.ts";
import { annotateReport } from "./report.ts";

type Flags = CatalogFlags & { preset?: Preset; directory?: Directory[]; strict?: boolean; format: Format };

export async function runAnnotate(given: string | undefined, flags: Flags): Promise<void> {
  const { preset, directory, strict, format } = flags;
  const opened = await openCatalog(given, flags);
  const { catalog, location, source } = opened;
  const audit = auditAnnotations(catalog, {
    ...source?.annotations,
    ...(preset && { preset }),
    ...(strict && { strict }),
    ...(directory && { directories: directory }),
    ignore: opened.ignore(annotationRules),
  });
  if (catalog.schemasOnly) {
    warn(`${location} has no lock, so its tools' names are guesses and their declared hints are not known.`);
  }
  const errors = audit.findings.filter(({ severity }) => severity === "error");
  printReport(format, (as) => [annotateReport(audit, as, opened), acceptNote(errors, source, as)]);
  if (errors.length > 0) endWith(1);
}
