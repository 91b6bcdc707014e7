import type { ReadmeResult } from "@capture-schemas/project/internal";
import type { Format } from "../../options.ts";
import { githubAnnotation } from "../../output/github.ts";
import { color, jsonText, printable } from "../../output/terminal.ts";

const outcomes = {
  unchanged: "is up to date",
  created: "was created",
  updated: "was updated",
  removed: "was deleted",
  obsolete: "is obsolete",
  missing: "is missing",
  stale: "is out of date",
  skipped: "was left alone: it has no markers, and there is no tool-schemas folder",
};

/** A result in one of the command's formats. */
export function readmeReport(result: ReadmeResult, format: Format): string {
  if (format === "json") return jsonText(result);
  const { file, status, diff } = result;
  const outcome = `${file} ${outcomes[status]}.`;
  if (diff === undefined) return printable(outcome);
  const message = `${outcome} Generate it again and commit the result.`;
  const verdict =
    format === "github"
      ? githubAnnotation({
          level: "error",
          title: "Tool documentation",
          message,
          file,
          line: staleLine(diff),
        })
      : printable(message);
  return `${diffText(diff)}\n${verdict}`;
}

/** The line of the file at which a diff first changes something. */
export function staleLine(diff: string): number {
  const [, start = "1", context = ""] = /^@@ -(\d+).*\n((?: [^\n]*\n)*)/m.exec(diff) ?? [];
  return Math.max(1, Number(start) + context.split("\n").length - 1);
}

export function diffText(diff: string): string {
  return diff
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => painted(printable(line)))
    .join("\n");
}

function painted(line: string): string {
  if (line.startsWith("@@")) return color.cyan(line);
  return line.startsWith("+") ? color.green(line) : line.startsWith("-") ? color.red(line) : line;
}
