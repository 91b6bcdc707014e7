import { type ChangeLevel, diffCatalogs } from "@capture-schemas/contract";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { loadCatalog } from "../../catalog-input.ts";
import { configuredSource, heeded } from "../../config/configured.ts";
import { repositoryPath } from "../../output/github.ts";
import { print } from "../../output/terminal.ts";
import { type DiffFormat, diffReport } from "./report.ts";

const failingLevels: Readonly<Record<"breaking" | "review" | "any", readonly ChangeLevel[]>> = {
  breaking: ["breaking"],
  review: ["breaking", "review"],
  any: ["breaking", "review", "safe"],
};

export type DiffFlags = {
  readonly failOn: keyof typeof failingLevels;
  readonly ignore?: string[];
  readonly format: DiffFormat;
};

export async function runDiff(
  before: string,
  after: string,
  { failOn, ignore, format }: DiffFlags,
): Promise<void> {
  if (before === "-" && after === "-") {
    throw new CaptureSchemasError("INVALID_OPTION", "Standard input can hold only one of the two catalogs.", {
      remedy: "Give the other as a snapshot folder, a JSON file or GITREF:PATH.",
    });
  }
  const [old, catalog] = [await loadCatalog(before), await loadCatalog(after)];
  const whole = diffCatalogs(old, catalog, { ignore });
  const diff = { ...whole, changes: heeded(whole.changes, await configuredSource(after)) };
  const path = repositoryPath(after);
  print(diffReport(diff, format, { catalog, path }));
  if (diff.changes.some(({ level }) => failingLevels[failOn].includes(level))) process.exitCode = 1;
}
