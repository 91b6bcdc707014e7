import { diffCatalogs } from "@capture-schemas/contract";
import { type Destination, storedCatalog, type Synced } from "@capture-schemas/project/internal";
import { diffBlocks } from "../commands/diff/blocks.ts";
import { printResult, type ReportFormat } from "../output/print-result.ts";
import { capturedJson, snapshotLines } from "./report.ts";

/** Says which files of a snapshot are out of date, and what that means for callers. */
export async function printDrift(
  synced: Synced,
  destination: Destination,
  format: ReportFormat,
): Promise<void> {
  const { catalog, files } = synced;
  const stored = await storedCatalog(destination);
  const diff = stored && diffCatalogs(stored, catalog);
  const remedy = files.needsForce
    ? `${files.needsForce} That takes --force.`
    : "Run the command without --check to update the snapshot.";
  await printResult(format, { ...capturedJson(catalog), files, changes: diff?.changes ?? [] }, () => ({
    blocks: [
      { lines: snapshotLines(synced) },
      ...(diff?.changes.length ? diffBlocks(diff) : []),
      { lines: [remedy] },
    ],
  }));
}
