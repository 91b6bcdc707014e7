import { type Destination, differs, storeSnapshot, type Synced } from "@capture-schemas/project/internal";
import { endWith } from "../io.ts";
import { printResult } from "../output/print-result.ts";
import { warn } from "../output/terminal.ts";
import type { SnapshotFlags } from "./flags.ts";
import { capturedJson, snapshotLines } from "./report.ts";

/** Writes or checks the snapshot of what was captured, and says what came of it. */
export async function storeAndReport(
  catalog: Synced["catalog"],
  destination: Destination,
  { check, force, format }: Omit<SnapshotFlags, "out">,
  signal: AbortSignal,
): Promise<void> {
  const synced = await storeSnapshot(catalog, destination, { check, force, signal, onWarning: warn });
  if (!(check && differs(synced.files)))
    return printResult(format, capturedJson(catalog), () => ({ blocks: [{ lines: snapshotLines(synced) }] }));

  endWith(1);
  // The comparison is loaded only when there is drift to explain.
  await (await import("./drift.ts")).printDrift(synced, destination, format);
}
