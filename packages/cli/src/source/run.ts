import { jsonText, print } from "../output/terminal.ts";
import type { SnapshotFlags } from "./flags.ts";
import { snapshotText } from "./report.ts";
import type { Destination, Origin } from "./source.ts";
import { differs, syncSnapshot } from "./sync.ts";

/** What `agent`, `mcp` and `import` do once their flags are read. */
export async function runCapture(
  source: Origin & Destination,
  flags: Omit<SnapshotFlags, "out">,
): Promise<void> {
  const synced = await syncSnapshot(source, flags);
  const { tools, passes } = synced.catalog;
  print(flags.format === "json" ? jsonText({ tools, passes }) : snapshotText(synced));
  if (synced.check && differs(synced.files)) process.exitCode = 1;
}
