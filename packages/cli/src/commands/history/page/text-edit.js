import { diffArrays, diffLines } from "diff";
import { element, plural } from "../../../page/dom.js";

// A comparison takes the square of this. Texts that are further apart count as replaced.
const maxEditLength = 1500;
const mostLinesSkipped = 50;
const shortestKept = 12;
const context = 110;
const shortestFold = 160;

/** An edit with the text's own lines and lists, its changed words marked, and the rest folded. */
export function editView(before, after) {
  const nodes = [];
  let pending = "";
  for (const { kept, removed, added, isWhole } of runsOf(before, after)) {
    pending += kept;
    if (removed + added === "") continue;
    const mark = (tag, text) => text !== "" && element(tag, { className: isWhole ? "lines" : "" }, text);
    nodes.push(...folded(pending, nodes.length > 0, true), mark("del", removed), mark("ins", added));
    pending = "";
  }
  return element("div", { className: "text" }, nodes, folded(pending.replace(/\n$/, ""), true, false));
}

/** The lines that only one of two texts has, which is quick to find. */
export function changedLines(before, after) {
  const [old, next] = [before, after].map((text) => new Set(text.split("\n")));
  return [...old, ...next].filter((line) => old.has(line) !== next.has(line)).join("\n");
}

/** Each run is some kept text and the edit that follows it. Lines are matched first, and then the words of like lines. */
function runsOf(before, after) {
  const [old, next] = [before, after].map((text) => text && `${text}\n`);
  return gather(diffLines(old, next, { maxEditLength }), old, next).flatMap(({ kept, removed, added }) => [
    { kept, removed: "", added: "" },
    ...lineRuns(removed.match(/[^\n]*\n/g) ?? [], added.match(/[^\n]*\n/g) ?? []),
  ]);
}

/** Pairs each removed line with the next added one that shares most of its words. The others went or came whole. */
function lineRuns(removed, added) {
  const wordsOf = (line) => new Set(line.match(/[\p{L}\p{N}]+/gu));
  const addedWords = added.map(wordsOf);
  const runs = [];
  let [inOld, inNext] = [0, 0];
  const pushWhole = (oldEnd, nextEnd) =>
    runs.push({
      kept: "",
      removed: removed.slice(inOld, oldEnd).join(""),
      added: added.slice(inNext, nextEnd).join(""),
      isWhole: true,
    });
  for (const [index, line] of removed.entries()) {
    const words = [...wordsOf(line)];
    const isLike = (others) =>
      words.filter((word) => others.has(word)).length > Math.min(words.length, others.size) / 2;
    const skipped = addedWords.slice(inNext, inNext + mostLinesSkipped).findIndex(isLike);
    if (skipped < 0) continue;
    pushWhole(index, inNext + skipped);
    runs.push(...wordRuns(line, added[inNext + skipped]));
    [inOld, inNext] = [index + 1, inNext + skipped + 1];
  }
  pushWhole();
  return runs;
}

function wordRuns(before, after) {
  const [old, next] = [before, after].map((line) =>
    line.match(/\s+|[\p{L}\p{N}_]+(?:[.'’-][\p{L}\p{N}_]+)*|./gsu),
  );
  const runs = [];
  for (const run of gather(diffArrays(old, next, { maxEditLength }), before, after)) {
    const last = runs.at(-1);
    // A word or two that rewritten phrases happen to share would only chop them up.
    if (last && run.removed + run.added !== "" && run.kept.length < shortestKept) {
      last.removed += run.kept + run.removed;
      last.added += run.kept + run.added;
    } else runs.push(run);
  }
  return runs;
}

function gather(parts, before, after) {
  if (!parts) return [{ kept: "", removed: before, added: after }];
  const runs = [];
  for (const { value, added, removed } of parts) {
    if (runs.length === 0 || (!added && !removed)) runs.push({ kept: "", removed: "", added: "" });
    runs.at(-1)[added ? "added" : removed ? "removed" : "kept"] += [value].flat().join("");
  }
  return runs;
}

/** Kept text, with all but the parts next to an edit behind a button. It is cut at a line's end if one is near. */
function folded(text, followsEdit, precedesEdit) {
  const head = followsEdit ? /^.*\n|^.* |/s.exec(text.slice(0, context))[0] : "";
  const tail = precedesEdit ? text.slice(-context).replace(/^(?:.*\n|\S* )/, "") : "";
  const middle = text.slice(head.length, Math.max(0, text.length - tail.length));
  if (middle.length < shortestFold) return [text];
  const lines = middle.trim().split("\n").length;
  const size =
    lines > 1 ? plural(lines, "unchanged line") : plural(middle.trim().split(/\s+/).length, "unchanged word");
  const onclick = ({ currentTarget }) => {
    const shown = element("span", { tabIndex: -1 }, middle);
    currentTarget.replaceWith(shown);
    shown.focus({ preventScroll: true });
  };
  return [
    head,
    element("button", { className: middle.includes("\n") ? "fold lines" : "fold", onclick }, `⋯ ${size}`),
    tail,
  ];
}
