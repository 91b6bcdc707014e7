import { existsSync } from "node:fs";
import { annotateTools, type Preset } from "@capture-schemas/annotations";
import { hasMarkers, renderTools } from "@capture-schemas/readme-gen";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { loadCatalog } from "../../catalog-input.ts";
import { interruptible } from "../../interrupt.ts";
import { defaultFolder, type Format } from "../../options.ts";
import { print } from "../../output/terminal.ts";
import { readMarkdown } from "./markdown-file.ts";
import { inFile, linkedFrom, planReadme, type SectionRequest, writeReadme } from "./plan.ts";
import { readmeReport, readmeResult } from "./report.ts";

export type ReadmeFlags = SectionRequest["options"] & {
  readonly file: string;
  readonly format: Format;
  readonly check?: boolean;
  readonly preset?: Preset;
};

/** `location` is undefined where the user named no catalog. */
export async function runReadme(location: string | undefined, flags: ReadmeFlags): Promise<void> {
  const { file, format, check = false } = flags;
  if (file === "-") return printSection(location, flags);
  if (location === undefined && !existsSync(defaultFolder)) {
    const text = (await readMarkdown(file)) ?? "";
    if (!inFile(file, () => hasMarkers(text)))
      return print(readmeReport({ file, status: "skipped" }, format));
  }
  const plan = await planReadme(file, [await loadSection(location, flags)]);
  if (!check) await interruptible(() => writeReadme(plan));
  print(readmeReport(readmeResult(plan, check), format));
  if (check && plan.after !== plan.before) process.exitCode = 1;
}

async function printSection(location: string | undefined, flags: ReadmeFlags): Promise<void> {
  const { file, format, check, countOnly, section, after } = flags;
  if (format !== "text" || [check, countOnly, section, after].some((flag) => flag !== undefined)) {
    throw new CaptureSchemasError("INVALID_OPTION", "--file - only prints Markdown.", {
      remedy: "Name a file, or leave out --check, --count-only, --section, --after and --format.",
    });
  }
  const { catalog, options } = linkedFrom(file, await loadSection(location, flags));
  print(renderTools(catalog, options));
}

async function loadSection(location = defaultFolder, flags: ReadmeFlags): Promise<SectionRequest> {
  const { file, format, check, preset, ...options } = flags;
  const catalog = await loadCatalog(location);
  const tools = preset === undefined ? catalog.tools : annotateTools(catalog.tools, preset);
  return { catalog: { ...catalog, tools }, location, options };
}
