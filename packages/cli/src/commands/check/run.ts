import { type CheckOptions, inspectProject } from "@capture-schemas/project/internal";
import { interruptible } from "../../interrupt.ts";
import { endWith } from "../../io.ts";
import { withActivity } from "../../output/activity.ts";
import { reportFailure } from "../../output/failure.ts";
import { printResult, type ReportFormat } from "../../output/print-result.ts";
import { checkReport } from "./report.ts";

export type CheckFlags = Pick<CheckOptions, "config" | "against" | "ignore" | "failOn" | "onlyNew"> & {
  readonly source?: readonly string[];
  readonly format: ReportFormat;
};

export async function runCheck({
  config,
  against,
  failOn,
  onlyNew,
  source: sources,
  ignore,
  format,
}: CheckFlags): Promise<void> {
  const inspection = await interruptible((signal) =>
    withActivity("Checking", (onProgress, onWarning) =>
      inspectProject({ config, against, failOn, onlyNew, sources, ignore, signal, onProgress, onWarning }),
    ),
  );
  await printResult(format, inspection.result, () => checkReport(inspection));
  if (!inspection.result.ok) endWith(1);
  for (const error of inspection.errors) reportFailure(error);
}
