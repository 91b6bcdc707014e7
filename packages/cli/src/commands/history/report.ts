import type { SummaryEntry } from "@capture-schemas/contract";
import type { History, Release } from "@capture-schemas/project";
import { countText, groupsByKey, plural } from "@capture-schemas/schema-core/internal";
import { type Block, type Document, type Item, nameList, type Text } from "../../output/document.ts";
import { subjectText } from "../diff/blocks.ts";
import { editLabel, headline, labelOf, proof } from "../diff/wording.ts";
import { type Section, sectionsOf } from "./sections.ts";
import {
  capitalised,
  headingOf,
  headings,
  isLong,
  overview,
  signed,
  titleOf,
  withPasses,
} from "./wording.ts";

const tones = {
  Breaking: "bad",
  Removed: "bad",
  Deprecated: "warning",
  Added: "good",
  Changed: "warning",
  major: "bad",
  minor: "good",
  patch: "warning",
  failed: "bad",
} as const;
const mostMoves = 5;

/** A changelog, newest first. As Markdown it is fit to publish, so what only its author needs is an aside. */
export function historyDocument(history: History): Document {
  // A changelog of many releases and all tools gives only the size of a long edit.
  const isWhole = history.tool !== undefined || history.releases.length <= 2;
  const isCounted = ({ edits = [], omitsText }: SummaryEntry): boolean =>
    omitsText ?? (!isWhole && edits.some(({ words }) => isLong(words)));
  const hint = "Long edits are only counted. `--tool NAME` and `--format html` show their words.";
  const title = titleOf(history);
  return {
    title,
    depth: 1,
    blocks: [
      { lines: [{ aside: { strong: title } }, { message: overview(history).join(" ") }] },
      ...passTable(history),
      ...sectionsOf(history).flatMap((section) => releaseBlocks(section, history, isCounted)),
      ...(history.releases.some(({ summary }) => summary.some(isCounted))
        ? [{ lines: [{ aside: hint }] }]
        : []),
    ],
  };
}

/** Each pass of the newest release, beside the oldest release. */
function passTable({ releases, tool }: History): Block[] {
  const good = releases.filter(({ error }) => !error);
  const ends = [...new Set([good[0], good.at(-1)])].filter((release) => release !== undefined);
  const offering = new Set(
    ends.flatMap(({ passes = [] }) => passes.flatMap(({ name, tools }) => (tools > 0 ? name : []))),
  );
  const rows = (good.at(-1)?.passes ?? [])
    .filter(({ name }) => offering.has(name))
    .map(({ name }) => [
      { name },
      ...ends.map(({ passes }) => {
        const pass = passes?.find((each) => each.name === name);
        if (!pass || pass.tools === 0) return pass ? "not offered" : "not run";
        return `${tool === undefined ? `${plural(pass.tools, "tool")}, ` : ""}${plural(pass.tokens, "token")}`;
      }),
    ]);
  return rows.length > 1
    ? [{ header: ["Pass", ...ends.map(({ version }) => version)], showsHeader: true, rows }]
    : [];
}

function releaseBlocks(
  section: Section,
  history: History,
  isCounted: (entry: SummaryEntry) => boolean,
): Block[] {
  const {
    heading,
    status,
    date,
    text,
    releases: [release],
  } = section;
  const { error, summary } = release;
  const more = error ? `${error.message.slice(text.length).trim()}\n${error.remedy}`.trim().split("\n") : [];
  const byHeading = groupsByKey(summary, (entry) => headingOf(entry, history));
  const block: Block = {
    section: [
      heading,
      status ? [" (", { tone: tones[status], text: status }, ")"] : [],
      date ? ` - ${date}` : [],
    ],
    blocks: [
      { lines: [{ message: text }, ...more.map((aside) => ({ aside }))] },
      { lines: history.tool === undefined && !section.isQuiet ? movesLine(release) : [] },
      ...headings.flatMap((title) => {
        const items = byHeading.get(title)?.map((entry) => itemOf(entry, release, history, isCounted(entry)));
        return items ? { section: { tone: tones[title], text: title }, blocks: [{ items }] } : [];
      }),
    ],
  };
  if (!section.isQuiet) return [block];
  // On a terminal, releases that change nothing take one line.
  const line = `${heading}${date ? ` - ${date}` : ""}: ${text}`;
  return [{ ...block, isForPages: true }, { lines: [{ aside: { tone: "faint", text: line } }] }];
}

/** The tools that moved the total most, with the rest as one figure. */
function movesLine({ tokenChanges }: Release): Text[] {
  const moves = tokenChanges.map(({ tool, subject, before, after }): { name: Text; step: number } => ({
    name: subject ?? { name: tool },
    step: after - before,
  }));
  const rest = moves.length > mostMoves + 1 ? moves.splice(mostMoves) : [];
  if (rest.length > 0)
    moves.push({
      name: `${countText(rest.length)} others`,
      step: rest.reduce((sum, { step }) => sum + step, 0),
    });
  if (moves.length === 0) return [];
  return [
    [
      "Tokens: ",
      moves.map(({ name, step }, index) => [index > 0 ? ", " : "", name, ` ${signed(step)}`]),
      ".",
    ],
  ];
}

function itemOf(entry: SummaryEntry, release: Release, { isAgent }: History, isCounted: boolean): Item {
  const label = labelOf(entry);
  const witness = isAgent ? undefined : proof(entry);
  const message = withPasses(isCounted ? entry.message : headline({ ...entry, passes: [] }), entry, release);
  return {
    text: [
      entry.subject === "systemPrompt"
        ? { message: capitalised(message) }
        : [subjectText(label), ": ", { message }],
      { aside: { tag: entry.rule } },
    ],
    details: [
      ...(label.listed.length > 0 ? [nameList(label.listed)] : []),
      ...(witness ? [[{ tone: "faint", text: witness.lead }, " ", { code: witness.value }] as const] : []),
    ],
    quotes: (isCounted ? [] : (entry.edits ?? [])).map((edit) => [
      { message: editLabel(entry, edit) },
      edit.words.map(({ kind, text }, index) => [index > 0 ? " " : "", { words: text, edit: kind }]),
    ]),
  };
}
