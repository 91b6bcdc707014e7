// A review is for someone who uses a server: it shows all that the model will now read, and calls none of it safe.
import { join, resolve } from "node:path";
import type { CatalogDiff, SummaryEntry } from "@capture-schemas/contract";
import { isBlocking } from "@capture-schemas/contract/internal";
import {
  type Difference,
  differencesSince,
  nearestConfig,
  type PlacedCatalog,
} from "@capture-schemas/project/internal";
import type { Catalog } from "@capture-schemas/schema-core";
import { groupBy, plural, sortedJson } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import { type Block, nameList, type Text } from "../../output/document.ts";
import { changedLines } from "./changed-lines.ts";

const nouns = {
  tool: "tool",
  instructions: "instructions",
  capability: "capability",
  prompt: "prompt",
  resourceTemplate: "resource template",
  resource: "resource",
  systemPrompt: "system prompt",
  source: "server",
};

/** Past this many lines, a page folds the text of a change away. */
const mostUnfolded = 40;
/** About what a page shows of a line of code without scrolling. */
const widestCode = 100;

export function howToAccept(config: string | undefined): string {
  const flag =
    config === undefined || resolve(config) === resolve(nearestConfig() ?? "")
      ? ""
      : ` --config ${/^[\w./-]+$/.test(config) ? config : `'${config}'`}`;
  return `Run "capture-schemas accept${flag} ID" for each change that you have read and trust, or leave out the id on a terminal to be asked about each.`;
}

/** "new tool `x`", "changed instructions" and the like. */
export function titleOf({ tool, subject, before, after }: Difference): Text {
  const state = before.length === 0 ? "new" : after.length === 0 ? "removed" : "changed";
  return [`${state} ${nouns[subject ?? "tool"]}`, tool === "" ? "" : [" ", { name: tool }]];
}

export function reviewBlocks(differences: readonly Difference[], withIds: boolean): Block[] {
  return differences.map((difference) => {
    const texts = textBlocks(difference);
    const length = texts.reduce((sum, block) => sum + ("listing" in block ? block.listing.length : 0), 0);
    const notes = remarks(difference);
    const isUnexplained =
      length + notes.length === 0 && difference.before.length > 0 && difference.after.length > 0;
    return {
      section: [titleOf(difference), withIds ? ["  ", { code: difference.id }] : ""],
      blocks: [
        { lines: isUnexplained ? ["No text changed, only how it is written or recorded."] : notes },
        ...texts,
      ],
      fold: length > mostUnfolded ? plural(length, "line") : undefined,
      isWhole: true,
    };
  });
}

/** The review of two states of a pinned server, in place of their comparison. */
export function pinBlocks(old: Catalog, { catalog, path }: PlacedCatalog, diff: CatalogDiff): Block[] {
  const differences = differencesSince("", old, catalog, diff);
  const ignored = diff.ignored.length > 0 ? ` ${plural(diff.ignored.length, "change")} ignored.` : "";
  const totals = differences.length > 0 ? `${plural(differences.length, "change")} to read.` : "No changes.";
  return [
    { lines: [totals + ignored] },
    ...reviewBlocks(differences, false),
    ...breakAnnotation(diff.summary, path),
  ];
}

/** A review stays whole in GitHub's log, so one annotation on the lock points at its breaks. */
export function breakAnnotation(entries: readonly SummaryEntry[], folder: string | undefined): Block[] {
  const lines = entries.filter(isBlocking).map(({ tools, message }) => [nameList(tools), ": ", { message }]);
  const place = folder === undefined ? {} : { file: join(folder, lockName), line: 1 };
  return lines.length > 0
    ? [{ lines: [], annotations: () => [{ level: "error", title: "Breaking", lines, ...place }] }]
    : [];
}

/** What the texts alone do not tell: who saw it, where it is offered, and what it does to calls and to hints. */
function remarks({ seenByProxy, before, after, changes }: Difference): Text[] {
  const passes = (shown: Difference["after"]): string =>
    [...new Set(shown.map(({ pass }) => pass))].join(", ");
  const hasMoved = !seenByProxy && before.length > 0 && after.length > 0 && passes(before) !== passes(after);
  const telling = changes.filter(
    (change) =>
      (isBlocking(change) && (after.length > 0 || change.renamedTo !== undefined)) ||
      change.rule === "hint-looks-safer",
  );
  return [
    ...(seenByProxy
      ? ["Only the proxy saw this, in a session with a real client. No capture shows it."]
      : []),
    ...(hasMoved ? [`It is now offered in the passes ${passes(after)}, and was in ${passes(before)}.`] : []),
    ...groupBy(telling, ({ message }) => [message]).map(([{ level, message, rule }]): Text => [
      {
        tone: level === "breaking" ? "bad" : "warning",
        text: level === "breaking" ? "Breaks calls: " : "Take care: ",
      },
      { message },
      { tag: rule },
    ]),
  ];
}

/** The lines of each distinct new definition, against the one that the same pass had. */
function textBlocks({ tool, before, after }: Difference): Block[] {
  const pairs = after.map(({ pass, value }) => ({
    pass,
    value,
    old: (before.find((each) => each.pass === pass) ?? before[0])?.value,
  }));
  const distinct = groupBy(pairs, ({ value, old }) => [sortedJson(value), sortedJson(old)]);
  return distinct.flatMap((alike): Block[] => {
    const { listing, newWords } = changedLines(alike[0].old, alike[0].value, tool);
    if (listing.length === 0) return [];
    const lines: Text[] = [
      ...(distinct.length > 1
        ? [`In the ${alike.length > 1 ? "passes" : "pass"} ${alike.map(({ pass }) => pass).join(", ")}:`]
        : []),
      ...(newWords.length > 0
        ? [
            [
              "Among the new words: ",
              newWords.map((words, at) => [at > 0 ? ", " : "", { code: JSON.stringify(words) }]),
            ],
          ]
        : []),
    ];
    return [
      { lines },
      { listing, language: "diff", wraps: listing.some(({ length }) => length > widestCode) },
    ];
  });
}
