import type { ReadmeResult } from "@capture-schemas/project/internal";
import { plural } from "@capture-schemas/schema-core/internal";
import type { Block } from "../../output/document.ts";

const mostCurrentNamed = 3;

const outcomes = {
  unchanged: "is up to date",
  created: "was created",
  updated: "was updated",
  removed: "was deleted, since its group has no tools left",
  obsolete: "describes a group that has no tools left",
  missing: "is missing",
  stale: "is out of date",
  skipped: "was left alone: it has no markers, and there is no tool-schemas folder",
};

/** What became of Markdown files, or how each differs from what it should be. */
export function readmeBlocks(results: readonly ReadmeResult[]): Block[] {
  const sentence = ({ file, status }: ReadmeResult): string => `${file} ${outcomes[status]}.`;
  const failures = results.flatMap((result): Block[] => {
    const { file, diff, line } = result;
    if (diff === undefined) return [];
    const lines = [`${sentence(result)} Generate it again and commit the result.`];
    return [
      diffBlock(diff),
      { lines, annotations: () => [{ level: "error", title: "Tool documentation", lines, file, line }] },
    ];
  });
  const current = results.filter(({ status }) => status === "unchanged");
  const others = results.filter(({ status, diff }) => status !== "unchanged" && diff === undefined);
  const currentLines =
    current.length > mostCurrentNamed
      ? [`${plural(current.length, "Markdown file")} are up to date.`]
      : current.map(sentence);
  return [{ lines: [...others.map(sentence), ...currentLines] }, ...failures];
}

export function diffBlock(diff: string): Block {
  return { language: "diff", listing: diff.trimEnd().split(/\r?\n/) };
}
