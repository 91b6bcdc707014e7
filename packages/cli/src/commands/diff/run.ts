import { setFlagsFromString } from "node:v8";
import { type CatalogDiff, diffCatalogs } from "@capture-schemas/contract";
import { diffRules, type FailOn, reaches } from "@capture-schemas/contract/internal";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { type CatalogFlags, openPairs } from "../../catalog-input.ts";
import { endWith } from "../../io.ts";
import type { ReportFormat } from "../../output/print-result.ts";
import { print } from "../../output/terminal.ts";
import { printVerdicts, type Verdict } from "../../output/verdicts.ts";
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
  tuneEngine();
  const pairs = await openPairs(before, after, flags);
  const verdicts: (Verdict & { result: CatalogDiff })[] = [];
  for (const { name, old, opened, server } of pairs) {
    const diff = diffCatalogs(old, opened.catalog, { ignore: opened.ignore(diffRules) });
    const failing = diff.summary.filter(({ level }) => reaches(level, failOn));
    // A pin is of a server that the reader only uses, so its texts are for review and no change is called safe.
    const isPin = [old, opened.catalog].some(({ source }) => source?.entry !== undefined);
    const review = isPin ? await import("../accept/review.ts") : undefined;
    verdicts.push({
      name,
      result: { ...(server && { server }), ...diff },
      fails: failing.length > 0,
      isQuiet: !server && !diff.uncompared && diff.changes.length + diff.ignored.length === 0,
      blocks: () => [
        ...(server ? [{ lines: [`This server was ${server}.`] }] : []),
        ...(review?.pinBlocks(old, opened, diff) ?? diffBlocks(diff, opened)),
        ...remedyBlocks(failing, opened.source),
      ],
    });
  }
  if (format !== "changelog") return printVerdicts(format, "Tool changes", verdicts);
  const [{ changelog }, { renderMarkdown }] = await Promise.all([
    import("./changelog.ts"),
    import("../../output/render-markdown.ts"),
  ]);
  print(
    verdicts
      .map(
        ({ name, result }) =>
          (name ? `${renderMarkdown({ blocks: [{ lines: [{ name }] }] })}\n\n` : "") + changelog(result),
      )
      .join("\n\n"),
  );
  if (verdicts.some(({ fails }) => fails)) endWith(1);
}

/** Call this before the catalogs are read, since the heap's next limit is set while they are. */
function tuneEngine(): void {
  // Each tool's comparison leaves much garbage, for which V8 would let the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=100");
  // Node 20 would spend longer optimising than most comparisons take. Later versions have a cheaper tier, and no such flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1000000");
}
