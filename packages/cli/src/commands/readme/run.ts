import { existsSync } from "node:fs";
import { hasMarkers, renderTools } from "@capture-schemas/readme-gen";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { loadCatalog } from "../../catalog-input.ts";
import { interruptible } from "../../interrupt.ts";
import { defaultFolder, type Format } from "../../options.ts";
import { print } from "../../output/terminal.ts";
import { readMarkdown } from "./markdown-file.ts";
import { inFile, linkOptions, planReadme, type SectionRequest, writeReadme } from "./plan.ts";
import { readmeReport, readmeResult } from "./report.ts";

export type ReadmeFlags = SectionRequest["options"] & {
  readonly file: string;
  readonly format: Format;
  readonly check?: boolean;
};

/** `location` is undefined where the user named no catalog. */
export async function runReadme(location: string | undefined, flags: ReadmeFlags): Promise<void> {
  const { file, format, check = false, ...options } = flags;
  const folder = location ?? defaultFolder;
  if (file === "-") return printSection(folder, flags);
  if (location === undefined && !existsSync(folder)) {
    const text = (await readMarkdown(file)) ?? "";
    if (!inFile(file, () => hasMarkers(text)))
      return print(readmeReport({ file, status: "skipped" }, format));
  }
  const plan = await planReadme(file, [{ catalog: await loadCatalog(folder), folder, options }]);
  if (!check) await interruptible(() => writeReadme(plan));
  print(readmeReport(readmeResult(plan, check), format));
  if (check && plan.after !== plan.before) process.exitCode = 1;
}

async function printSection(folder: string, flags: ReadmeFlags): Promise<void> {
  const { file, format, check, section, after, countOnly, ...options } = flags;
  if (check || countOnly || section !== undefined || after !== undefined || format !== "text") {
    throw new CaptureSchemasError("INVALID_OPTION", "--file - only prints Markdown.", {
      remedy: "Name a file, or leave out --check, --count-only, --section, --after and --format.",
    });
  }
  const catalog = await loadCatalog(folder);
  print(renderTools(catalog, { ...options, ...linkOptions(file, folder, catalog) }));
}
