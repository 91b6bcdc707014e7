import { setFlagsFromString } from "node:v8";
import { diffCatalogs } from "@capture-schemas/contract";
import { diffRules, type FailOn, reaches } from "@capture-schemas/contract/internal";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { type CatalogFlags, loadCatalog, openCatalog } from "../../catalog-input.ts";
import { endWith } from "../../io.ts";
import { printResult, type ReportFormat } from "../../output/print-result.ts";
import { print } from "../../output/terminal.ts";
import { diffBlocks } from "./blocks.ts";
import { remedyBlocks } from "./remedies.ts";

export type DiffFlags = CatalogFlags & {
  readonly failOn: FailOn;
  readonly format: ReportFormat | "changelog";
};

export async function runDiff(
  before: string,
  after: string,
  { failOn, format, ...flags }: DiffFlags,
): Promise<void> {
  if (before === "-" && after === "-") {
    throw new CaptureSchemasError("INVALID_OPTION", "Standard input can hold only one of the two catalogs.", {
      remedy: "Give the other as a snapshot folder, a JSON file or GITREF:PATH.",
    });
  }
  const [old, opened] = [await loadCatalog(before), await openCatalog(after, flags)];
  tuneEngine();
  const diff = diffCatalogs(old, opened.catalog, { ignore: opened.ignore(diffRules) });
  const failing = diff.summary.filter(({ level }) => reaches(level, failOn));
  if (format === "changelog") print((await import("./changelog.ts")).changelog(diff));
  else
    await printResult(format, diff, () => ({
      title: "Tool changes",
      blocks: [...diffBlocks(diff, opened), ...remedyBlocks(failing, opened.source)],
    }));
  if (failing.length > 0) endWith(1);
}

/** Call this once all modules are loaded, since a change of flags voids Node's cache of its own compiled code. */
function tuneEngine(): void {
  // Each tool's comparison leaves much garbage, for which V8 would let the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=100");
  // Node 20 would spend longer optimising than most comparisons take. Later versions have a cheaper tier, and no such flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1000000");
}
