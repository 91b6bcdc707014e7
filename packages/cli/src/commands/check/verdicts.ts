import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { CatalogDiff } from "@capture-schemas/contract";
import {
  type CheckedSource,
  differs,
  errorsIn,
  type Findings,
  folderOf,
  fromRoot,
  type Inspection,
  type ReadmeResult,
  serverChange,
  serverOf,
} from "@capture-schemas/project/internal";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import type { Format } from "../../options.ts";
import { budgetReport, budgetSummary } from "../../output/budget.ts";
import type { Annotation, PlacedCatalog } from "../../output/github.ts";
import { acceptNote } from "../../output/ignoring.ts";
import { markdownText } from "../../output/markdown.ts";
import { printableLines } from "../../output/terminal.ts";
import { fileCounts } from "../../source/report.ts";
import { findingsReport } from "../annotate/report.ts";
import { diffReport } from "../diff/report.ts";
import { lintReport } from "../lint/report.ts";
import { diffText, staleLine } from "../readme/report.ts";

export type CheckFormat = Exclude<Format, "html" | "changelog">;

/** One line of the overview, and what stands behind it. */
export type Verdict = {
  readonly result: "ok" | "warning" | "failed";
  readonly check: string;
  /** A folder or a file. */
  readonly subject: string;
  readonly summary: string;
  readonly details?: readonly string[] | undefined;
  /** For GitHub, where no detail says it. */
  readonly annotation?: Annotation | undefined;
  /** A refresh mends it. */
  readonly isStale?: boolean;
};

export const howToRefresh = 'Run "capture-schemas" and commit the result.';

/** The verdicts of a check, with details in a format. */
export function verdictsOf(
  { config, sources, readmes, error }: Inspection,
  format: CheckFormat,
  whole: boolean,
): Verdict[] {
  return [
    ...sources.flatMap((checked) => sourceVerdicts(checked, config, format, whole)),
    ...readmes.map((readme) => readmeVerdict(readme, config, format)),
    ...(error ? [unchecked("readme", config, error, config, format)] : []),
  ];
}

function sourceVerdicts(
  checked: CheckedSource,
  config: string,
  format: CheckFormat,
  whole: boolean,
): Verdict[] {
  const { source, snapshot, found, error } = checked;
  const server = serverOf(source);
  const subject = source.out;
  if (error) return [unchecked("snapshot", subject, error, config, format)];
  const { catalog, isStale, drift, against, lint, audit, budget } = found;
  const path = folderOf(source);
  const placed: PlacedCatalog = { catalog: { ...catalog, files: snapshot?.files }, path: snapshot && path };
  const verdicts: Verdict[] = [];
  const add = (check: string, failed: boolean, summary: string, rest: Partial<Verdict> = {}): void =>
    void verdicts.push({ result: failed ? "failed" : "ok", check, subject, summary, ...rest });

  const changesReport = (diff: CatalogDiff): string =>
    diffReport(server ? withoutVersionAdvice(diff) : diff, format, placed, whole);

  // Changes that the comparison with the ref lists are not listed twice.
  const listed = new Set(against?.diff?.changes.map(({ id }) => id));
  const hasOwnChanges = drift?.changes.some(({ id }) => !listed.has(id));
  const tools = plural(catalog.tools.length, "tool");
  const summaries = {
    added: `${tools}, new in ${server?.file} and not pinned yet`,
    removed: `removed from ${server?.file} or disabled there, but still pinned`,
    kept: `${tools}, ${snapshotState(found)}`,
  };
  add("snapshot", isStale, summaries[serverChange(checked) ?? "kept"], {
    isStale: isStale && !found.files.needsForce,
    details: drift && hasOwnChanges ? [changesReport(drift)] : undefined,
    annotation: isStale ? outOfDate(subject, { file: join(path, lockName) }) : undefined,
  });
  if (against) {
    const { ref, diff, blocking } = against;
    add("changes", blocking.length > 0, diff ? changesSummary(diff, ref) : `new since ${ref}`, {
      details: diff?.changes.length ? [changesReport(diff), acceptNote(blocking, source, format)] : undefined,
    });
  }
  for (const [check, result, report] of [
    [
      "lint",
      lint,
      () =>
        lint &&
        lintReport(lint, format, { ...placed, location: subject, targets: source.lint?.targets }, whole),
    ],
    ["annotations", audit, () => audit && findingsReport(audit, format, placed)],
  ] as const) {
    if (result === undefined) continue;
    const [errors, { length }] = [errorsIn(result), result.findings];
    const state = length === 0 ? "no findings" : errors.length > 0 ? "has errors" : "has warnings";
    add(check, errors.length > 0, withIgnored(state, result.ignored), {
      ...(server && errors.length > 0 && { result: "warning" }),
      details: length > 0 ? [report() ?? "", acceptNote(server ? [] : errors, source, format)] : undefined,
    });
  }
  if (budget)
    add("tokens", !budget.ok, budgetSummary(budget), {
      details: budget.ok ? undefined : [budgetReport(budget, format, placed)],
    });
  for (const entry of found.unusedIgnores) {
    const message = `"${entry}" matches nothing, and can be removed`;
    const line = readFileSync(config, "utf8")
      .split("\n")
      .findIndex((text) => text.includes(JSON.stringify(entry)));
    add("ignore", false, message, {
      result: "warning",
      subject: server?.group ?? subject,
      annotation: {
        level: "warning",
        title: "Unused entry",
        message,
        file: config,
        line: Math.max(line, 0) + 1,
      },
    });
  }
  return verdicts;
}

/** Someone who only uses a server does not release it. A major step with no break stays, since it says "undecided". */
function withoutVersionAdvice(diff: CatalogDiff): CatalogDiff {
  return diff.bump === "major" && diff.summary[0]?.level !== "breaking" ? diff : { ...diff, bump: "none" };
}

function snapshotState({ isStale, files, drift }: Findings): string {
  if (!differs(files)) return "up to date";
  if (!isStale) return `differs only by ignored rules (${plural(drift?.ignored.length ?? 0, "change")})`;
  if (files.needsForce)
    return `out of date: ${fileCounts(files)}. ${files.needsForce} If that is right, refresh with --force.`;
  return `out of date: ${fileCounts(files)}${drift?.ignored.length ? ". An accepted change must be recorded too" : ""}`;
}

function changesSummary({ summary, ignored }: CatalogDiff, ref: string): string {
  const names = { breaking: "breaking", review: "to review", safe: "safe", same: "respelled" };
  const counts = groupBy(summary, ({ level }) => [level]).map(
    (alike) => `${alike.length} ${names[alike[0].level]}`,
  );
  const all = [...counts, ...(ignored.length > 0 ? [`${ignored.length} ignored`] : [])];
  return `${all.join(", ") || "none"} since ${ref}`;
}

function withIgnored(state: string, ignored: readonly unknown[]): string {
  return ignored.length > 0 ? `${state}, ${ignored.length} ignored` : state;
}

function readmeVerdict({ file, status, diff }: ReadmeResult, config: string, format: CheckFormat): Verdict {
  if (diff === undefined) return { result: "ok", check: "readme", subject: file, summary: "up to date" };
  return {
    result: "failed",
    check: "readme",
    subject: file,
    summary: status === "missing" ? "missing" : "out of date",
    details: [
      format === "markdown"
        ? markdownText([{ type: "code", lang: "diff", value: diff.trimEnd() }])
        : diffText(diff),
    ],
    annotation: outOfDate(file, { file: fromRoot({ root: dirname(config) }, file), line: staleLine(diff) }),
    isStale: true,
  };
}

function outOfDate(subject: string, place: Pick<Annotation, "file" | "line">): Annotation {
  return {
    level: "error",
    title: "Out of date",
    message: `${subject} is out of date. ${howToRefresh}`,
    line: 1,
    ...place,
  };
}

/** Text has the reason on stderr, which a reader of Markdown or of annotations does not see. */
function unchecked(
  check: string,
  subject: string,
  error: { message: string; remedy: string },
  config: string,
  format: CheckFormat,
): Verdict {
  const message = `${error.message}\n${error.remedy}`;
  return {
    result: "failed",
    check,
    subject,
    summary: "could not be checked",
    details:
      format === "markdown" ? [markdownText([{ type: "code", value: printableLines(message) }])] : undefined,
    annotation: { level: "error", title: "Could not be checked", message, file: config, line: 1 },
  };
}
