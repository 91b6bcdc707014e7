import { existsSync } from "node:fs";
import { posix, relative } from "node:path";
import type { Catalog } from "@capture-schemas/schema-core";
import { printable } from "./terminal.ts";

export type Annotation = {
  readonly level: "error" | "warning" | "notice";
  readonly title: string;
  readonly message: string;
  /** Relative to the repository's root. */
  readonly file?: string | undefined;
};

/** A catalog and its place, for GitHub to show each annotation on its file. */
export type PlacedCatalog = {
  readonly catalog: Catalog;
  /** Its file or folder from the repository's root, unless it came from git or standard input. */
  readonly path?: string | undefined;
};

/** The file that holds all of a tool but its input schema. */
export function lockOrFile({ catalog, path }: PlacedCatalog): string | undefined {
  return path !== undefined && catalog.files && !catalog.schemasOnly ? posix.join(path, "tools.lock") : path;
}

/** Where an annotation finds a file or folder. A catalog from git or standard input is nowhere. */
export function repositoryPath(location: string): string | undefined {
  return existsSync(location) ? relative(process.env.GITHUB_WORKSPACE ?? ".", location) : undefined;
}

/** One GitHub Actions workflow command. No text in it can end it or start another. */
export function githubAnnotation({ level, title, message, file }: Annotation): string {
  const place = file === undefined ? "" : `file=${escapeProperty(file)},`;
  return `::${level} ${place}title=${escapeProperty(title)}::${escapeData(message)}`;
}

function escapeData(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => printable(line).replaceAll("%", "%25"))
    .join("%0A");
}

function escapeProperty(text: string): string {
  return escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}
