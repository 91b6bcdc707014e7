import { createInterface } from "node:readline";
import { acceptFrom, findPending, type Review } from "@capture-schemas/project/internal";
import { interruptible } from "../../interrupt.ts";
import { io } from "../../io.ts";
import { withActivity } from "../../output/activity.ts";
import { reportFailure } from "../../output/failure.ts";
import { printResult, type ReportFormat } from "../../output/print-result.ts";
import { warn } from "../../output/terminal.ts";
import { acceptReport, questionReport } from "./report.ts";

export type AcceptFlags = {
  readonly config?: string;
  readonly source?: readonly string[];
  readonly format: ReportFormat;
};

export async function runAccept(
  ids: readonly string[],
  { config, source: sources, format }: AcceptFlags,
): Promise<void> {
  const review = await interruptible((signal) =>
    withActivity("Checking", (onProgress, onWarning) =>
      findPending({ config, sources, signal, onProgress, onWarning }),
    ),
  );
  const asks = ids.length === 0 && format === "text" && io().stdin.isTTY && io().stdout.isTTY;
  const chosen = asks ? await walk(review) : ids;
  const result = await interruptible((signal) => acceptFrom(review, chosen, { signal, onWarning: warn }));
  await printResult(format, result, () => acceptReport(result, { config, lists: !asks && ids.length === 0 }));
  // Ids that were all found have done their work, whatever became of another source.
  for (const { error } of review.reviewed) {
    if (error && ids.length > 0) warn(error.message);
    else if (error) reportFailure(error);
  }
}

/** Shows each pending change and asks about it. Gives the ids that got a yes. */
async function walk({ reviewed }: Review): Promise<string[]> {
  const all = reviewed.flatMap(
    ({ source, standing }) => standing?.pending.map((change) => ({ out: source.out, change })) ?? [],
  );
  // The terminal itself edits the line, so that Ctrl-C ends the command before anything is written.
  const reader = createInterface({ input: io().stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (): Promise<string> => {
    io().stdout.write("\nAccept it? [y]es, [n]o, or [q]uit and keep the answers so far: ");
    const { done, value } = await lines.next();
    const answer = done ? "q" : value.trim().toLowerCase();
    return /^(?:y|yes|n|no|q|quit|)$/.test(answer) ? answer.charAt(0) : ask();
  };
  const ids: string[] = [];
  for (const [index, { out, change }] of all.entries()) {
    await printResult("text", change, () => questionReport(out, change, index + 1, all.length));
    const answer = await ask();
    io().stdout.write("\n");
    if (answer === "q") break;
    if (answer === "y") ids.push(change.id);
  }
  reader.close();
  return ids;
}
