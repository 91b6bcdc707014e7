import type { CatalogDiff } from "@capture-schemas/contract";
import type { Checked } from "@capture-schemas/project/internal";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import type { Block } from "../../output/document.ts";
import { reviewBlocks } from "../accept/review.ts";
import { diffBlocks } from "../diff/blocks.ts";
import { remedyBlocks } from "../diff/remedies.ts";
import { failedIf, type Listed, type Verdict } from "./verdict.ts";

/** How a source has changed since the ref, if one is compared. */
export function changeVerdicts({ source, since, unread, pending = [], placed, check }: Listed): Verdict[] {
  const { out, against, stale, failing = [] } = check;
  if (!against) return [];
  const entries = since?.summary.filter(({ id }) => failing.includes(id)) ?? [];
  const verdict = { result: failedIf(!against.ok), check: "changes", subject: out };
  const sinceRef = `since ${against.ref}${against.from === undefined ? "" : `, which has it in ${against.from}`}`;
  if (!unread) {
    const details = since?.changes.length
      ? [...diffBlocks(since, placed), ...remedyBlocks(entries, source)]
      : [];
    return [{ ...verdict, summary: `${since ? changeCounts(since) : "new"} ${sinceRef}`, details }];
  }
  // The snapshot's verdict has shown what is still pending.
  const shown = new Set(stale ? pending.map(({ id }) => id) : []);
  const counts = against.new
    ? "new"
    : unread.length > 0
      ? `${plural(unread.length, "change")} to read`
      : "none";
  const ignored = since?.ignored.length ? `, ${since.ignored.length} ignored` : "";
  const details = [
    ...reviewBlocks(
      unread.filter(({ id }) => !shown.has(id)),
      false,
    ),
    ...remedyBlocks(entries, source),
  ];
  return [{ ...verdict, summary: `${counts}${ignored} ${sinceRef}`, details }];
}

function changeCounts({ summary, ignored }: CatalogDiff): string {
  const names = { breaking: "breaking", review: "to review", safe: "safe", same: "respelled" };
  const counts = groupBy(summary, ({ level }) => [level]).map(
    (alike) => `${alike.length} ${names[alike[0].level]}`,
  );
  return [...counts, ...(ignored.length > 0 ? [`${ignored.length} ignored`] : [])].join(", ") || "none";
}

/** The verdict of a source that the ref has and the config no longer does. */
export function droppedVerdicts({ check: { out, against } }: Checked, config: string): Verdict[] {
  if (!against) return [];
  const verdict = { check: "changes", subject: out, summary: `dropped since ${against.ref}` };
  const [removal] = against.changes;
  if (!removal) return [{ ...verdict, result: "ok", summary: `${verdict.summary}, which is accepted` }];
  const line = [{ name: out }, `: ${removal.message}`];
  const details: Block[] = [
    {
      lines: [[line, { tag: removal.rule }]],
      annotations: () => [
        { level: "error", title: `breaking: ${removal.rule}`, lines: [line], file: config, line: 1 },
      ],
    },
    { lines: [{ message: "If it is intended, accept it in the `ignore` list at the top of the config:" }] },
    {
      language: "json",
      listing: [`{ "match": "${removal.id}", "reason": ${JSON.stringify(`${out}: ${removal.message}`)} },`],
    },
  ];
  return [{ ...verdict, result: "failed", details }];
}
