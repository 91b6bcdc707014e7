import { existsSync, realpathSync } from "node:fs";
import { writeSnapshot } from "@capture-schemas/capture";
import { repairCatalog } from "@capture-schemas/contract/repair";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { openCatalog } from "../../catalog-input.ts";
import { interruptible } from "../../interrupt.ts";
import { endWith, io } from "../../io.ts";
import { color, jsonText, print, printable, stderrColor, warn } from "../../output/terminal.ts";
import { fileCounts } from "../../source/report.ts";
import { repairReport } from "./report.ts";

export type RepairFlags = {
  readonly target?: string[];
  readonly out?: string;
  readonly force?: boolean;
  readonly config?: string;
  readonly format: "text" | "json";
};

export async function runRepair(location: string | undefined, flags: RepairFlags): Promise<void> {
  const { catalog, source, path } = await openCatalog(location, flags);
  const { target: targets = source?.lint?.targets, out, force, format } = flags;
  if (
    out !== undefined &&
    path !== undefined &&
    existsSync(out) &&
    realpathSync(out) === realpathSync(path)
  ) {
    throw new CaptureSchemasError("INVALID_OPTION", `${out} is the catalog that is being repaired.`, {
      remedy: "Give --out another folder. Calls cannot be restored without the original tools.",
    });
  }
  if (catalog.passes?.some(({ variants }) => variants.length > 0))
    warn("Where passes define a tool differently, only its first definition is repaired.");

  const repair = repairCatalog(catalog, { targets });
  const { tools, steps, findings } = repair;
  if (findings.some(({ severity }) => severity === "error")) endWith(1);
  const refusal = findings.find(({ path }) => path.endsWith("/additionalProperties"));
  if (refusal?.rule === "unsupported-keyword" && steps.some(({ rule }) => rule === "open-object"))
    warn(
      `No schema suits these targets together: a strict one demands "additionalProperties", which ${refusal.target} refuses. Repair for each apart.`,
    );
  const stored = { tools, source: { kind: "import" } } as const;
  const files =
    out === undefined
      ? undefined
      : await interruptible((signal) => writeSnapshot(out, stored, { force, signal, onWarning: warn }));

  if (format === "json") return print(jsonText({ tools, steps, findings }));
  if (files)
    return print(
      `${repairReport(catalog, repair, color)}\n${printable(`Wrote ${out}: ${fileCounts(files)}.`)}`,
    );
  print(jsonText({ tools }));
  io().stderr.write(`${repairReport(catalog, repair, stderrColor)}\n`);
}
