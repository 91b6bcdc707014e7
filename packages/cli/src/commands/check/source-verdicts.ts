import { join } from "node:path";
import { type Checked, differs, folderOf, serverOf } from "@capture-schemas/project/internal";
import { plural } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import { fileCounts } from "../../source/report.ts";
import { howToAccept, reviewBlocks } from "../accept/review.ts";
import { diffBlocks } from "../diff/blocks.ts";
import { changeVerdicts, droppedVerdicts } from "./change-verdicts.ts";
import { findingVerdicts } from "./finding-verdicts.ts";
import { failedIf, howToRefresh, type Listed, outOfDate, type Verdict } from "./verdict.ts";

/** The verdicts of a source that could be checked. */
export function sourceVerdicts(checked: Checked, config: string): Verdict[] {
  const { source, catalog = { tools: [] }, snapshot, check } = checked;
  if (!source) return droppedVerdicts(checked, config);
  const placed = { catalog: { ...catalog, files: snapshot?.files }, path: snapshot && folderOf(source) };
  const listed = { ...checked, source, catalog, placed };
  return [
    snapshotVerdict(listed, config),
    ...withheldVerdicts(listed, config),
    ...(check.server === "removed" ? droppedVerdicts(checked, config) : changeVerdicts(listed, config)),
    ...findingVerdicts(listed),
  ];
}

function snapshotVerdict(listed: Listed, config: string): Verdict {
  const { source, check, drift, since, placed, pending = [] } = listed;
  const { out: subject, stale = false, files } = check;
  const lock = join(folderOf(source), lockName);
  const verdict = { result: failedIf(stale), check: "snapshot", subject };
  const unread = stale && serverOf(source) ? pending.filter(({ seenByProxy }) => !seenByProxy) : [];
  if (unread.length > 0) {
    const summary = snapshotSummary(listed, `${plural(unread.length, "change")} to read`);
    return {
      ...verdict,
      summary,
      details: reviewBlocks(unread, true),
      ...outOfDate(subject, howToAccept(config), lock),
    };
  }
  // Changes that the comparison with the ref lists are not listed twice.
  const sinceRef = new Set(since?.changes.map(({ id }) => id));
  const hasOwnChanges = !serverOf(source) && drift?.changes.some(({ id }) => !sinceRef.has(id));
  const note =
    files?.needsForce ?? (drift?.ignored.length ? "An accepted change must be recorded too" : undefined);
  return {
    ...verdict,
    summary: snapshotSummary(listed, `${files && fileCounts(files)}${note ? `. ${note}` : ""}`),
    details: drift && hasOwnChanges ? diffBlocks(drift, placed) : [],
    ...(stale &&
      outOfDate(subject, files?.needsForce ? "If that is right, refresh with --force." : howToRefresh, lock)),
  };
}

function snapshotSummary(
  { source, catalog, drift, check: { server, stale, files } }: Listed,
  howStale: string,
): string {
  const tools = plural(catalog.tools.length, "tool");
  const file = serverOf(source)?.file;
  if (server === "added") return `${tools}, new in ${file} and not pinned yet`;
  if (server === "removed") return `removed from ${file} or disabled there, but still pinned`;
  if (stale) return `${tools}, out of date: ${howStale}`;
  if (!files || !differs(files)) return `${tools}, up to date`;
  return `${tools}, differs only by ignored rules (${plural(drift?.ignored.length ?? 0, "change")})`;
}

/** The proxy's record is on one machine only, so it never fails a check. */
function withheldVerdicts({ pending = [], check: { out } }: Listed, config: string): Verdict[] {
  const withheld = pending.filter(({ seenByProxy }) => seenByProxy);
  if (withheld.length === 0) return [];
  const summary = `${plural(withheld.length, "change")} that only the proxy saw`;
  const details = [...reviewBlocks(withheld, true), { lines: [howToAccept(config)] }];
  return [{ result: "warning", check: "proxy", subject: out, summary, details }];
}
