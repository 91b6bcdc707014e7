import { plural } from "@capture-schemas/schema-core/internal";
import { FILE_HEADERS_ONLY, formatPatch, structuredPatch } from "diff";
import type { ReadmePlan } from "./plan.ts";

// Finding a diff takes the square of its length, and nobody reads a longer one.
const longestDiff = 2000;

/** What became of a Markdown file or, when it was only checked, what is wrong with it. */
export type ReadmeResult = {
  readonly file: string;
  readonly status:
    | "unchanged"
    | "created"
    | "updated"
    | "removed"
    | "missing"
    | "stale"
    | "obsolete"
    | "skipped";
  readonly diff?: string;
  /** The first line of the file that the diff changes. */
  readonly line?: number;
};

/** The result of a plan that was carried out, or only checked. */
export function readmeResult({ file, before, after }: ReadmePlan, checked: boolean): ReadmeResult {
  if (before === after) return { file, status: "unchanged" };
  if (!checked)
    return { file, status: before === undefined ? "created" : after === undefined ? "removed" : "updated" };
  const status = before === undefined ? "missing" : after === undefined ? "obsolete" : "stale";
  return { file, status, ...difference(file, before ?? "", after ?? "") };
}

function difference(file: string, before: string, after: string): { diff: string; line: number } {
  const options = { context: 3, maxEditLength: longestDiff };
  const patch = structuredPatch(file, file, before, after, undefined, undefined, options);
  const first = patch?.hunks[0];
  if (!patch || !first) return { diff: `More than ${plural(longestDiff, "line")} differ.\n`, line: 1 };
  const line = first.oldStart + first.lines.findIndex((text) => !text.startsWith(" "));
  return { diff: formatPatch(patch, FILE_HEADERS_ONLY), line };
}
