import type { HistoryOptions } from "@capture-schemas/project";
import { inspectHistory } from "@capture-schemas/project/internal";
import { interruptible } from "../../interrupt.ts";
import { io } from "../../io.ts";
import { withActivity } from "../../output/activity.ts";
import { reportFailure } from "../../output/failure.ts";
import { printResult } from "../../output/print-result.ts";
import { print, printableLines } from "../../output/terminal.ts";
import { historyDocument } from "./report.ts";

export type HistoryFlags = {
  readonly format: "text" | "json" | "markdown" | "html";
  readonly pass?: readonly string[];
  readonly skipPass?: readonly string[];
  readonly timeout?: number;
};

/** The flags that are not named here have the names of the library's options. */
export async function runHistory(source: HistoryOptions, flags: HistoryFlags): Promise<void> {
  const { format, pass: passes, skipPass: skipPasses, timeout: timeoutSeconds, ...named } = flags;
  const options = { ...named, passes, skipPasses, timeoutSeconds, ...source };
  const history = await interruptible((signal) =>
    withActivity("git" in source ? "Reading the tags" : "Installing and capturing", (onProgress, onWarning) =>
      inspectHistory({ ...options, signal, onProgress, onWarning }),
    ),
  );
  const { result, errors } = history;
  if (format === "html") print((await import("./page.ts")).historyPage(history));
  else await printResult(format, result, () => historyDocument(result));

  if (errors.length === result.releases.length) return reportFailure(errors.at(-1));
  // These two are for publishing, so they leave out a program's own words, which may hold local paths.
  if (format === "markdown" || format === "html")
    for (const { version, error } of result.releases)
      if (error) io().stderr.write(`${printableLines(`${version}: ${error.message}`)}\n`);
}
