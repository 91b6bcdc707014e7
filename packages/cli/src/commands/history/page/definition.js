import { go, link } from "../../../page/address.js";
import { data } from "../../../page/data.js";
import { $, element, plural } from "../../../page/dom.js";
import { stateAt } from "./tools.js";

const { releases, texts } = data;

$("#at").addEventListener("input", ({ target }) => go({ at: target.value }, { replace: true }));

/** Fills the dialog with a tool as it was in a release. */
export function showDefinition(tool, index) {
  const { name, forms = [] } = stateAt(tool, index);
  const changedAt = new Set(tool.states.map(([from]) => from).filter((from) => from > 0));
  const options = releases.map(({ version }, at) =>
    element("option", { value: version }, changedAt.has(at) ? `${version} (changed)` : version),
  );
  $("#at").replaceChildren(...options.reverse());
  $("#at").value = releases[index].version;
  $("#title").replaceChildren(tool.isPrompt ? tool.names[0] : element("code", {}, name ?? tool.names[0]));
  const [usual, ...others] = forms;
  const following = { tool: tool.address, show: "", at: "", release: "", entry: "" };
  const lead = usual
    ? `${sizeOf(usual)}.`
    : releases[index].tokens === null
      ? "This release could not be captured."
      : "This release does not send it.";
  $("#details").replaceChildren(
    element("p", { className: "muted" }, `${lead} `, link(following, {}, "Follow its changes")),
    ...(usual ? partsOf(usual) : []),
    ...others.map((form) =>
      element("details", {}, element("summary", {}, `Another definition. ${sizeOf(form)}`), partsOf(form)),
    ),
  );
}

function sizeOf({ tokens, passes }) {
  const where =
    passes.length === 0 ? "" : `, in the ${passes.length > 1 ? "passes" : "pass"} ${passes.join(", ")}`;
  return `About ${plural(tokens, "token")}${where}`;
}

function partsOf({ description, fields }) {
  return [
    ...(texts[description] ? [element("div", { className: "text" }, texts[description])] : []),
    ...(texts[fields]
      ? [element("h3", {}, "Schema and other fields"), element("pre", {}, texts[fields])]
      : []),
  ];
}
