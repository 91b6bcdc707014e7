import { data } from "../../../page/data.js";
import { $, element, number, plural, withCode } from "../../../page/dom.js";
import { finding, habits, remedyOf, sentence } from "./parts.js";

const contextLines = 2;
const longestContext = 160;

/** Fills the dialog with what an agent made of a tool. */
export function fillDialog({ index, agent }) {
  const [tool, cell] = [data.tools[index], agent.cells[index]];
  $("#title").replaceChildren(element("code", {}, tool.name), " ", element("small", {}, `in ${agent.label}`));
  const content = !cell
    ? failed(agent)
    : cell.sentAs === null
      ? unsent(tool, agent, cell)
      : sent(tool, agent, cell);
  $("#details").replaceChildren(...content.filter(Boolean));
}

const paragraph = (...content) => element("p", {}, ...content);

function failed({ conditions, error }) {
  return [
    paragraph(`${conditions} gave no result.`),
    element("pre", {}, error.message),
    paragraph(withCode(error.remedy)),
  ];
}

function unsent({ lines }, { conditions }, cell) {
  const { verdict, cause } = cell;
  return [
    paragraph(`${conditions} does not send this tool.`),
    element("ul", { className: "findings" }, finding(verdict, sentence(cause))),
    element("h3", {}, "What to do"),
    remedyOf(cell),
    element("h3", {}, "The tool"),
    element("pre", {}, lines.join("\n")),
  ];
}

function sent(tool, agent, { sentAs, tokens, changes, blocks, cutAt, lines = tool.lines }) {
  const countOf = (list) => list.reduce((sum, { places }) => sum + (places?.length ?? 1), 0);
  const bySeverity = ["high", "medium", "low"].flatMap((severity) => {
    const count = countOf(changes.filter((change) => change.severity === severity));
    return count > 0 ? `${count} ${severity}` : [];
  });
  const heading =
    changes.length > 0
      ? `${plural(countOf(changes), "change")}: ${bySeverity.join(", ")}`
      : "No changes of its own";
  return [
    paragraph(
      `${agent.conditions} sends it as `,
      element("code", {}, sentAs),
      `, in about ${plural(tokens, "token")} (${number(tool.tokens)} as listed).`,
    ),
    element("h3", {}, heading),
    element("ul", { id: "changes", className: "findings" }, changes.map(change), habits(agent)),
    element(
      "div",
      { id: "sides" },
      element(
        "div",
        { className: "pair names" },
        element("span", {}, data.repairNote ? "Repaired" : "Original"),
        element("span", {}, "Sent"),
      ),
      blocks.flatMap((block) => [
        block.from === cutAt && element("div", { className: "cut" }, "✂ The description is cut here"),
        ...(block.sent
          ? [pair(lines.slice(block.from, block.to), block.sent)]
          : unchanged(lines.slice(block.from, block.to))),
      ]),
    ),
  ];
}

function change(each) {
  const { severity, message, places } = each;
  const all =
    places &&
    element(
      "details",
      {},
      element("summary", {}, `All ${places.length}`),
      element(
        "ul",
        {},
        places.map((place) => element("li", {}, withCode(place))),
      ),
    );
  return finding(severity, withCode(message), all, remedyOf(each));
}

/** Lines that both sides have. All but those next to a change are folded. */
function unchanged(lines) {
  const text = (some) => some.length > 0 && element("pre", { className: "same" }, `${some.join("\n")}\n`);
  const nearby = (some) =>
    [...some.slice(0, contextLines), undefined].findIndex((line) => !(line?.length <= longestContext));
  const [start, end] = [nearby(lines), lines.length - nearby(lines.toReversed())];
  const folded = lines.slice(start, end);
  if (folded.length < 3 && folded.join("").length <= longestContext) return [text(lines)];
  return [
    text(lines.slice(0, start)),
    element(
      "details",
      { className: "fold" },
      element("summary", {}, plural(folded.length, "unchanged line")),
      text(folded),
    ),
    text(lines.slice(end)),
  ];
}

/** Lines that differ, with what both start and end with left unmarked. */
function pair(original, sentLines) {
  const [a, b] = [original, sentLines].map((lines) => Array.from(lines.join("\n")));
  let [start, end] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  while (end < Math.min(a.length, b.length) - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const side = (tag, text, lines) =>
    element(
      "pre",
      { className: lines.length > 0 ? tag : "" },
      text.slice(0, start).join(""),
      element(tag, {}, text.slice(start, text.length - end).join("")),
      text.slice(text.length - end).join(""),
    );
  return element("div", { className: "pair differs" }, side("del", a, original), side("ins", b, sentLines));
}
