import type { CatalogDiff, SummaryEntry } from "@capture-schemas/contract";
import { findingPlacer, type PlacedCatalog } from "@capture-schemas/project/internal";
import { plural } from "@capture-schemas/schema-core/internal";
import { type Annotation, type Block, type Item, nameList, type Text } from "../../output/document.ts";
import { byLevel, editLabel, headline, labelOf, levelWords, proof, totals, verdict } from "./wording.ts";

const mostUnfolded = 10;
// One entry must not fill a whole comment on a pull request.
const mostNames = 200;
const tones = { breaking: "bad", review: "warning", safe: "good", same: "faint" } as const;
const annotationLevels = { breaking: "error", review: "warning", safe: "notice" } as const;

/** A diff's verdict and its entries. `placed` is the new catalog, in whose files GitHub shows each entry. */
export function diffBlocks(diff: CatalogDiff, placed?: PlacedCatalog): Block[] {
  const lead = verdict(diff);
  return [
    { lines: [...(lead ? [{ strong: lead }] : []), totals(diff)] },
    ...byLevel(diff.summary).map(([level, entries]) => ({
      section: { tone: tones[level], text: levelWords[level].title },
      blocks: [{ items: entries.map((entry) => itemOf(entry, { tag: entry.rule })) }],
      fold: level === "safe" && entries.length > mostUnfolded ? plural(entries.length, "change") : undefined,
      annotations: () => annotations(entries, diff, placed),
    })),
  ];
}

/** What an entry is about, to stand before its message. */
export function subjectText({ lead, names }: ReturnType<typeof labelOf>): Text {
  return [lead && names.length > 0 ? `${lead} ` : lead, nameList(names)];
}

function itemOf(entry: SummaryEntry, ending: Text = []): Item {
  const label = labelOf(entry);
  const shown = proof(entry);
  return {
    text: [subjectText(label), ": ", { message: headline(entry) }, ending],
    details: [
      ...(label.listed.length > 0
        ? [[nameList(label.listed.slice(0, mostNames)), unnamed(label.listed.length - mostNames)]]
        : []),
      ...(shown ? [[{ tone: "faint", text: shown.lead }, " ", { code: shown.value }] as const] : []),
    ],
    quotes: (entry.edits ?? []).map((edit) => [
      { message: editLabel(entry, edit) },
      edit.words.map(({ kind, text }, index) => [index > 0 ? " " : "", { words: text, edit: kind }]),
    ]),
  };
}

function unnamed(count: number): string {
  return count > 0 ? ` and ${plural(count, "other")}, which --format json names` : "";
}

/** One for each entry, at the first of its changes. */
function annotations(
  entries: readonly SummaryEntry[],
  { changes }: CatalogDiff,
  placed: PlacedCatalog | undefined,
): Annotation[] {
  const place = placed && findingPlacer(placed);
  const byId = new Map(changes.map((change) => [change.id, change]));
  return entries.flatMap((entry) => {
    const first = byId.get(entry.ids[0] ?? "");
    if (entry.level === "same" || !first) return [];
    const { text, details = [], quotes = [] } = itemOf(entry);
    return {
      level: annotationLevels[entry.level],
      title: `${entry.level}: ${entry.rule}`,
      lines: [text, ...details, ...quotes],
      ...place?.(first),
    };
  });
}
