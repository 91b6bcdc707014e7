import { bindControls, link, onState } from "../../../page/address.js";
import { data } from "../../../page/data.js";
import { $, element, joined, number, plural, withCode } from "../../../page/dom.js";
import { modal } from "../../../page/modal.js";
import { drawChart } from "./chart.js";
import { showDefinition } from "./definition.js";
import { sections, showSections } from "./sections.js";
import { prompt, releaseIndex, showing, stateAt, toolAt, tools } from "./tools.js";

const { releases } = data;
const sectionOf = new Map(sections.flatMap((section) => section.versions.map((each) => [each, section])));
const entries = sections.flatMap((section) => section.entries);
const option = (value, label) => element("option", { value }, label);

$("h1").textContent = data.title;
$("#overview").append(...withCode(data.overview));
$("#releases").append(...sections.map(({ node }) => node));
$("#tool").append(
  ...tools
    .toSorted((a, b) => Boolean(b.isPrompt) - Boolean(a.isPrompt) || a.address.localeCompare(b.address, "en"))
    .map(({ address, names: [, ...earlier] }) =>
      option(address, earlier.length > 0 ? `${address} (was ${earlier.join(", ")})` : address),
    ),
);
$("#level").append(
  ...data.kinds.flatMap((kind) =>
    entries.some(({ level }) => level === kind.toLowerCase()) ? option(kind.toLowerCase(), kind) : [],
  ),
);

/** The chart of all tools, or of the one that is followed. */
function showChart(tool) {
  const measures = tool
    ? [[`Tokens of ${tool.names[0]}`, "token", (_, index) => stateAt(tool, index).tokens ?? 0]]
    : [
        ...(data.isOneTool ? [] : [["Tools", "tool", (release) => release.tools]]),
        ["Tokens of the tools", "token", (release) => release.tokens],
        ...(prompt
          ? [["Tokens of the system prompt", "prompt token", (release) => release.systemPromptTokens ?? 0]]
          : []),
      ];
  const points = releases.map((release, index) => {
    const { version, date } = release;
    const { status, entries: own } = sectionOf.get(version);
    const isChanged = own.some((entry) => !tool || entry.tools.includes(tool));
    const mark = (tool && status !== "failed" ? undefined : status) ?? (isChanged ? "changed" : "unchanged");
    const values = measures.map(([, , measure]) => measure(release, index));
    const size =
      mark === "failed" ? mark : measures.map(([, noun], row) => plural(values[row], noun)).join(", ");
    return { version, mark, values, text: `${version}${date ? ` (${date})` : ""}: ${size}` };
  });
  drawChart(
    points,
    measures.map(([caption]) => caption),
  );
}

function showFollowing(tool) {
  $("#following").hidden = !tool;
  if (!tool) return;
  const [name, ...earlier] = tool.names.map((each) => element("code", {}, each));
  $("#following").replaceChildren(
    "Following ",
    name,
    ...(earlier.length > 0 ? [", formerly ", ...joined(earlier, ", ")] : []),
    ". ",
    link(showing(tool, tool.last), {}, "Show it in full"),
    " · ",
    link({ tool: "" }, {}, "Show all tools"),
  );
}

/** Hides what the filters leave out. What a link leads to always stays. */
function applyFilters({ filter, level }, tool, target) {
  const terms = filter.toLowerCase().match(/\S+/g) ?? [];
  const matches = (words) => terms.every((term) => words().includes(term));
  const isMatch = (entry) =>
    (!tool || entry.tools.includes(tool)) && (!level || entry.level === level) && matches(entry.words);
  const kept = new Set(entries.filter((entry) => entry === target.entry || isMatch(entry)));
  const isNamed = ({ versions, index }) =>
    !level && (!tool || tool.first === index) && matches(() => versions.join(" ").toLowerCase());
  const withContent = sections.filter(
    (section) =>
      section === target.section || isNamed(section) || section.entries.some((entry) => kept.has(entry)),
  );
  showSections({ tool, sections: withContent, entries: kept }, target.section);
  $("#count").textContent =
    `${kept.size < entries.length ? `${number(kept.size)} of ` : ""}${plural(entries.length, "change")}`;
  $("#nothing").hidden = withContent.length > 0;
}

function jumpTo(node, isEntry) {
  if (isEntry) for (const details of node.querySelectorAll("details")) details.open = true;
  node.style.scrollMarginTop = `${$(".controls").offsetHeight + 8}px`;
  node.focus({ preventScroll: true });
  node.scrollIntoView();
}

const setControls = bindControls($(".controls"), { release: "", entry: "" });
const setDialog = modal(["show", "at"]);
let shown = {};
onState((state, asked = {}) => {
  const [tool, inFull] = [toolAt(state.tool), toolAt(state.show)];
  const section = sectionOf.get(state.release);
  const target = { section, entry: section?.entries.find(({ id }) => id === state.entry) };
  const missing = [
    ...[state.tool, state.show].map((name) => name && !toolAt(name) && `the tool "${name}"`),
    ...[state.release, state.at].map(
      (version) => version && !releaseIndex.has(version) && `the release ${version}`,
    ),
    section && state.entry && !target.entry && `a change in ${state.release}`,
  ].find(Boolean);
  $("#missing").textContent = missing ? `This link is to ${missing}, which this history does not have.` : "";

  const isNewTool = !("tool" in shown) || tool !== shown.tool;
  if (isNewTool) [showChart, showFollowing].forEach((show) => show(tool));
  applyFilters(setControls({ ...state, tool: tool?.address }), tool, target);
  if (inFull && !missing) showDefinition(inFull, releaseIndex.get(state.at) ?? inFull.last);
  setDialog(Boolean(inFull && !missing));

  const node = (section?.body.items.find(({ entry }) => entry === target.entry) ?? section)?.node;
  $(".target")?.classList.remove("target");
  node?.classList.add("target");
  if (node && (node !== shown.node || asked.release)) jumpTo(node, Boolean(target.entry));
  else if ("tool" in asked && document.activeElement !== $("#tool")) {
    (tool ? $("#following") : $("#tool")).focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if ($(".controls").contains(document.activeElement) && Object.keys(asked).length > 0)
    scrollTo(0, Math.min(scrollY, $("#chart").offsetTop + $("#chart").offsetHeight));
  shown = { tool, node };
});

let width = innerWidth;
// A phone's address bar changes the height during a scroll, which is no reason to redraw.
addEventListener("resize", () => {
  if (width !== innerWidth) showChart(shown.tool);
  width = innerWidth;
});
