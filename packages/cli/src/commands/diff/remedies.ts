import type { SummaryEntry } from "@capture-schemas/contract";
import type { SourceConfig } from "@capture-schemas/project/internal";
import type { Block } from "../../output/document.ts";
import { acceptBlocks } from "../../output/ignoring.ts";
import { inPasses, labelOf } from "./wording.ts";

/** What to do about the entries that fail a report. Each has one id, which accepts all of it. */
export function remedyBlocks(failing: readonly SummaryEntry[], source: SourceConfig | undefined): Block[] {
  const findings = failing.map((entry) => {
    const { lead, names } = labelOf(entry);
    const tool = `${lead} ${names.join(", ")}`.trim();
    return { id: entry.id, rule: entry.rule, tool, path: "", message: inPasses(entry.message, entry) };
  });
  return acceptBlocks(findings, source);
}
