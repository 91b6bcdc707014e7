import { link } from "../../../page/address.js";
import { data } from "../../../page/data.js";
import { element, joined, withCode } from "../../../page/dom.js";
import { changedLines, editView } from "./text-edit.js";
import { prompt, showing, toolNamed } from "./tools.js";

const { releases, texts } = data;
// Comparing texts is the costly part, so further edits wait until they come near the screen.
let editsAtOnce = 200;
const waiting = new Map();
const nearScreen = new IntersectionObserver(
  (seen) => seen.forEach(({ isIntersecting, target }) => isIntersecting && fill(target)),
  { rootMargin: "150% 0px" },
);

/** Puts in the edits of a section that are still waiting. */
export function fill(node) {
  for (const work of waiting.get(node) ?? []) work();
  waiting.delete(node);
  nearScreen.unobserve(node);
}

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

function editNode({ label, before, after }, isLong, section) {
  const view = () => editView(texts[before], texts[after]);
  const name = label !== "" && code(label);
  if (isLong)
    return element("blockquote", {}, onDemand(name ? ["Show the edit of ", name] : "Show the edit", view));
  const node = element("blockquote", {}, name);
  if (editsAtOnce-- > 0) node.append(view());
  else {
    waiting.set(section, [...(waiting.get(section) ?? []), () => node.append(view())]);
    nearScreen.observe(section);
  }
  return node;
}

/** One change of the release at `index`, with its node and what the filters need. */
export function entryOf(entry, index, section) {
  const { id, kind, rule, subject, lead, names, listed, message, proof } = entry;
  const find = (name) => (subject === "systemPrompt" ? prompt : subject ? undefined : toolNamed(name, index));
  const links = (some) =>
    joined(
      some.map((name) => toolLink(find(name), name, index)),
      ", ",
    );
  const edits = entry.edits.map((edit) => ({
    ...edit,
    tools: edit.tools.map(find),
    node: editNode(edit, entry.isLong, section),
  }));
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
    element("span", { className: `badge ${kind.toLowerCase()}` }, kind),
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
      edits.map((edit) => edit.node),
    ),
  );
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
  const about = subject === "systemPrompt" ? [prompt] : entry.tools.map(find);
  return { id, level: kind.toLowerCase(), node, edits, tools: about, words: () => (words ??= wordsOf()) };
}
