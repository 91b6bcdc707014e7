import { setTimeout as sleep } from "node:timers/promises";
import { configuredSource } from "../config/configured.ts";
import { interruptible } from "../interrupt.ts";
import { jsonText, print } from "../output/terminal.ts";
import type { SnapshotFlags } from "./flags.ts";
import { loadOrigin } from "./load.ts";
import { differs, snapshotText } from "./report.ts";
import type { Destination, Origin } from "./source.ts";

/** What `agent`, `mcp` and `import` do once their flags are read. */
export async function runCapture(
  given: Origin & Destination,
  { check, force, format }: Omit<SnapshotFlags, "out">,
): Promise<void> {
  const source = { ...given, fileNames: given.fileNames ?? (await configuredSource(given.out))?.fileNames };
  // The pause lets the source start first, so that loading the writer's code costs it no time.
  const storing = sleep(20).then(() => import("./sync.ts"));
  const synced = await interruptible(async (signal) => {
    const catalog = await loadOrigin(source, source, signal);
    return (await storing).storeSnapshot(catalog, source, { check, force, signal });
  });
  const { tools, passes } = synced.catalog;
  if (!(check && differs(synced.files)))
    return print(format === "json" ? jsonText({ tools, passes }) : snapshotText(synced));

  process.exitCode = 1;
  // The comparison is loaded only when there is drift to explain.
  const { driftReport } = await import("./drift.ts");
  print(await driftReport(synced, source, format));
}
