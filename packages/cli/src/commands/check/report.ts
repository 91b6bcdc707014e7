import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import {
  type Failure,
  fromRoot,
  type Inspection,
  type ReadmeResult,
  serverOf,
} from "@capture-schemas/project/internal";
import { plural } from "@capture-schemas/schema-core/internal";
import type { Document } from "../../output/document.ts";
import { diffBlock } from "../readme/document.ts";
import { totalVerdict } from "./finding-verdicts.ts";
import { sourceVerdicts } from "./source-verdicts.ts";
import { howToRefresh, outOfDate, type Verdict } from "./verdict.ts";

const mostCurrentFiles = 3;
const tones = { ok: "good", warning: "warning", failed: "bad" } as const;

/** The details of each verdict, with the failures nearest to the overview. */
export function checkReport(inspection: Inspection): Document {
  const verdicts = verdictsOf(inspection);
  const parts = verdicts.map(({ result, check, subject, details = [] }) => ({
    part: [`${check}: `, { code: subject }],
    blocks: details,
    prominence: result === "failed" ? 1 : 0,
  }));
  const rows = verdicts.map(({ result, check, subject, summary }) => [
    { tone: tones[result], text: result },
    check,
    { code: subject },
    summary,
  ]);
  return {
    title: "capture-schemas check",
    blocks: [
      ...parts,
      { lines: [], annotations: () => verdicts.flatMap(({ annotation }) => annotation ?? []) },
      { header: ["Result", "Check", "Of", "Summary"], rows, prominence: 2, isWhole: true },
      { lines: [closing(verdicts)], prominence: 3 },
    ],
  };
}

function verdictsOf({
  config,
  checked,
  result: { readmes, clients = [], unusedIgnores = [], error },
}: Inspection): Verdict[] {
  return [
    ...checked.flatMap((each) => {
      const { out, error: failure, unusedIgnores: unused = [] } = each.check;
      if (failure) return unchecked("snapshot", out, failure, config);
      const owner = (each.source && serverOf(each.source)?.group) ?? out;
      return [...sourceVerdicts(each, config), ...unused.map((entry) => unusedEntry(entry, owner, config))];
    }),
    ...clients.map((client) => totalVerdict(client, config)),
    ...unusedIgnores.map((entry) => unusedEntry(entry, config, config)),
    ...readmeVerdicts(readmes, config),
    ...(error ? [unchecked("readme", config, error, config)] : []),
  ];
}

function closing(verdicts: readonly Verdict[]): string {
  const checks = verdicts.filter(({ result }) => result !== "warning");
  const failed = checks.filter(({ result }) => result === "failed");
  if (failed.length === 0) return "All checks pass.";
  const cures = new Set(failed.flatMap(({ cure }) => cure ?? []));
  const only =
    cures.size > 0 && failed.some(({ cure }) => !cure) ? ["That mends only what is out of date."] : [];
  return [`${failed.length} of ${plural(checks.length, "check")} failed.`, ...cures, ...only].join(" ");
}

/** A reference that is split by toolset has many pages, of which those that are current share one line. */
function readmeVerdicts(readmes: readonly ReadmeResult[], config: string): Verdict[] {
  const verdicts = readmes.map((readme) => readmeVerdict(readme, config));
  const [first, ...others] = verdicts.filter(({ result }) => result === "ok");
  if (!first || others.length < mostCurrentFiles) return verdicts;
  const summary = `up to date, as are ${plural(others.length, "other file")}`;
  return [{ ...first, summary }, ...verdicts.filter(({ result }) => result !== "ok")];
}

function readmeVerdict({ file, status, diff, line }: ReadmeResult, config: string): Verdict {
  if (diff === undefined) return { result: "ok", check: "readme", subject: file, summary: "up to date" };
  return {
    result: "failed",
    check: "readme",
    subject: file,
    summary: status === "stale" ? "out of date" : status,
    details: [diffBlock(diff)],
    ...outOfDate(file, howToRefresh, fromRoot({ root: dirname(config) }, file), line),
  };
}

function unusedEntry(entry: string, subject: string, file: string): Verdict {
  const summary = `"${entry}" matches nothing, and can be removed`;
  const index = readFileSync(file, "utf8")
    .split("\n")
    .findIndex((text) => text.includes(JSON.stringify(entry)));
  const annotation = {
    level: "warning",
    title: "Unused entry",
    lines: [summary],
    file,
    line: Math.max(index, 0) + 1,
  } as const;
  return { result: "warning", check: "ignore", subject, summary, annotation };
}

/** A terminal has the reason on stderr, which a reader of a page or of annotations does not see. */
function unchecked(check: string, subject: string, { message, remedy }: Failure, file: string): Verdict {
  const lines = [...message.split(/\r?\n/), remedy];
  return {
    result: "failed",
    check,
    subject,
    summary: "could not be checked",
    details: [{ listing: lines, isForPages: true }],
    annotation: { level: "error", title: "Could not be checked", lines, file, line: 1 },
  };
}
