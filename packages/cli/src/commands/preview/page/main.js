import { bindControls, link, onState } from "../../../page/address.js";
import { data } from "../../../page/data.js";
import { $, element, number, plural, withCode } from "../../../page/dom.js";
import { modal } from "../../../page/modal.js";
import { fillDialog } from "./dialog.js";
import { cellAt, showMatrix } from "./matrix.js";
import { finding, habits } from "./parts.js";

const { tools, tokens, agents, highlights } = data;
const mostHighlights = 5;

$("#server").textContent = data.serverName;
$("#totals").append(
  `${plural(tools.length, "tool")} of about ${plural(tokens, "token")}, as ${plural(agents.length, "agent")} ${agents.length === 1 ? "sends" : "send"} them. `,
  ...withCode(data.repairNote ?? ""),
);

function highlight({ verdict, agent, tool, message }) {
  const target = tool === undefined ? { agent } : { tool, in: agent };
  const subject =
    tool === undefined
      ? verdict === "failed"
        ? []
        : ["Every tool in "]
      : [element("code", {}, tool), " in "];
  return finding(verdict, link(target, {}, subject, agent), ": ", withCode(message));
}
const further = highlights.slice(mostHighlights);
$("#highlights").append(...highlights.slice(0, mostHighlights).map(highlight));
if (highlights.length === 0)
  $("#highlights").append(finding("intact", "No tool is dropped, and no change is worse than low."));
if (further.length > 0) {
  const list = element("ul", { className: "findings" }, further.map(highlight));
  $("#highlights").after(
    element("details", { id: "rest" }, element("summary", {}, `${further.length} more`), list),
  );
}

const most = Math.max(1, tokens, ...agents.map((agent) => agent.tokens));
const cost = (count) =>
  element(
    "div",
    {},
    element("span", { className: "bar", style: `width: ${(75 * count) / most}%` }),
    number(count),
  );
const entry = (name, about, ...content) =>
  element(
    "section",
    {},
    element("div", {}, element("strong", {}, name), element("small", {}, about)),
    element("div", {}, ...content),
  );
$("#agents").append(
  entry("As listed", plural(tools.length, "tool"), cost(tokens)),
  ...agents.map((agent) => {
    const { label, conditions, error, sent, naming, tokensNote, constraintsNote, ignored } = agent;
    if (error) return entry(label, conditions, element("pre", {}, `${error.message}\n${error.remedy}`));
    const notes = [
      `It sends ${plural(sent, "tool")}${naming ? `; ${naming}` : ""}.`,
      tokensNote,
      constraintsNote,
      ignored > 0 && `${plural(ignored, "change")} ignored.`,
    ];
    return entry(
      label,
      conditions,
      cost(agent.tokens),
      element("small", {}, withCode(notes.filter(Boolean).join(" "))),
      element("ul", { className: "findings" }, habits(agent)),
    );
  }),
);

$("#agent").append(...agents.map(({ label }) => element("option", { value: label }, label)));
$("#empty").append(" ", link({ q: "", agent: "", min: "" }, {}, "Show all"));
const setControls = bindControls($(".controls"));
const setDialog = modal(["tool", "in"]);
let shownFilters;
let openCell;
onState((state) => {
  const filters = setControls(state);
  if (JSON.stringify(filters) !== shownFilters) showMatrix(filters);
  shownFilters = JSON.stringify(filters);

  const [previous, cell] = [openCell, cellAt(state)];
  openCell = cell;
  $("#missing").replaceChildren(...(cell ? [] : missing(state)));
  if (cell) fillDialog(cell);
  setDialog(Boolean(cell));
  // A dialog that a link opened has no button to go back to.
  if (!cell && !document.activeElement?.closest("main")) previous?.button.focus();
});

/** Why a link leads nowhere, as one to an earlier preview may. */
function missing(state) {
  const agent = [state.in, state.agent].find((name) => name && !agents.some(({ label }) => label === name));
  if (!agent && !(state.tool && state.in)) return [];
  const [noun, name, reason] = agent
    ? ["agent", agent, "It was not asked this time."]
    : ["tool", state.tool, "It may have been renamed or removed since."];
  return [
    `This link is to the ${noun} `,
    element("code", {}, name),
    `, which this preview does not have. ${reason}`,
  ];
}
