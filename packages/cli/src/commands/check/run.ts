import { inspectProject } from "@capture-schemas/project/internal";
import { interruptible } from "../../interrupt.ts";
import { endWith } from "../../io.ts";
import { withActivity } from "../../output/activity.ts";
import { reportFailure } from "../../output/failure.ts";
import { printReport } from "../../output/report.ts";
import { checkReport } from "./report.ts";
import type { CheckFormat } from "./verdicts.ts";

export type CheckFlags = {
  readonly config?: string;
  readonly against?: string;
  readonly source?: readonly string[];
  readonly ignore?: readonly string[];
  readonly format: CheckFormat;
};

export async function runCheck({
  config,
  against,
  source: sources,
  ignore,
  format,
}: CheckFlags): Promise<void> {
  const inspection = await interruptible((signal) =>
    withActivity("Checking", (onProgress, onWarning) =>
      inspectProject({ config, against, sources, ignore, signal, onProgress, onWarning }),
    ),
  );
  printReport(format, (as, whole) => checkReport(inspection, as, whole));
  if (!inspection.ok) endWith(1);
  for (const { error } of [...inspection.sources, inspection]) if (error) reportFailure(error);
}
