import { nearestConfig, refresh } from "@capture-schemas/project/internal";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { suggestion } from "@capture-schemas/schema-core/internal";
import { interruptible } from "../../interrupt.ts";
import { defaultFolder } from "../../options.ts";
import { withActivity } from "../../output/activity.ts";
import { reportFailure } from "../../output/failure.ts";
import { printResult } from "../../output/print-result.ts";
import { snapshotLines } from "../../source/report.ts";
import { runCapture } from "../../source/run.ts";
import { runCheck } from "../check/run.ts";
import { readmeBlocks } from "../readme/document.ts";

export type RefreshFlags = {
  readonly config?: string;
  readonly source?: readonly string[];
  readonly check?: boolean;
  readonly force?: boolean;
  readonly format: "text" | "json";
};

export function rejectCommand(typed: string, commands: readonly string[]): never {
  throw new CaptureSchemasError("INVALID_OPTION", `There is no command "${typed}".`, {
    remedy: suggestion(typed, commands),
  });
}

export async function runRefresh(flags: RefreshFlags): Promise<void> {
  const { config = nearestConfig(), source: sources, force, format } = flags;
  if (config === undefined && sources === undefined)
    return runCapture({ agent: { name: "claude" }, out: defaultFolder }, flags);
  if (flags.check) return runCheck(flags);
  const { result, stored, errors } = await interruptible((signal) =>
    withActivity("Capturing", (onProgress, onWarning) =>
      refresh({ config, sources, force, signal, onProgress, onWarning }),
    ),
  );
  await printResult(format, result, () => {
    const removed = result.sources.filter(({ server }) => server === "removed");
    const lines = [
      ...stored.flatMap(snapshotLines),
      ...removed.map(({ out }) => `Deleted ${out}, since its server was removed or disabled.`),
    ];
    return { blocks: [{ lines }, ...readmeBlocks(result.readmes)] };
  });
  for (const error of errors) reportFailure(error);
}
