import { diffRules } from "@capture-schemas/contract";
import {
  type History,
  historyResult,
  type NpmOptions,
  npmReleases,
  type Series,
  taggedReleases,
  toHistory,
} from "@capture-schemas/project/internal";
import { assertIgnore } from "@capture-schemas/schema-core/internal";
import { interruptible } from "../../interrupt.ts";
import { io } from "../../io.ts";
import { withActivity } from "../../output/activity.ts";
import { reportFailure } from "../../output/failure.ts";
import { jsonText, print, printableLines } from "../../output/terminal.ts";
import { historyMarkdown, historyText } from "./report.ts";

type Report = "text" | "json" | "markdown" | "html";

const reports: Readonly<Record<Report, (history: History) => string | Promise<string>>> = {
  text: historyText,
  json: (history) => jsonText(historyResult(history)),
  markdown: historyMarkdown,
  html: async (history) => (await import("./page.ts")).historyPage(history),
};

type ReportFlags = {
  readonly last?: number;
  readonly tool?: string;
  readonly ignore?: readonly string[];
  readonly format: Report;
};

export type NpmFlags = ReportFlags & {
  readonly out?: string;
  readonly pass?: readonly string[];
  readonly skipPass?: readonly string[];
  readonly model?: string;
  readonly bin?: string;
  readonly timeout?: number;
};

export type GitFlags = ReportFlags & { readonly tags?: readonly string[]; readonly config?: string };

export function runNpmHistory(source: NpmOptions, flags: NpmFlags): Promise<void> {
  const { last, out, model, bin, pass: passes, skipPass: skipPasses, timeout: timeoutSeconds } = flags;
  const options = { ...source, last, out, model, bin, passes, skipPasses, timeoutSeconds };
  return report("Installing and capturing", flags, (run) => npmReleases(options, run));
}

export function runGitHistory(path: string | undefined, flags: GitFlags): Promise<void> {
  return report("Reading the tags", flags, (run) => taggedReleases({ ...flags, path }, run));
}

async function report(
  activity: string,
  { tool, ignore, format }: ReportFlags,
  load: (run: Parameters<typeof npmReleases>[1]) => Promise<Series>,
): Promise<void> {
  assertIgnore(ignore ?? [], "diff", diffRules);
  const series = await interruptible((signal) =>
    withActivity(activity, (onProgress, onWarning) => load({ signal, onProgress, onWarning })),
  );
  const history = toHistory(series, { tool, ignore });
  print(await reports[format](history));

  const failures = history.releases.flatMap((release) => (release.error ? [release] : []));
  if (failures.length === history.releases.length) return reportFailure(failures.at(-1)?.error);
  // These two are for publishing, so they leave out a program's own words, which may hold local paths.
  if (format === "markdown" || format === "html")
    for (const { version, error } of failures)
      io().stderr.write(`${printableLines(`${version}: ${error.message}`)}\n`);
}
