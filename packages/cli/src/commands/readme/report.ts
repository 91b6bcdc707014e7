import { plural } from "@capture-schemas/schema-core/internal";
import { createPatch, FILE_HEADERS_ONLY } from "diff";
import type { Format } from "../../options.ts";
import { githubAnnotation } from "../../output/github.ts";
import { color, jsonText, printable } from "../../output/terminal.ts";
import type { ReadmePlan } from "./plan.ts";

// Finding a diff takes the square of its length, and nobody reads a longer one.
const longestDiff = 2000;

const outcomes = {
  unchanged: "is up to date",
  created: "was created",
  updated: "was updated",
  missing: "is missing",
  stale: "is out of date",
  skipped: "was left alone: it has no markers, and there is no tool-schemas folder",
};

/** What became of a file or, when it was only checked, what is wrong with it. */
export type ReadmeResult = {
  readonly file: string;
  readonly status: keyof typeof outcomes;
  readonly diff?: string;
};

/** The result of a plan that was carried out, or only checked. */
export function readmeResult({ file, before, after }: ReadmePlan, checked: boolean): ReadmeResult {
  if (before === after) return { file, status: "unchanged" };
  if (!checked) return { file, status: before === undefined ? "created" : "updated" };
  return {
    file,
    status: before === undefined ? "missing" : "stale",
    diff: unifiedDiff(file, before ?? "", after),
  };
}

/** A result in one of the command's formats. */
export function readmeReport(result: ReadmeResult, format: Format): string {
  if (format === "json") return jsonText(result);
  const { file, status, diff } = result;
  const outcome = `${file} ${outcomes[status]}.`;
  if (diff === undefined) return printable(outcome);
  const message = `${outcome} Generate it again and commit the result.`;
  const verdict =
    format === "github"
      ? githubAnnotation({ level: "error", title: "Tool documentation", message, file })
      : printable(message);
  return `${diffText(diff)}\n${verdict}`;
}

export function diffText(diff: string): string {
  return diff
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => painted(printable(line)))
    .join("\n");
}

function unifiedDiff(file: string, before: string, after: string): string {
  const options = { context: 3, maxEditLength: longestDiff, headerOptions: FILE_HEADERS_ONLY };
  const patch = createPatch(file, before, after, undefined, undefined, options);
  return patch ?? `More than ${plural(longestDiff, "line")} differ.\n`;
}

function painted(line: string): string {
  if (line.startsWith("@@")) return color.cyan(line);
  return line.startsWith("+") ? color.green(line) : line.startsWith("-") ? color.red(line) : line;
}
