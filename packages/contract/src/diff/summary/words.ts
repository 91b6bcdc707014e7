import { diffArrays } from "diff";

/** Words in a row that an edit kept, removed or added, with single spaces between them. */
export type WordRun = { readonly kind: "kept" | "removed" | "added"; readonly text: string };

/** `keptAs` are the kept words as the old text has them. */
type Stretch = {
  readonly kept: string[];
  readonly keptAs: string[];
  readonly removed: string[];
  readonly added: string[];
};

// The time of the search grows with the square of this. Texts that are further apart count as replaced.
const mostEdits = 2000;
const contextWords = 6;

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The difference between two texts, word by word. White space is no part of it. */
export function wordDiff(before: string, after: string): WordRun[] {
  const [old, next] = [wordsOf(before), wordsOf(after)];
  // Appending a sentence often adds a full stop to the one before, which should not count as a changed word.
  const loose = stretches(old, next, (word) => word.replace(/(?<=[^.,;:])[.,;:]$/, ""));
  const found = loose.some(isEdit) ? loose : stretches(old, next, (word) => word);
  return withoutCoincidences(found).flatMap((stretch) =>
    (["kept", "removed", "added"] as const)
      .filter((kind) => stretch[kind].length > 0)
      .map((kind) => ({ kind, text: stretch[kind].join(" ") })),
  );
}

const isEdit = ({ removed, added }: Stretch): boolean => removed.length + added.length > 0;

/** Each stretch is some kept words, as the new text has them, and the edit that follows. */
function stretches(old: string[], next: string[], keyOf: (word: string) => string): Stretch[] {
  const parts = diffArrays(old.map(keyOf), next.map(keyOf), { maxEditLength: mostEdits });
  if (!parts) return [{ kept: [], keptAs: [], removed: old, added: next }];
  const found: Stretch[] = [{ kept: [], keptAs: [], removed: [], added: [] }];
  let [inOld, inNext] = [0, 0];
  for (const { added, removed, count } of parts) {
    const lost = added ? [] : old.slice(inOld, (inOld += count));
    const words = removed ? [] : next.slice(inNext, (inNext += count));
    const last = found.at(-1);
    if (!last || (!added && !removed)) found.push({ kept: words, keptAs: lost, removed: [], added: [] });
    else found[found.length - 1] = removed ? { ...last, removed: lost } : { ...last, added: words };
  }
  return found;
}

/** A word or two that two rewritten phrases happen to share would only chop them up. */
function withoutCoincidences(found: readonly Stretch[]): Stretch[] {
  const size = ({ removed, added }: Stretch): number => Math.max(removed.length, added.length);
  const joined: Stretch[] = [];
  for (let stretch of found) {
    for (let last = joined.at(-1); last; last = joined.at(-1)) {
      const { kept, keptAs } = stretch;
      if (kept.length > Math.min(3, size(last), size(stretch))) break;
      joined.pop();
      stretch = {
        ...last,
        removed: last.removed.concat(keptAs, stretch.removed),
        added: last.added.concat(kept, stretch.added),
      };
    }
    joined.push(stretch);
  }
  return joined;
}

/** The separate edits in a difference. Each is some words that went, some that came, or both. */
export function passagesOf(runs: readonly WordRun[]): WordRun[][] {
  return runs.flatMap((run, index) => {
    if (run.kind === "kept" || runs[index - 1]?.kind === "removed") return [];
    return [
      runs.slice(index, index + (run.kind === "removed" ? 2 : 1)).filter(({ kind }) => kind !== "kept"),
    ];
  });
}

/** A difference as if the old text already had those of its edits that another difference makes too. */
export function withoutEdits(runs: readonly WordRun[], other: readonly WordRun[]): WordRun[] {
  const editAt = (all: readonly WordRun[], index: number): string => {
    const start = all[index - 1]?.kind === "removed" ? index - 1 : index;
    return JSON.stringify(all.slice(start, start + 2).filter(({ kind }) => kind !== "kept"));
  };
  const known = new Set(other.flatMap(({ kind }, index) => (kind === "kept" ? [] : editAt(other, index))));
  const rest: WordRun[] = [];
  for (const [index, run] of runs.entries()) {
    const last = rest.at(-1);
    if (run.kind !== "kept" && !known.has(editAt(runs, index))) rest.push(run);
    else if (run.kind === "removed") continue;
    else if (last?.kind === "kept") rest[rest.length - 1] = { ...last, text: `${last.text} ${run.text}` };
    else rest.push({ kind: "kept", text: run.text });
  }
  return rest;
}

/** The same difference, with an ellipsis for the kept words that are far from any edit. */
export function inContext(runs: readonly WordRun[]): WordRun[] {
  return runs.map((run, index) => {
    if (run.kind !== "kept") return run;
    const words = wordsOf(run.text);
    const head = index > 0 ? words.slice(0, contextWords) : [];
    const tail = index < runs.length - 1 ? words.slice(-contextWords) : [];
    const isLong = words.length > head.length + tail.length + 2;
    return isLong ? { kind: "kept", text: [...head, "…", ...tail].join(" ") } : run;
  });
}
