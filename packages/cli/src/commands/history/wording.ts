import type { SummaryEntry } from "@capture-schemas/contract";
import { diffRule } from "@capture-schemas/contract/internal";
import type { History, Release } from "@capture-schemas/project";
import { countText, plural } from "@capture-schemas/schema-core/internal";
import { inPasses, uncomparedNotes } from "../diff/wording.ts";

type Words = NonNullable<SummaryEntry["edits"]>[number]["words"];

const longestEdit = 800;
const mostPasses = 3;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const quoted = (name: string): string => `\`${name.replaceAll("`", "'")}\``;
const names = (all: readonly string[]): string => all.map(quoted).join(", ");

export function titleOf({ title, tool }: History): string {
  return tool === undefined ? `Tool changes in ${title}` : `Changes to ${tool} in ${title}`;
}

/** How many tools the pass has that a release's figures follow. */
export function toolCount({ tools, pass, passes }: Release): number {
  return passes?.find(({ name }) => name === pass)?.tools ?? tools ?? 0;
}

/** What the whole range comes to, in sentences. */
export function overview({ releases, tool }: History): string[] {
  const good = releases.filter(({ error }) => !error);
  const [first, last] = [good[0], good.at(-1)];
  const failed = releases.length - good.length;
  const parts = [
    ...(good.length > 1
      ? [`${countText(good.filter(({ summary }) => summary.length > 0).length)} with changes`]
      : []),
    ...(failed > 0 ? [`${countText(failed)} failed`] : []),
  ];
  const sentences = [
    `${plural(releases.length, "release")}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}.`,
  ];
  // With two releases, the newer one's own line says this.
  if (first && last && good.length > 2) {
    const tools =
      tool === undefined ? `${countText(toolCount(first))} → ${plural(toolCount(last), "tool")}, ` : "";
    const tokens = `about ${countText(first.tokens ?? 0)} → ${plural(last.tokens ?? 0, "token")}`;
    sentences.push(`From ${first.version} to ${last.version}: ${tools}${tokens}.`);
    const [was, is] = [first.systemPromptTokens, last.systemPromptTokens];
    if (was !== undefined && is !== undefined)
      sentences.push(`The system prompt went from about ${countText(was)} to ${plural(is, "token")}.`);
  }
  if (last?.pass !== undefined && last.passes?.length !== 1)
    sentences.push(
      `Counts are for the pass ${quoted(last.pass)}. A pass is a run under settings that may show other tools.`,
    );
  return sentences;
}

/** A release's size, and how that differs from the one before. */
export function sizeText(release: Release, previous: Release | undefined, tool: string | undefined): string {
  const sized = (now: number, before: number | null | undefined, noun: string): string => {
    const step = now - (before ?? now);
    return plural(now, noun) + (step === 0 ? "" : ` (${signed(step)})`);
  };
  const tokens = `about ${sized(release.tokens ?? 0, previous?.tokens, "token")}`;
  const size =
    tool === undefined
      ? `${sized(toolCount(release), previous && toolCount(previous), "tool")} and ${tokens}`
      : tokens;
  const prompt = release.systemPromptTokens;
  const both =
    prompt === undefined
      ? size
      : `${size}. The system prompt has about ${sized(prompt, previous?.systemPromptTokens, "token")}`;
  if (previous) return `${capitalised(both)}.`;
  return `The history starts here, ${tool !== undefined && release.tools === 0 ? "without the tool" : `with ${both}`}.`;
}

export function signed(step: number): string {
  return `${step < 0 ? "−" : "+"}${countText(Math.abs(step))}`;
}

/** What a release's comparison leaves unknown. */
export function caveats(release: Release): string[] {
  const note = (gap: Release["lastSeen"], lacking: string | undefined, upshot: string): string[] =>
    gap
      ? [
          `${lacking} was not run with the ${gap.passes.length > 1 ? "passes" : "pass"} ${names(gap.passes)}, so ${names(gap.tools)} ${upshot}.`,
        ]
      : [];
  return [
    ...uncomparedNotes(release),
    ...note(release.lastSeen, "This release", "could not be compared"),
    ...note(release.firstSeen, release.comparedWith, "may be older"),
  ];
}

/** The headings of a release's changes, in their order. */
export const headings = ["Breaking", "Removed", "Deprecated", "Added", "Changed"] as const;

/** Nothing calls an agent's tools by contract, so none of its changes is a break. */
export function headingOf({ rule }: SummaryEntry, { isAgent }: History): (typeof headings)[number] {
  const heading = diffRule(rule).changelog ?? "Changed";
  if (heading !== "Breaking" || !isAgent) return heading;
  return rule.endsWith("-removed") ? "Removed" : "Changed";
}

/** An entry's message with the passes that it is confined to, of which many are only counted. */
export function withPasses(message: string, entry: SummaryEntry, release: Release): string {
  if (isOutsideCounts(entry, release)) return `${message} (not in the pass ${quoted(release.pass ?? "")})`;
  const [first = "", ...others] = entry.passes ?? [];
  if (others.length < mostPasses) return inPasses(message, entry);
  return `${message} (in ${quoted(first)} and ${countText(others.length)} other passes)`;
}

/** Whether tools came or went in other passes alone, so that the release's counts do not show it. */
function isOutsideCounts({ rule, tools, passes }: SummaryEntry, release: Release): boolean {
  const { passes: ran = [], tokenChanges } = release;
  return (
    ran.length > 1 &&
    !passes?.length &&
    ["tool-added", "tool-removed", "deprecated-tool-removed"].includes(rule) &&
    !tokenChanges.some(({ tool }) => tools.includes(tool))
  );
}

/** Whether an edit is too long to read in passing. */
export function isLong(words: Words): boolean {
  return words.reduce((sum, { text }) => sum + text.length, 0) > longestEdit;
}
