import type { CatalogDiff, SummaryEntry } from "@capture-schemas/contract";
import { diffRule } from "@capture-schemas/contract/internal";
import { groupsByKey } from "@capture-schemas/schema-core/internal";
import { type Item, nameList } from "../../output/document.ts";
import { renderMarkdown } from "../../output/render-markdown.ts";
import { subjectText } from "./blocks.ts";
import { inPasses, labelOf } from "./wording.ts";

const titles = ["Breaking", "Deprecated", "Added", "Changed"] as const;

// GitHub and npm hide this, so it does no harm if it is pasted too.
const wordsNote = "\n<!-- The text format of capture-schemas diff shows every word of these edits. -->";

/** Release notes. They have no headings, since a changeset's text ends up inside an item of a list. */
export function changelog({ summary, acceptedBreaks, bump }: CatalogDiff): string {
  const entries = [...acceptedBreaks, ...summary].filter(({ rule }) => diffRule(rule).changelog);
  if (entries.length === 0) return "Nothing changed for callers.";
  const sections = groupsByKey(entries, ({ rule }) => diffRule(rule).changelog);
  const blocks = titles.flatMap((title) => {
    const inSection = sections.get(title);
    return inSection ? [{ lines: [{ strong: title }] }, { items: notes(inSection) }] : [];
  });
  const omitsWords = entries.some(({ rule, edits }) => edits ?? rule === "description-changed");
  return (
    renderMarkdown({ blocks: [{ lines: [`Tool changes (${bump}):`] }, ...blocks] }) +
    (omitsWords ? wordsNote : "")
  );
}

/** A line for each entry, but one for all the edits to descriptions. */
function notes(entries: readonly SummaryEntry[]): Item[] {
  const groups = groupsByKey(entries, (entry) =>
    entry.rule === "description-changed" ? entry.subject : entry,
  );
  return [...groups.values()].map((group) => {
    const [first] = group;
    const label = labelOf({ ...first, tools: [...new Set(group.flatMap(({ tools }) => tools))].sort() });
    const news = group.length > 1 ? "descriptions changed" : inPasses(first.message, first);
    const listed = label.listed.length > 0 ? [" (", nameList(label.listed), ")"] : [];
    return { text: [subjectText(label), listed, ": ", { message: `${news}.` }] };
  });
}
