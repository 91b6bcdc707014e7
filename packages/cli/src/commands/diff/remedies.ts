import type { SummaryEntry } from "@capture-schemas/contract";
import { mergeAliases } from "@capture-schemas/contract/internal";
import { serverOf, type SourceConfig } from "@capture-schemas/project/internal";
import { formerlyKey } from "@capture-schemas/schema-core/internal";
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
  // Someone who only uses a server cannot give it aliases.
  return [...(source && serverOf(source) ? [] : aliasBlocks(failing)), ...acceptBlocks(findings, source)];
}

function aliasBlocks(failing: readonly SummaryEntry[]): Block[] {
  const entries = Object.entries(mergeAliases(failing.flatMap(({ aliases }) => (aliases ? [aliases] : []))));
  if (entries.length === 0) return [];
  const message = `To keep the old names working, give \`withAliases\` these \`aliases\`, or publish each in its tool's \`_meta\` as \`${formerlyKey}\`:`;
  const lines = entries.map(
    ([tool, entry], index) =>
      `  ${JSON.stringify(tool)}: ${JSON.stringify(entry)}${index < entries.length - 1 ? "," : ""}`,
  );
  return [{ lines: [{ message }] }, { language: "json", listing: ["{", ...lines, "}"] }];
}
