import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { annotateTools, type Preset } from "@capture-schemas/annotations";
import { type UpdateOptions, updateReadme } from "@capture-schemas/readme-gen";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import { limitExceeded, limits } from "@capture-schemas/schema-core/internal";
import { replaceFile, withFileLock } from "../shared-file.ts";
import { readMarkdown } from "./markdown-file.ts";

/** One generated section. */
export type SectionRequest = {
  readonly catalog: Catalog;
  /** Where it is on disk. If that is a folder, the section links to the files in it. */
  readonly location: string | undefined;
  readonly options: Omit<UpdateOptions, "folder" | "seeAlso"> & { readonly preset?: Preset | undefined };
};

/** A Markdown file as it is, where it exists, and as it should be. */
export type ReadmePlan = {
  /** Its name in results: as the config or the user gave it. */
  readonly file: string;
  readonly path: string;
  readonly sections: readonly SectionRequest[];
  readonly before: string | undefined;
  readonly after: string;
};

/** Works out a file's new text from the sections that it should have, and writes nothing. */
export async function planReadme(file: string, sections: readonly SectionRequest[]): Promise<ReadmePlan> {
  const before = await readMarkdown(file);
  let after = before ?? "";
  // A section's anchors depend on the headings above it, which are all in place after one round.
  for (const request of sections.length > 1 ? [...sections, ...sections] : sections) {
    const { catalog, options } = linkedFrom(file, request);
    after = inFile(file, () => updateReadme(after, catalog, options));
  }
  if (Buffer.byteLength(after) > limits.bytes) throw limitExceeded("bytes", `The new text of ${file}`);
  return { file, path: file, sections, before, after };
}

/** Carries out a plan, which is made anew if another run has written the file since. A file that is up to date is not touched. */
export async function writeReadme(planned: ReadmePlan): Promise<ReadmePlan> {
  const { file, path, sections, before, after } = planned;
  if (after === before) return planned;
  return withFileLock(path, async () => {
    const plan =
      (await readMarkdown(path)) === before ? planned : { ...(await planReadme(path, sections)), file };
    await replaceFile(path, plan.after);
    return plan;
  });
}

/** A section's catalog and options, with the paths from its file to the snapshot and the README in that. */
export function linkedFrom(
  file: string,
  { catalog: declared, location, options: { preset, ...given } }: SectionRequest,
): { catalog: Catalog; options: UpdateOptions } {
  const options = /\.mdx$/i.test(file) ? { ...given, mdx: true } : given;
  const catalog = preset ? { ...declared, tools: annotateTools(declared.tools, preset) } : declared;
  // A snapshot read from git has files too, but none that a link would reach.
  if (catalog.files === undefined || location === undefined)
    return { catalog: { ...catalog, files: [] }, options };
  const fromFile = (path: string): string => relative(dirname(file), path).split(sep).join("/");
  const guide = join(location, "README.md");
  const seeAlso = existsSync(guide) && resolve(guide) !== resolve(file) ? fromFile(guide) : undefined;
  return { catalog, options: { ...options, folder: fromFile(location), seeAlso } };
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
