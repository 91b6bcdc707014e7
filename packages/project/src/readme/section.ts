import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { annotateTools, type Preset } from "@capture-schemas/annotations";
import type { UpdateOptions } from "@capture-schemas/readme-gen";
import type { Catalog } from "@capture-schemas/schema-core";

/** One generated section. */
export type SectionRequest = {
  readonly catalog: Catalog;
  /** Where it is on disk. If that is a folder, the section links to the files in it. */
  readonly location: string | undefined;
  /** Here `split` is a path from the current folder. */
  readonly options: Omit<UpdateOptions, "folder" | "seeAlso" | "mdx"> & {
    readonly preset?: Preset | undefined;
  };
};

/** A section that a Markdown file should have, or the name of one that it should lose. */
export type FileSection = {
  /** The file's name in results: as the config or the user gave it. */
  readonly file: string;
  readonly path: string;
  readonly section: SectionRequest | { readonly obsolete: string };
};

/** A section's catalog and options, with the paths from its file to its pages, the snapshot and the README in that. */
export function linkedFrom(
  file: string,
  { catalog: declared, location, options: { preset, split, ...given } }: SectionRequest,
): { catalog: Catalog; options: UpdateOptions } {
  const fromFile = (path: string): string => relative(dirname(file), path).split(sep).join("/");
  const options = {
    ...given,
    mdx: /\.mdx$/i.test(file),
    split: split === undefined ? split : fromFile(split) || ".",
  };
  const catalog = preset ? { ...declared, tools: annotateTools(declared.tools, preset) } : declared;
  // A snapshot read from git has files too, but none that a link would reach.
  if (catalog.files === undefined || location === undefined)
    return { catalog: { ...catalog, files: [] }, options };
  const guide = join(location, "README.md");
  const seeAlso = existsSync(guide) && resolve(guide) !== resolve(file) ? fromFile(guide) : undefined;
  return { catalog, options: { ...options, folder: fromFile(location), seeAlso } };
}
