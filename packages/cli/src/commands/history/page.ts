import type { Change, SummaryEntry } from "@capture-schemas/contract";
import type { Release } from "@capture-schemas/project";
import type { InspectedHistory } from "@capture-schemas/project/internal";
import { fromPointer, groupBy } from "@capture-schemas/schema-core/internal";
import { htmlPage } from "../../page/page.ts";
import { labelOf, proof } from "../diff/wording.ts";
import body from "./page/body.html?inline";
import chart from "./page/chart.css?inline";
import styles from "./page/history.css?inline";
// oxlint-disable-next-line import/default -- The bundler makes a string of the file.
import script from "./page/main.js?inline";
import { sectionsOf } from "./sections.ts";
import { textTable, timelinesOf } from "./timelines.ts";
import {
  capitalised,
  headingOf,
  headings,
  isLong,
  overview,
  titleOf,
  toolCount,
  withPasses,
} from "./wording.ts";

/** The changelog as one page with no outside parts. */
export function historyPage({ result: history, steps }: InspectedHistory): string {
  const { texts, indexOf } = textTable();
  const entriesOf = (release: Release): object[] => {
    const { summary, changes } = release;
    const byId = new Map(changes.map((change) => [change.id, change]));
    const rank = (entry: SummaryEntry): number => headings.indexOf(headingOf(entry, history));
    return summary
      .toSorted((a, b) => rank(a) - rank(b))
      .map((entry) => {
        const edits = editsOf(
          entry,
          entry.ids.flatMap((id) => byId.get(id) ?? []),
          indexOf,
        );
        return {
          // A link to an entry outlasts the page, since an id does not depend on the other releases.
          id: entry.ids[0],
          kind: headingOf(entry, history),
          rule: entry.rule,
          subject: entry.subject,
          tools: entry.tools,
          ...labelOf(entry),
          message:
            entry.subject === "systemPrompt"
              ? capitalised(entry.message)
              : withPasses(entry.message, entry, release),
          proof: history.isAgent ? undefined : proof(entry),
          edits,
          isLong: entry.omitsText ?? entry.edits?.some(({ words }) => isLong(words)),
        };
      });
  };
  const data = {
    title: titleOf(history),
    overview: overview(history).join(" "),
    isOneTool: history.tool !== undefined,
    kinds: headings,
    releases: history.releases.map((release) => {
      const { version, date, comparedWith, tokens, pass, passes, systemPromptTokens, tokenChanges } = release;
      return {
        version,
        date,
        comparedWith,
        tools: toolCount(release),
        tokens,
        pass,
        passes,
        systemPromptTokens,
        tokenChanges,
      };
    }),
    sections: sectionsOf(history).map(({ releases, ...section }) => ({
      ...section,
      versions: releases.map(({ version }) => version),
      entries: entriesOf(releases[0]),
    })),
    timelines: timelinesOf(history, steps, indexOf),
    texts,
  };
  return htmlPage({ body, styles: [chart, styles], script, data });
}

/** The whole texts before and after each edit that an entry's message does not quote. The page compares them itself. */
function editsOf(
  { edits, omitsText, tools }: SummaryEntry,
  changes: readonly Change[],
  indexOf: (text: string) => number,
): object[] {
  if (!edits && !omitsText) return [];
  const withText = changes.filter(({ before, after }) => (before ?? after) !== undefined);
  // An entry holds a pass's own definition only where that has the same edit, so one of them is enough.
  const edited = groupBy(withText, ({ tool, path }) => [tool, path]).map(
    (same) => same.find(({ pass }) => !pass) ?? same[0],
  );
  const distinct = groupBy(edited, ({ before = "", after = "" }) => [indexOf(before), indexOf(after)]);
  return distinct.map(([{ tool, path, before = "", after = "" }, ...others]) => {
    const parameter = fromPointer(path)
      .filter((_, index, steps) => steps[index - 1] === "properties")
      .join(".");
    const isShared = tools.length === 1 || others.some((other) => other.tool !== tool);
    const label = distinct.length > 1 ? [isShared ? "" : tool, parameter].filter(Boolean).join(": ") : "";
    return {
      label,
      tools: [tool, ...others.map((other) => other.tool)],
      before: indexOf(before),
      after: indexOf(after),
    };
  });
}
