import { serverOf, type SourceConfig } from "@capture-schemas/project/internal";
import type { Finding } from "@capture-schemas/schema-core";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import type { Format } from "../options.ts";
import type { Block } from "./document.ts";
import { markdownText, paragraph, withCode } from "./markdown.ts";
import { printable } from "./terminal.ts";

const mostEntries = 20;
const mostLintIds = 4;
const longestReason = 90;

type Entry = Pick<Finding, "id" | "tool" | "message"> & { readonly target?: string };

/** A sentence to put after a report's totals, with its leading space, or nothing. */
export function ignoredNote(count: number, noun: string): string {
  return count === 0 ? "" : ` ${plural(count, noun)} ignored.`;
}

/** What to paste in order to accept the findings that fail a report: entries for the source, or else flags. */
export function acceptNote(
  failing: readonly Finding[],
  source: SourceConfig | undefined,
  format: Format,
): string {
  const all = groupBy(failing, ({ id }) => [id]).map(([first]) => first);
  if (all.length === 0 || format === "json") return "";
  const entries = all.length > mostLintIds && all.every(isLint) ? byRule(all) : all;
  const shown = entries.slice(0, mostEntries);
  const accept = `If ${all.length === 1 ? "it is intended, accept it" : "they are intended, accept them"}`;
  const lead = source
    ? `${accept} in the \`ignore\` list of the source \`${serverOf(source)?.group ?? source.out}\`:`
    : `${accept} with:`;
  const lines = source ? shown.map(configEntry) : [shown.map(({ id }) => `--ignore ${id}`).join(" ")];
  const more = entries.length - shown.length;
  const rest = more > 0 ? [`The JSON format has the ids of ${plural(more, "more", "more")}.`] : [];
  if (format !== "markdown")
    return [lead, ...lines.map((line) => `  ${line}`), ...rest].map(printable).join("\n");
  return markdownText([
    paragraph(...withCode(lead)),
    { type: "code", lang: source ? "json" : "sh", value: lines.map(printable).join("\n") },
    ...rest.map((text) => paragraph(text)),
  ]);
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
