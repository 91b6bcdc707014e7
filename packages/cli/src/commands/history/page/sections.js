import { link } from "../../../page/address.js";
import { data } from "../../../page/data.js";
import { element, joined, number, plural, withCode } from "../../../page/dom.js";
import { code, entryOf, onDemand, toolLink } from "./entries.js";
import { releaseIndex, showing, stateAt, toolNamed, tools } from "./tools.js";

const { releases } = data;
const mostMoves = 8;

const signed = (step) => `${step < 0 ? "−" : "+"}${number(Math.abs(step))}`;

/** Which tools moved the total, each with a link that follows it. */
function movesNode({ tokenChanges }, index) {
  const chip = ({ tool: name, subject, before, after }) => {
    const step = element("span", {}, signed(after - before));
    const tool = subject ? undefined : toolNamed(name, index);
    const title = `From ${number(before)} to ${plural(after, "token")}`;
    return tool
      ? link(
          { tool: tool.address, release: "", entry: "" },
          { className: "move", title: `${title}. Follow this tool` },
          code(name),
          " ",
          step,
        )
      : element("span", { className: "move", title }, subject ?? name, " ", step);
  };
  const rest = tokenChanges.slice(mostMoves);
  const total = rest.reduce((sum, { before, after }) => sum + after - before, 0);
  const onclick = ({ currentTarget }) => {
    const chips = rest.map(chip);
    currentTarget.replaceWith(...chips);
    chips[0].focus();
  };
  const more =
    rest.length > 0 &&
    element("button", { className: "move", onclick }, `${plural(rest.length, "other")} ${signed(total)}`);
  return element(
    "p",
    { className: "moves" },
    element("small", {}, "Tokens"),
    tokenChanges.slice(0, mostMoves).map(chip),
    more,
  );
}

function passTable({ passes, comparedWith }) {
  const earlier = releases[releaseIndex.get(comparedWith)]?.passes;
  const row = (tag, cells) =>
    element(
      "tr",
      {},
      cells.map((cell) => element(tag, {}, cell)),
    );
  const rows = passes.map(({ name, tools: count, tokens }) => {
    const step = tokens - (earlier?.find((pass) => pass.name === name)?.tokens ?? tokens);
    return row("td", [code(name), number(count), number(tokens), step === 0 ? "" : signed(step)]);
  });
  return element("table", {}, row("th", ["Pass", "Tools", "Tokens", "Change"]), rows);
}

function toolList(index) {
  const present = tools
    .map((tool) => [tool, stateAt(tool, index).name])
    .filter(([, name]) => name !== undefined);
  const links = present
    .sort(([, a], [, b]) => a.localeCompare(b, "en"))
    .map(([tool, name]) => toolLink(tool, name, index));
  return element("p", {}, joined(links, ", "));
}

/** The changelog's parts, newest first, each with its nodes. */
export const sections = data.sections.map((section) => {
  const { versions, heading, date, status, text, isQuiet } = section;
  const index = releaseIndex.get(versions[0]);
  const release = releases[index];
  const node = element("section", { className: isQuiet ? "quiet" : "", tabIndex: -1, ariaLabel: heading });
  const entries = section.entries.map((entry) => entryOf(entry, index, node));
  const isFull = !isQuiet && status !== "failed";
  const whole = element(
    "div",
    {},
    element("p", { className: "muted" }, withCode(text)),
    isFull && release.tokenChanges.length > 0 && !data.isOneTool && movesNode(release, index),
    isFull &&
      element(
        "div",
        { className: "more" },
        onDemand("Every tool of this release", () => toolList(index)),
        release.passes?.length > 1 &&
          onDemand(`Tokens in all ${release.passes.length} passes`, () => passTable(release)),
      ),
  );
  // It takes the place of `whole` while one tool is followed.
  const ofTool = element("p", { className: "muted", hidden: true });
  const title = [
    link({ release: versions[0], entry: "" }, {}, heading),
    status && element("span", { className: `badge ${status}` }, status),
    date && element("small", {}, date),
  ];
  node.append(
    element("h2", {}, title),
    whole,
    ofTool,
    element(
      "ul",
      {},
      entries.map((entry) => entry.node),
    ),
  );
  return { ...section, index, node, whole, ofTool, entries };
});

/** What a release says of the one tool that is followed. */
export function toolLine(tool, index) {
  const { name, tokens } = stateAt(tool, index);
  if (name === undefined) return ["This release does not have it."];
  const earlier = releaseIndex.get(releases[index].comparedWith);
  const step = earlier === undefined ? 0 : tokens - (stateAt(tool, earlier).tokens ?? 0);
  const cost = tokens === 0 ? "Only other passes offer it" : `About ${plural(tokens, "token")}`;
  return [
    `${cost}${step === 0 ? "" : ` (${signed(step)})`}. `,
    link(showing(tool, index), {}, "Show it in full"),
  ];
}
