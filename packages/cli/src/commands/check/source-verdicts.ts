import { join } from "node:path";
import type { CatalogDiff } from "@capture-schemas/contract";
import {
  type Checked,
  differs,
  folderOf,
  serverOf,
  type SourceConfig,
} from "@capture-schemas/project/internal";
import type { Catalog, Finding } from "@capture-schemas/schema-core";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import { budgetBlocks, budgetSummary } from "../../output/budget.ts";
import type { Block } from "../../output/document.ts";
import type { PlacedCatalog } from "../../output/github.ts";
import { acceptBlocks } from "../../output/ignoring.ts";
import { fileCounts } from "../../source/report.ts";
import { diffBlocks } from "../diff/blocks.ts";
import { remedyBlocks } from "../diff/remedies.ts";
import { findingBlocks, lintBlocks } from "./bridge.ts";
import { failedIf, howToRefresh, outOfDate, type Verdict } from "./verdict.ts";

/** A source that was listed, with the files in which its findings are placed. */
type Listed = Checked & {
  readonly source: SourceConfig;
  readonly catalog: Catalog;
  readonly placed: PlacedCatalog;
};

/** The verdicts of a source that could be checked. */
export function sourceVerdicts(checked: Checked, config: string): Verdict[] {
  const { source, catalog = { tools: [] }, snapshot, check } = checked;
  if (!source) return droppedVerdicts(checked, config);
  const placed = { catalog: { ...catalog, files: snapshot?.files }, path: snapshot && folderOf(source) };
  const listed = { ...checked, source, catalog, placed };
  const { lint, audit } = checked;
  const { out: subject, budget } = check;
  const verdicts = [
    snapshotVerdict(listed),
    ...(check.server === "removed" ? droppedVerdicts(checked, config) : changesVerdicts(listed)),
  ];
  if (lint) {
    const blocks = lintBlocks(lint, { ...placed, location: subject, targets: source.lint?.targets });
    verdicts.push(findingsVerdict("lint", listed, lint, blocks));
  }
  if (audit) verdicts.push(findingsVerdict("annotations", listed, audit, findingBlocks(audit, placed)));
  if (budget) {
    const details = budget.ok ? [] : budgetBlocks(budget, placed);
    verdicts.push({
      result: failedIf(!budget.ok),
      check: "tokens",
      subject,
      summary: budgetSummary(budget),
      details,
    });
  }
  return verdicts;
}

function snapshotVerdict(listed: Listed): Verdict {
  const { source, check, drift, since, placed } = listed;
  const { out: subject, stale = false, files } = check;
  // Changes that the comparison with the ref lists are not listed twice.
  const sinceRef = new Set(since?.changes.map(({ id }) => id));
  const hasOwnChanges = drift?.changes.some(({ id }) => !sinceRef.has(id));
  const cure = files?.needsForce ? "If that is right, refresh with --force." : howToRefresh;
  return {
    result: failedIf(stale),
    check: "snapshot",
    subject,
    summary: snapshotSummary(listed),
    details: drift && hasOwnChanges ? diffBlocks(drift, placed) : [],
    ...(stale && outOfDate(subject, cure, join(folderOf(source), lockName))),
  };
}

function snapshotSummary({ source, catalog, drift, check: { server, stale, files } }: Listed): string {
  const tools = plural(catalog.tools.length, "tool");
  const file = serverOf(source)?.file;
  const ignored = drift?.ignored.length ?? 0;
  if (server === "added") return `${tools}, new in ${file} and not pinned yet`;
  if (server === "removed") return `removed from ${file} or disabled there, but still pinned`;
  if (!files || !differs(files)) return `${tools}, up to date`;
  if (!stale) return `${tools}, differs only by ignored rules (${plural(ignored, "change")})`;
  const note = files.needsForce ?? (ignored > 0 ? "An accepted change must be recorded too" : undefined);
  return `${tools}, out of date: ${fileCounts(files)}${note ? `. ${note}` : ""}`;
}

function changesVerdicts({
  source,
  since,
  placed,
  check: { out, against, failing = [] },
}: Listed): Verdict[] {
  if (!against) return [];
  const entries = since?.summary.filter(({ id }) => failing.includes(id)) ?? [];
  const moved = against.from === undefined ? "" : `, which has it in ${against.from}`;
  return [
    {
      result: failedIf(!against.ok),
      check: "changes",
      subject: out,
      summary: `${since ? changeCounts(since) : "new"} since ${against.ref}${moved}`,
      details: since?.changes.length ? [...diffBlocks(since, placed), ...remedyBlocks(entries, source)] : [],
    },
  ];
}

function changeCounts({ summary, ignored }: CatalogDiff): string {
  const names = { breaking: "breaking", review: "to review", safe: "safe", same: "respelled" };
  const counts = groupBy(summary, ({ level }) => [level]).map(
    (alike) => `${alike.length} ${names[alike[0].level]}`,
  );
  return [...counts, ...(ignored.length > 0 ? [`${ignored.length} ignored`] : [])].join(", ") || "none";
}

/** The verdict of a source that the ref has and the config no longer does. */
function droppedVerdicts({ check: { out, against } }: Checked, config: string): Verdict[] {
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

function findingsVerdict(
  name: string,
  { source, check: { out, failing = [] } }: Listed,
  {
    findings,
    ignored,
  }: { findings: readonly (Finding & { severity: string })[]; ignored: readonly Finding[] },
  blocks: readonly Block[],
): Verdict {
  const errors = findings.filter(({ severity }) => severity === "error");
  const faults = errors.filter(({ id }) => failing.includes(id));
  const state = findings.length === 0 ? "no findings" : errors.length > 0 ? "has errors" : "has warnings";
  return {
    result: faults.length > 0 ? "failed" : errors.length > 0 ? "warning" : "ok",
    check: name,
    subject: out,
    summary: ignored.length > 0 ? `${state}, ${ignored.length} ignored` : state,
    details: findings.length > 0 ? [...blocks, ...acceptBlocks(faults, source)] : [],
  };
}
