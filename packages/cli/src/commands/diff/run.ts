import { setFlagsFromString } from "node:v8";
import { type ChangeLevel, diffCatalogs, diffRules } from "@capture-schemas/contract";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { type CatalogFlags, loadCatalog, openCatalog } from "../../catalog-input.ts";
import { endWith } from "../../io.ts";
import { acceptNote } from "../../output/ignoring.ts";
import { printReport } from "../../output/report.ts";
import { print } from "../../output/terminal.ts";
import { changelog } from "./changelog.ts";
import { type DiffFormat, diffReport } from "./report.ts";

const failingLevels: Readonly<Record<"breaking" | "review" | "any" | "never", readonly ChangeLevel[]>> = {
  breaking: ["breaking"],
  review: ["breaking", "review"],
  any: ["breaking", "review", "safe"],
  never: [],
};

export type DiffFlags = CatalogFlags & {
  readonly failOn: keyof typeof failingLevels;
  readonly format: DiffFormat | "changelog";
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
  // Each tool's comparison leaves much garbage, for which V8 would let the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=100");
  const [old, opened] = [await loadCatalog(before), await openCatalog(after, flags)];
  const diff = diffCatalogs(old, opened.catalog, { ignore: opened.ignore(diffRules) });
  const failing = diff.changes.filter(({ level }) => failingLevels[failOn].includes(level));
  if (format === "changelog") print(changelog(diff));
  else
    printReport(format, (as, whole) => [
      diffReport(diff, as, opened, whole),
      acceptNote(failing, opened.source, as),
    ]);
  if (failing.length > 0) endWith(1);
}
