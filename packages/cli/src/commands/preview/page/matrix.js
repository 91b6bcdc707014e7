import { go } from "../../../page/address.js";
import { data } from "../../../page/data.js";
import { $, element, number, plural } from "../../../page/dom.js";

const { tools, agents, verdicts } = data;
const scroller = $("#scroller");

const headings = agents.map(({ label, version, error }) =>
  element(
    "th",
    { scope: "col" },
    label,
    element("small", {}, version),
    error && element("small", { className: "reason", title: error.reason }, `failed: ${error.reason}`),
  ),
);
const unit = element("small", {});
$("#matrix thead").append(element("tr", {}, element("th", { scope: "col" }, "Tool", unit), headings));

const rows = tools.map(({ name, tokens }, index) => {
  const buttons = agents.map(({ label, cells }) => {
    const { verdict = "none", text = "no result" } = cells[index] ?? {};
    const onclick = () => go({ tool: toolAddress(index), in: label });
    return element(
      "button",
      { className: verdict, ariaLabel: `${name} in ${label}: ${text}`, tabIndex: -1, onclick },
      text,
    );
  });
  const cost = element("small", {});
  const heading = element("th", { scope: "row" }, element("div", {}, element("code", {}, name), cost));
  const node = element(
    "tr",
    {},
    heading,
    buttons.map((button) => element("td", {}, button)),
  );
  return { name, tokens, index, buttons, cost, node };
});

/** A tool's name, with its position if an earlier tool has that name too. */
function toolAddress(index) {
  const { name } = tools[index];
  return name && tools.findIndex((tool) => tool.name === name) === index ? name : `${name}#${index}`;
}

/** The cell that an address names, if the page has it. */
export function cellAt(state) {
  const column = agents.findIndex(({ label }) => label === state.in);
  const row = column < 0 ? undefined : rows.find(({ index }) => toolAddress(index) === state.tool);
  return row && { index: row.index, agent: agents[column], button: row.buttons[column] };
}

/** The buttons in view, by row. */
let grid = [];
let tabStop;

function setTabStop(button) {
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = button;
  if (button) button.tabIndex = 0;
}

/** How much of each verdict a row has in some columns, from the worst on. */
function harmOf({ index }, columns) {
  const cells = columns.flatMap((column) => agents[column].cells[index] ?? []);
  return verdicts.map((verdict) =>
    cells.reduce((sum, cell) => sum + (cell.verdict === verdict ? cell.count || 1 : 0), 0),
  );
}

const orders = new Map([
  ["tokens", (a, b) => b.tokens - a.tokens],
  ["name", (a, b) => a.name.localeCompare(b.name, "en")],
]);
const worstFirst = (a, b) => b.harm.map((total, rank) => total - a.harm[rank]).find(Boolean) ?? 0;

export function showMatrix({ q, agent, min, sort }) {
  const columns = agents.flatMap(({ label }, column) => (!agent || label === agent ? column : []));
  const query = q.trim().toLowerCase();
  const chosen = agents.find(({ label, error }) => label === agent && !error);
  const shown = rows
    .map((row) => ({ ...row, tokens: (chosen?.cells[row.index] ?? row).tokens, harm: harmOf(row, columns) }))
    .filter(
      ({ name, harm }) =>
        name.toLowerCase().includes(query) &&
        (!min || harm.slice(0, verdicts.indexOf(min) + 1).some(Boolean)),
    )
    .sort(orders.get(sort) ?? worstFirst);

  for (const [column, heading] of headings.entries()) {
    heading.hidden = !columns.includes(column);
    for (const { buttons } of shown) buttons[column].parentNode.hidden = heading.hidden;
  }
  unit.textContent = chosen ? `tokens in ${chosen.label}` : "tokens as listed";
  for (const { cost, tokens } of shown) cost.textContent = number(tokens);
  $("#matrix tbody").replaceChildren(...shown.map(({ node }) => node));
  $("#count").textContent = `${number(shown.length)} of ${plural(rows.length, "tool")}`;
  $("#empty").hidden = shown.length > 0;
  grid = shown.map(({ buttons }) => columns.map((column) => buttons[column]));
  setTabStop(grid[0]?.[0]);
  scroller.scrollTop = 0;
  measure();
}

/** Says how many columns are out of view, and keeps the headings in view and a focused cell clear of them. */
function measure() {
  const corner = $("#matrix th").getBoundingClientRect();
  const { top, right } = scroller.getBoundingClientRect();
  const boxes = headings.filter(({ hidden }) => !hidden).map((heading) => heading.getBoundingClientRect());
  const before = boxes.filter((box) => box.left < corner.right - 8).length;
  const after = boxes.filter((box) => box.right > right + 8).length;
  $("#further").textContent = [
    before > 0 && `← ${before} more`,
    after > 0 && `${plural(after, "more agent")} →`,
  ]
    .filter(Boolean)
    .join(" · ");
  // A heading sticks to the top of the table's own box, which the page may have scrolled off the screen.
  const offScreen = Math.max(0, Math.floor(-top) - scroller.clientTop);
  scroller.style.setProperty("--off-screen", `${offScreen}px`);
  scroller.style.scrollPadding = `${offScreen + corner.height + 4}px 4px 4px ${corner.width + 4}px`;
}
scroller.addEventListener("scroll", measure);
addEventListener("scroll", measure);
addEventListener("resize", measure);

$("#matrix").addEventListener("focusin", ({ target }) => setTabStop(target));
$("#matrix").addEventListener("keydown", (event) => {
  const row = grid.findIndex((buttons) => buttons.includes(event.target));
  if (row < 0 || event.altKey || event.metaKey) return;
  const column = grid[row].indexOf(event.target);
  const [lastRow, lastColumn] = [grid.length - 1, grid[row].length - 1];
  const to = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [Math.max(0, row - 10), column],
    PageDown: [Math.min(lastRow, row + 10), column],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? lastRow : row, lastColumn],
  }[event.key];
  if (!to) return;
  event.preventDefault();
  const button = grid[to[0]]?.[to[1]];
  button?.focus({ preventScroll: true });
  button?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
