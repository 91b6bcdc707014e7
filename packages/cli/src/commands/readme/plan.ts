import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { type RenderOptions, type UpdateOptions, updateReadme } from "@capture-schemas/readme-gen";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import { limitExceeded, limits } from "@capture-schemas/schema-core/internal";
import { readMarkdown, writeMarkdown } from "./markdown-file.ts";

/** One generated section. Its links follow from where the files are. */
export type SectionRequest = {
  readonly catalog: Catalog;
  /** The folder that holds `catalog.files`, from the working folder. */
  readonly folder: string;
  readonly options: Omit<UpdateOptions, "folder" | "seeAlso">;
};

/** A Markdown file as it is, where it exists, and as it should be. */
export type ReadmePlan = {
  readonly file: string;
  readonly before: string | undefined;
  readonly after: string;
};

/** Works out a file's new text from the sections that it should have, and writes nothing. */
export async function planReadme(file: string, sections: readonly SectionRequest[]): Promise<ReadmePlan> {
  const before = await readMarkdown(file);
  const isShared = sections.length > 1;
  let after = before ?? "";
  // A section's anchors depend on the headings above it, which are all in place after one round.
  for (const { catalog, folder, options } of isShared ? [...sections, ...sections] : sections) {
    const section = options.section ?? (isShared ? "" : undefined);
    const links = linkOptions(file, folder, catalog);
    after = inFile(file, () => updateReadme(after, catalog, { ...options, ...links, section }));
  }
  if (Buffer.byteLength(after) > limits.bytes) throw limitExceeded("bytes", `The new text of ${file}`);
  return { file, before, after };
}

/** Carries out a plan. A file that is up to date is not touched. */
export async function writeReadme({ file, before, after }: ReadmePlan): Promise<void> {
  if (after !== before) await writeMarkdown(file, after);
}

/** The paths from a Markdown file to a snapshot's folder and to the README in it. */
export function linkOptions(file: string, folder: string, catalog: Catalog): RenderOptions {
  if (catalog.files === undefined) return {};
  const fromFile = (path: string): string => relative(dirname(file), path).split(sep).join("/");
  const guide = join(folder, "README.md");
  const hasGuide = existsSync(guide) && resolve(guide) !== resolve(file);
  return { folder: fromFile(folder), seeAlso: hasGuide ? fromFile(guide) : undefined };
}

/** Runs work on a file's text, and names the file in its errors. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof CaptureSchemasError)) throw cause;
    throw new CaptureSchemasError(cause.code, `${file}: ${cause.message}`, { remedy: cause.remedy, cause });
  }
}
