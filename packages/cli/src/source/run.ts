import { configuredSource } from "../config/configured.ts";
import { interruptible } from "../interrupt.ts";
import { jsonText, print } from "../output/terminal.ts";
import type { SnapshotFlags } from "./flags.ts";
import { loadOrigin } from "./load.ts";
import { snapshotText } from "./report.ts";
import type { Destination, Origin } from "./source.ts";
import { differs, storeSnapshot } from "./sync.ts";

/** What `agent`, `mcp` and `import` do once their flags are read. */
export async function runCapture(
  given: Origin & Destination,
  { check, force, format }: Omit<SnapshotFlags, "out">,
): Promise<void> {
  const source = { ...given, fileNames: given.fileNames ?? (await configuredSource(given.out))?.fileNames };
  const synced = await interruptible(async (signal) =>
    storeSnapshot(await loadOrigin(source, source, signal), source, { check, force, signal }),
  );
  const { tools, passes } = synced.catalog;
  if (!(check && differs(synced.files)))
    return print(format === "json" ? jsonText({ tools, passes }) : snapshotText(synced));

  process.exitCode = 1;
  // The comparison is loaded only when there is drift to explain.
  const { driftReport } = await import("./drift.ts");
  print(await driftReport(synced, source, format));
}
