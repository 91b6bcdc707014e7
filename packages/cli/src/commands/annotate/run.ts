import { auditAnnotations, type Directory, type Preset } from "@capture-schemas/annotations";
import { annotationRules } from "@capture-schemas/annotations/internal";
import { type CatalogFlags, openCatalog } from "../../catalog-input.ts";
import { endWith } from "../../io.ts";
import { acceptBlocks } from "../../output/ignoring.ts";
import { printResult, type ReportFormat } from "../../output/print-result.ts";
import { warn } from "../../output/terminal.ts";
import { findingBlocks, inferenceBlock } from "./document.ts";

type Flags = CatalogFlags & {
  preset?: Preset;
  directory?: Directory[];
  strict?: boolean;
  format: ReportFormat;
};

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
  await printResult(format, audit, () => ({
    title: "Tool annotations",
    blocks: [
      inferenceBlock(audit, opened),
      ...findingBlocks(audit, opened),
      ...acceptBlocks(errors, source).map((block) => ({ ...block, prominence: 2 })),
    ],
  }));
  if (errors.length > 0) endWith(1);
}
