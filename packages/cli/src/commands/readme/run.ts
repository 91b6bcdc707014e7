import { existsSync } from "node:fs";
import { relative } from "node:path";
import {
  defaultSnapshot,
  fromRoot,
  inFile,
  linkedFrom,
  planFiles,
  readMarkdown,
  type ReadmeResult,
  readmeResult,
  type SectionRequest,
  sectionsOf,
  writeReadme,
} from "@capture-schemas/project/internal";
import { hasMarkers, renderTools } from "@capture-schemas/readme-gen";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { type OpenedCatalog, openCatalog } from "../../catalog-input.ts";
import { interruptible } from "../../interrupt.ts";
import { endWith } from "../../io.ts";
import { printResult, type ReportFormat } from "../../output/print-result.ts";
import { print } from "../../output/terminal.ts";
import { readmeBlocks } from "./document.ts";

const usualFile = "README.md";

type SectionFlags = SectionRequest["options"];

export type ReadmeFlags = SectionFlags & {
  readonly file?: string;
  readonly config?: string;
  readonly format: ReportFormat;
  readonly check?: boolean;
  readonly toolset?: SectionFlags["toolsets"];
};

/** `location` is undefined where the user named no catalog. */
export async function runReadme(
  location: string | undefined,
  { file: named, config, format, check = false, toolset: toolsets, ...others }: ReadmeFlags,
): Promise<void> {
  const flags = { ...others, ...(toolsets && { toolsets }) };
  if (named === "-") {
    if (
      check ||
      format !== "text" ||
      (flags.countOnly ?? flags.section ?? flags.after ?? flags.split) !== undefined
    ) {
      throw new CaptureSchemasError("INVALID_OPTION", "--file - only prints Markdown.", {
        remedy: "Name a file, or leave out --check, --count-only, --section, --after, --split and --format.",
      });
    }
    const { catalog, options } = linkedFrom(
      named,
      sectionOf(await openCatalog(location, { config }), named, flags),
    );
    return print(renderTools(catalog, options));
  }
  if (location === undefined && config === undefined && !existsSync(await defaultSnapshot())) {
    const file = named ?? usualFile;
    const text = (await readMarkdown(file)) ?? "";
    if (!inFile(file, () => hasMarkers(text))) return report([{ file, status: "skipped" }], format);
  }
  const opened = await openCatalog(location, { config });
  // The project's snapshot goes with the project's README, from whichever folder.
  const file = named ?? fromRoot((location === undefined && opened.source) || {}, usualFile);
  const plans = await planFiles([{ file, path: file, section: sectionOf(opened, file, flags) }]);
  const done = check ? plans : await interruptible(() => Promise.all(plans.map(writeReadme)));
  await report(
    done.map((plan) => readmeResult(plan, check)),
    format,
  );
}

/** The first result is the file's own, and the others are its pages'. */
async function report(results: readonly ReadmeResult[], format: ReportFormat): Promise<void> {
  const [own, ...pages] = results;
  await printResult(format, { ...own, ...(pages.length > 0 && { pages }) }, () => ({
    blocks: readmeBlocks(results),
  }));
  if (results.some(({ diff }) => diff !== undefined)) endWith(1);
}

function sectionOf(
  { catalog, path: location, source }: OpenedCatalog,
  file: string,
  flags: SectionFlags,
): SectionRequest {
  const configured = (source ? sectionsOf(source) : []).find(
    ({ path, options }) => relative(path, file) === "" && options.section === flags.section,
  );
  return { catalog, location, options: { ...configured?.options, ...flags } };
}
