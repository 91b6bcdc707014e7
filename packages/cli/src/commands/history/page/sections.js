import { link } from "../../../page/address.js";
import { data } from "../../../page/data.js";
import { element, joined, number, plural, withCode } from "../../../page/dom.js";
import { code, entryOf, entryView, onDemand, toolLink } from "./entries.js";
import { releaseIndex, showing, stateAt, toolNamed, tools } from "./tools.js";

const { releases } = data;
const mostMoves = 8;
const drawnAtOnce = 8;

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

/** The changelog's parts, newest first. Each starts as a heading, and gets its `body` when it is first shown. */
export const sections = data.sections.map((section) => {
  const { versions, heading, date, status, isQuiet } = section;
  const index = releaseIndex.get(versions[0]);
  const title = element(
    "h2",
    {},
    link({ release: versions[0], entry: "" }, {}, heading),
    status && element("span", { className: `badge ${status}` }, status),
    date && element("small", {}, date),
  );
  const node = element(
    "section",
    { className: isQuiet ? "quiet" : "", tabIndex: -1, ariaLabel: heading },
    title,
  );
  return { ...section, index, node, entries: section.entries.map((entry) => entryOf(entry, index)) };
});

let timer;

/**
 * Shows the `sections` and `entries` of a view, which may follow one `tool`. Drawing hundreds of releases takes seconds,
 * so those around `first` are drawn now, and the others one at a time in between the reader's own actions.
 */
export function showSections(view, first) {
  for (const section of sections) {
    section.node.hidden = !view.sections.includes(section);
    section.body?.update(view);
  }
  const start = Math.max(0, view.sections.indexOf(first) - 2);
  const queue = [...view.sections.slice(start), ...view.sections.slice(0, start).reverse()];
  const draw = (section) => (section.body ??= drawBody(section)).update(view);
  queue.splice(0, drawnAtOnce).forEach(draw);
  const drawNext = () => {
    const next = queue.find(({ body }) => !body);
    if (!next) return;
    draw(next);
    timer = setTimeout(drawNext);
  };
  clearTimeout(timer);
  timer = setTimeout(drawNext);
}

function drawBody({ node, index, status, text, isQuiet, entries }) {
  const release = releases[index];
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
  const ofTool = element("p", { className: "muted" });
  const items = entries.map((entry) => entryView(entry, index));
  node.append(
    whole,
    ofTool,
    element(
      "ul",
      {},
      items.map((item) => item.node),
    ),
  );
  let followed;
  const update = (view) => {
    ofTool.hidden = !view.tool || status === "failed";
    whole.hidden = !ofTool.hidden;
    // A link that is replaced could not get the focus back.
    if (whole.hidden && followed !== view.tool) {
      followed = view.tool;
      ofTool.replaceChildren(...toolLine(followed, index));
    }
    for (const item of items) item.update(view);
  };
  return { items, update };
}

/** What a release says of the one tool that is followed. */
function toolLine(tool, index) {
  const { name, tokens } = stateAt(tool, index);
  if (name === undefined) return ["This release does not send it."];
  const earlier = releaseIndex.get(releases[index].comparedWith);
  const step = earlier === undefined ? 0 : tokens - (stateAt(tool, earlier).tokens ?? 0);
  const cost = tokens === 0 ? "Only other passes offer it" : `About ${plural(tokens, "token")}`;
  return [
    `${cost}${step === 0 ? "" : ` (${signed(step)})`}. `,
    link(showing(tool, index), {}, "Show it in full"),
  ];
}
