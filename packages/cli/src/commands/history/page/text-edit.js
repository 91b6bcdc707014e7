import { diffLines, diffWordsWithSpace } from "diff";
import { element, plural } from "../../../page/dom.js";

// A comparison takes the square of this. Texts that are further apart count as replaced.
const maxEditLength = 1500;
const shortestKept = 12;
const context = 110;
const shortestFold = 160;

/** An edit with the text's own lines and lists, its changed words marked, and the rest folded. */
export function editView(before, after) {
  const runs = runsOf(before, after);
  const nodes = runs.flatMap(({ kept, removed, added }, index) => [
    ...folded(kept, index > 0, Boolean(removed || added)),
    removed !== "" && element("del", {}, removed),
    added !== "" && element("ins", {}, added),
  ]);
  return element("div", { className: "text" }, nodes);
}

/** The lines that only one of two texts has, which is quick to find. */
export function changedLines(before, after) {
  const [old, next] = [before, after].map((text) => new Set(text.split("\n")));
  return [...old, ...next].filter((line) => old.has(line) !== next.has(line)).join("\n");
}

/** Each run is some kept text and the edit that follows it. Lines are matched first, and then the words of the rest. */
function runsOf(before, after) {
  const lines = gather(diffLines(`${before}\n`, `${after}\n`, { maxEditLength }), before, after);
  const runs = [];
  let pending = "";
  for (const { kept, ...edit } of lines) {
    pending += kept;
    for (const run of wordRuns(edit)) {
      pending += run.kept;
      if (run.removed + run.added === "") continue;
      runs.push({ ...run, kept: pending });
      pending = "";
    }
  }
  return [...runs, { kept: pending.replace(/\n$/, ""), removed: "", added: "" }];
}

function wordRuns({ removed, added }) {
  const whole = [
    {
      kept: "",
      removed: removed === "\n" && added ? "" : removed,
      added: added === "\n" && removed ? "" : added,
    },
  ];
  if (!removed.trim() || !added.trim()) return whole;
  const runs = [];
  for (const run of gather(diffWordsWithSpace(removed, added, { maxEditLength }), removed, added)) {
    const last = runs.at(-1);
    // A word or two that rewritten phrases happen to share would only chop them up.
    if (
      last &&
      run.removed + run.added !== "" &&
      run.kept.length < shortestKept &&
      !run.kept.includes("\n")
    ) {
      last.removed += run.kept + run.removed;
      last.added += run.kept + run.added;
    } else runs.push(run);
  }
  const keptLength = runs.reduce((sum, { kept }) => sum + kept.length, 0);
  return keptLength < Math.min(removed.length, added.length) / 2 ? whole : runs;
}

function gather(parts, before, after) {
  if (!parts) return [{ kept: "", removed: before, added: after }];
  const runs = [];
  for (const { value, added, removed } of parts) {
    if (runs.length === 0 || (!added && !removed)) runs.push({ kept: "", removed: "", added: "" });
    runs.at(-1)[added ? "added" : removed ? "removed" : "kept"] += value;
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
    element("button", { className: lines > 1 ? "fold lines" : "fold", onclick }, `⋯ ${size}`),
    tail,
  ];
}
