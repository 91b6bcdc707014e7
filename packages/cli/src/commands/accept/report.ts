import type { AcceptResult, Difference } from "@capture-schemas/project/internal";
import { plural } from "@capture-schemas/schema-core/internal";
import type { Block, Document, Text } from "../../output/document.ts";
import { readmeBlocks } from "../readme/document.ts";
import { howToAccept, reviewBlocks, titleOf } from "./review.ts";

/** What was accepted and what is left. With `lists`, each pending change is shown in full. */
export function acceptReport(
  { sources, readmes, restart }: AcceptResult,
  { config, lists }: { config: string | undefined; lists: boolean },
): Document {
  const listing = sources.map(({ out, pending }): Block => ({
    part: { code: out },
    blocks: reviewBlocks(pending, true),
  }));
  const accepted = sources.flatMap(({ out, accepted: taken }) =>
    taken.map((change): Text => ["Accepted in ", { code: out }, ": ", titleOf(change)]),
  );
  const left = sources.reduce((sum, { pending }) => sum + pending.length, 0);
  const rest =
    left > 0
      ? `${plural(left, "change is", "changes are")} ${accepted.length > 0 ? "still " : ""}pending.${lists ? ` ${howToAccept(config)}` : ""}`
      : `Nothing is pending${sources.some(({ error }) => error) ? " in the sources that could be listed" : ""}.`;
  const closing = [
    ...(restart.length > 0
      ? [`Restart ${new Intl.ListFormat("en").format(restart)} to see what you accepted.`]
      : []),
    ...(accepted.length > 0 ? ["Commit the snapshot, so that your team gets it too."] : []),
  ];
  return {
    title: "Pending changes",
    blocks: [
      ...(lists ? listing : []),
      { lines: accepted },
      ...readmeBlocks(readmes),
      { lines: [rest, ...closing], prominence: 1 },
    ],
  };
}

/** One step of the walk. */
export function questionReport(out: string, change: Difference, position: number, count: number): Document {
  return {
    blocks: [{ part: [{ code: out }, ` (${position} of ${count})`], blocks: reviewBlocks([change], true) }],
  };
}
