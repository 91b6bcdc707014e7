import { existsSync, realpathSync } from "node:fs";
import { basename, relative, resolve, sep } from "node:path";
import { writeSnapshot } from "@capture-schemas/capture";
import { failingFindings } from "@capture-schemas/contract/internal";
import { repairCatalog } from "@capture-schemas/contract/repair";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { sha256 } from "@capture-schemas/schema-core/internal";
import { openCatalog, type OpenedCatalog } from "../../catalog-input.ts";
import { interruptible } from "../../interrupt.ts";
import { endWith, io } from "../../io.ts";
import { printResult } from "../../output/print-result.ts";
import { renderText } from "../../output/render-text.ts";
import { colorsOf, jsonText, print, warn } from "../../output/terminal.ts";
import { fileCounts } from "../../source/report.ts";
import { repairBlocks } from "./report.ts";

export type RepairFlags = {
  readonly target?: string[];
  readonly out?: string;
  readonly force?: boolean;
  readonly config?: string;
  readonly format: "text" | "json";
};

export async function runRepair(given: string | undefined, flags: RepairFlags): Promise<void> {
  const opened = await openCatalog(given, flags);
  const { catalog, source, path } = opened;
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
  if (failingFindings(findings).length > 0) endWith(1);
  const refusal = findings.find(({ path }) => path.endsWith("/additionalProperties"));
  if (refusal?.rule === "unsupported-keyword" && steps.some(({ rule }) => rule === "open-object"))
    warn(
      `No schema suits these targets together: a strict one demands "additionalProperties", which ${refusal.target} refuses. Repair for each apart.`,
    );

  const result = { tools, steps, findings };
  if (out !== undefined) {
    const name = `repair of ${identityOf(opened, out)}`;
    const files = await interruptible((signal) =>
      writeSnapshot(out, { tools, source: { kind: "import", name } }, { force, signal, onWarning: warn }),
    );
    const written = { lines: [`Wrote ${out}: ${fileCounts(files)}.`] };
    return printResult(format, result, () => ({ blocks: [...repairBlocks(catalog, repair), written] }));
  }
  if (format === "json") return print(jsonText(result));
  // The tools are the output, so the report goes to stderr.
  print(jsonText({ tools }));
  io().stderr.write(`${renderText(repairBlocks(catalog, repair), colorsOf(io().stderr))}\n`);
}

/**
 * Tells a catalog from others, so that only its own repair replaces the snapshot in `out`. One with no name is known by
 * the way to it from there, which is hashed since a lock holds no local path. One with no path is known by its tools.
 */
function identityOf({ catalog, path }: OpenedCatalog, out: string): string {
  if (catalog.source?.name !== undefined) return catalog.source.name;
  const [label, facts] =
    path === undefined
      ? ["a list", catalog.tools.map(({ name }) => name).sort()]
      : [basename(resolve(path)), relative(out, path).split(sep)];
  return `${label} (${sha256(JSON.stringify(facts)).slice(0, 8)})`;
}
