import { link } from "../../../page/address.js";
import { data } from "../../../page/data.js";
import { element, joined, withCode } from "../../../page/dom.js";
import { changedLines, editView } from "./text-edit.js";
import { prompt, showing, toolNamed } from "./tools.js";

const { releases, texts } = data;

export const code = (name) => element("code", {}, name);

/** A name that leads to the tool in full. */
export function toolLink(tool, name, index) {
  return tool
    ? link(
        showing(tool, index),
        { className: "tool", title: "Show in full" },
        tool.isPrompt ? name : code(name),
      )
    : code(name);
}

/** A `<details>` whose content is made when it is first opened. */
export function onDemand(summary, content) {
  const node = element("details", {}, element("summary", {}, summary));
  node.addEventListener("toggle", () => node.append(content()), { once: true });
  return node;
}

function editNode({ label, before, after }, isLong) {
  const view = () => editView(texts[before], texts[after]);
  const name = label !== "" && code(label);
  return isLong
    ? element("blockquote", {}, onDemand(name ? ["Show the edit of ", name] : "Show the edit", view))
    : element("blockquote", {}, name, view());
}

/** One change of the release at `index`, with what the filters need. */
export function entryOf(entry, index) {
  const { kind, rule, subject, message, edits } = entry;
  const find = (name) => (subject === "systemPrompt" ? prompt : subject ? undefined : toolNamed(name, index));
  let words;
  const wordsOf = () =>
    [
      releases[index].version,
      rule,
      message,
      ...entry.tools,
      ...edits.map(({ before, after }) => changedLines(texts[before], texts[after])),
    ]
      .join(" ")
      .toLowerCase();
  return {
    ...entry,
    find,
    level: kind.toLowerCase(),
    tools: subject === "systemPrompt" ? [prompt] : entry.tools.map(find),
    words: () => (words ??= wordsOf()),
  };
}

/** A change's node, and a function that shows or hides it. While a tool is followed, only that tool's edits show. */
export function entryView(entry, index) {
  const { id, kind, level, rule, subject, lead, names, listed, message, proof, edits, find } = entry;
  const links = (some) =>
    joined(
      some.map((name) => toolLink(find(name), name, index)),
      ", ",
    );
  const editNodes = edits.map((edit) => editNode(edit, entry.isLong));
  const sentence =
    subject === "systemPrompt"
      ? [...withCode(message), ". ", link(showing(prompt, index), {}, "Show it in full")]
      : [
          element("strong", {}, lead, lead && names.length > 0 && " ", links(names)),
          ": ",
          ...withCode(message),
        ];
  const node = element(
    "li",
    { tabIndex: -1 },
    element("span", { className: `badge ${level}` }, kind),
    element(
      "div",
      {},
      sentence,
      " ",
      link(
        { release: releases[index].version, entry: id },
        { className: "rule", title: "Link to this change" },
        rule,
      ),
      listed.length > 0 && element("p", {}, links(listed)),
      proof && element("p", { className: "muted" }, proof.lead, " ", code(proof.value)),
      editNodes,
    ),
  );
  const update = ({ tool, entries }) => {
    node.hidden = !entries.has(entry);
    const isFollowed = entry.tools.includes(tool) && tool !== undefined;
    for (const [at, { tools }] of edits.entries())
      editNodes[at].hidden = isFollowed && !tools.map(find).includes(tool);
  };
  return { entry, node, update };
}
