import { appendFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { messageOf } from "@capture-schemas/schema-core/internal";
import { repositoryOf } from "@capture-schemas/schema-core/internal/files";
import type { Annotation } from "./document.ts";
import { printable, warn } from "./terminal.ts";

// The runner drops a step's summary that is over 1 MiB.
const longestSummary = 1_000_000;

/** One GitHub Actions workflow command. No text in it can end it or start another. */
export function githubAnnotation({ level, title, file, line }: Annotation, message: string): string {
  const properties = Object.entries({ file: file && inRepository(file), line, title }).flatMap(
    ([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(String(value))}`),
  );
  return `::${level} ${properties.join(",")}::${escapeData(message)}`;
}

/** Adds Markdown to the page of the workflow's run, if this is one. */
export function addToStepSummary(render: () => string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  const whole = Buffer.from(`${render()}\n\n`);
  const cut = (): string =>
    `${whole.toString("utf8", 0, whole.lastIndexOf("\n", longestSummary) + 1)}\nThe rest is in the step's log.\n`;
  try {
    appendFileSync(file, whole.length > longestSummary ? cut() : whole);
  } catch (error) {
    warn(`Could not write the step summary: ${messageOf(error)}`);
  }
}

/** A file's path from the root of its repository, which is not the workspace if it was checked out into a sub-folder. */
function inRepository(file: string): string {
  const root = repositoryOf(dirname(resolve(file))) ?? process.env.GITHUB_WORKSPACE ?? ".";
  return relative(root, file).replaceAll(sep, "/");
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
