import type { CatalogDiff, SummaryEntry } from "@capture-schemas/contract";
import { isBlocking } from "@capture-schemas/contract/internal";
import type { Checked } from "@capture-schemas/project/internal";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import type { Block } from "../../output/document.ts";
import { breakAnnotation, reviewBlocks } from "../accept/review.ts";
import { diffBlocks } from "../diff/blocks.ts";
import { remedyBlocks } from "../diff/remedies.ts";
import { uncomparedNotes } from "../diff/wording.ts";
import { failedIf, type Listed, type Verdict } from "./verdict.ts";

/** How a source has changed since the ref, if one is compared. */
export function changeVerdicts(
  { source, since, unread, pending = [], placed, check }: Listed,
  config: string,
): Verdict[] {
  const { out, against, stale, failing = [] } = check;
  if (!against) return [];
  const entries = since?.summary.filter(({ id }) => failing.includes(id)) ?? [];
  const forbidden = entries.filter(({ id }) => against.forbidden?.includes(id));
  const counts = against.new ? "new" : unread ? unreadCounts(unread, since) : since && changeCounts(since);
  const summary = [
    `${counts} since ${against.ref}`,
    ...(against.from === undefined ? [] : [`which has it in ${against.from}`]),
    ...(forbidden.length > 0 ? [`of which ${plural(forbidden.length, "is", "are")} forbidden`] : []),
  ].join(", ");
  // The snapshot's verdict has shown what is still pending.
  const shown = new Set(stale ? pending.map(({ id }) => id) : []);
  const report = unread
    ? reviewBlocks(
        unread.filter(({ id }) => !shown.has(id)),
        false,
      )
    : since?.changes.length
      ? diffBlocks(since, placed)
      : uncomparedNotes(since ?? {}).map((note) => ({ lines: [note] }));
  const details = [
    ...report,
    ...(unread ? breakAnnotation(entries, placed.path) : []),
    ...policyBlocks(
      entries.filter((entry) => !isBlocking(entry)),
      forbidden,
      config,
    ),
    ...remedyBlocks(entries, source),
  ];
  return [{ result: failedIf(!against.ok), check: "changes", subject: out, summary, details }];
}

/** Why changes fail that break nothing. GitHub would otherwise show no error for them. */
function policyBlocks(
  entries: readonly SummaryEntry[],
  forbidden: readonly SummaryEntry[],
  file: string,
): Block[] {
  const reasons = [
    ["The source forbids", entries.filter((entry) => forbidden.includes(entry))],
    [
      "The level that this check fails on does not allow",
      entries.filter((entry) => !forbidden.includes(entry)),
    ],
  ] as const;
  return reasons.flatMap(([reason, alike]) => {
    const rules = [...new Set(alike.map(({ rule }) => `\`${rule}\``))].join(", ");
    const lines = [{ message: `${reason} ${rules} (${plural(alike.length, "change")} here).` }];
    const annotation = { level: "error", title: "Not allowed", lines, file, line: 1 } as const;
    return alike.length > 0 ? { lines, annotations: () => [annotation] } : [];
  });
}

function unreadCounts({ length }: readonly unknown[], since: CatalogDiff | undefined): string {
  const counts = [
    [since?.summary.filter(({ level }) => level === "breaking").length, "breaking"],
    [length, "to read"],
    [since?.ignored.length, "ignored"],
  ] as const;
  return counts.flatMap(([count, words]) => (count ? `${count} ${words}` : [])).join(", ") || "none";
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
  if (removal && against.ok) return [{ ...verdict, result: "warning" }];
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
