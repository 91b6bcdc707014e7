import { existsSync } from "node:fs";
import { readCatalog, writeSnapshot } from "@capture-schemas/capture";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { suggestion } from "@capture-schemas/schema-core/internal";
import { configName } from "../../config/config.ts";
import { enterConfig } from "../../config/read-config.ts";
import { planReadmes, type StoredSource } from "../../config/readmes.ts";
import { withVariables } from "../../config/variables.ts";
import { interruptible } from "../../interrupt.ts";
import { defaultFolder } from "../../options.ts";
import { jsonText, print } from "../../output/terminal.ts";
import { loadOrigin } from "../../source/load.ts";
import { snapshotText } from "../../source/report.ts";
import { runCapture } from "../../source/run.ts";
import { storeSnapshot, type Synced } from "../../source/sync.ts";
import { runCheck } from "../check/run.ts";
import { writeReadme } from "../readme/plan.ts";
import { readmeReport, readmeResult } from "../readme/report.ts";

export type RefreshFlags = {
  readonly config?: string;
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
  if (flags.config === undefined && !existsSync(configName))
    return runCapture({ agent: { name: "claude" }, out: defaultFolder }, flags);
  if (flags.check) return runCheck(flags);
  const sources = enterConfig(flags.config ?? configName).sources.map(withVariables);

  await interruptible(async (signal) => {
    // All that can be refused is tried before anything is written, so that one failure changes nothing.
    const loaded = [];
    for (const source of sources) loaded.push({ source, catalog: await loadOrigin(source, source, signal) });
    for (const { source, catalog } of flags.force ? [] : loaded) {
      const { needsForce } = await writeSnapshot(source.out, catalog, {
        check: true,
        fileNames: source.fileNames,
      });
      if (needsForce)
        throw new CaptureSchemasError("SNAPSHOT_PROTECTED", needsForce, {
          remedy: 'Give the source another "out", or pass --force if you mean it.',
        });
    }
    await planReadmes(loaded.map(({ source, catalog }) => ({ source, snapshot: catalog })));

    const synced: Synced[] = [];
    const stored: StoredSource[] = [];
    for (const { source, catalog } of loaded) {
      const result = await storeSnapshot(catalog, source, { force: flags.force, signal });
      if (flags.format === "text") print(snapshotText(result));
      synced.push(result);
      stored.push({ source, snapshot: await readCatalog(source.out) });
    }
    const plans = await planReadmes(stored);
    for (const plan of plans) await writeReadme(plan);

    const readmes = plans.map((plan) => readmeResult(plan, false));
    if (flags.format === "json")
      print(jsonText({ sources: synced.map(({ out, files }) => ({ out, files })), readmes }));
    else for (const result of readmes) print(readmeReport(result, "text"));
  });
}
