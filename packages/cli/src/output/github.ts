import { existsSync } from "node:fs";
import { relative } from "node:path";
import { printable } from "./terminal.ts";

export type Annotation = {
  readonly level: "error" | "warning" | "notice";
  readonly title: string;
  readonly message: string;
  /** Relative to the repository's root. */
  readonly file?: string | undefined;
};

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
