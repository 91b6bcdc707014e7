import { serverOf, type SourceConfig } from "@capture-schemas/project/internal";
import type { Finding } from "@capture-schemas/schema-core";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import type { Block } from "./document.ts";

const mostLintIds = 4;
const longestReason = 90;

type Entry = Pick<Finding, "id" | "tool" | "message"> & { readonly target?: string };

/** A sentence to put after a report's totals, with its leading space, or nothing. */
export function ignoredNote(count: number, noun: string): string {
  return count === 0 ? "" : ` ${plural(count, noun)} ignored.`;
}

/** What to paste in order to accept the findings that fail a report: entries for the source, or else flags. */
export function acceptBlocks(failing: readonly Finding[], source: SourceConfig | undefined): Block[] {
  const all = groupBy(failing, ({ id }) => [id]).map(([first]) => first);
  if (all.length === 0) return [];
  const entries = all.length > mostLintIds && all.every(isLint) ? byRule(all) : all;
  const accept = `If ${all.length === 1 ? "it is intended, accept it" : "they are intended, accept them"}`;
  if (source === undefined)
    return [
      { lines: [`${accept} with:`] },
      { language: "sh", listing: [entries.map(({ id }) => `--ignore ${id}`).join(" ")] },
    ];
  const owner = serverOf(source)?.group ?? source.out;
  return [
    { lines: [{ message: `${accept} in the \`ignore\` list of the source \`${owner}\`:` }] },
    { language: "json", listing: entries.map(configEntry) },
  ];
}

function isLint(finding: Finding): boolean {
  return "target" in finding;
}

/** Lint finds a generator's habit in every tool, and nobody pastes that many ids. A change is never accepted by rule. */
function byRule(findings: readonly Finding[]): Entry[] {
  return groupBy(findings, ({ rule }) => [rule]).map(([first, ...others]) =>
    others.length === 0 ? first : { id: first.rule, tool: null, message: first.message },
  );
}

/** An id says little, so its reason starts as what it stands for. */
function configEntry({ id, tool, target, message }: Entry): string {
  const about = [tool, target && `for ${target}`].filter(Boolean).join(" ");
  const words = Array.from(about ? `${about}: ${message}` : message);
  const reason =
    words.length > longestReason ? `${words.slice(0, longestReason - 1).join("")}…` : words.join("");
  return `{ "match": "${id}", "reason": ${JSON.stringify(reason)} },`;
}
