import type { Nodes, Paragraph, PhrasingContent } from "mdast";
import { toString } from "mdast-util-to-string";
import { cellBreak, code, type Inline, joined, phrasing } from "../markdown/nodes.ts";
import { descriptionBlocks } from "./blocks.ts";

const longestSummary = 200;
const sentenceEnd =
  /(?<!\b(?:e\.g|i\.e|vs|cf|approx|incl|Dr|Mrs?|Ms|U\.[KS]))[.!?]["')]?(?=\s+(?![\s\p{Ll}]))|[。！？]/u;

/** A whole description as the content of a table cell. */
export function descriptionCell(description: unknown): Inline[] {
  return joined(descriptionBlocks(description).flatMap(lines), cellBreak);
}

/** A description's first sentence, or the start of it where it is very long. */
export function firstSentence(description: unknown): Inline[] {
  const blocks = descriptionBlocks(description);
  const [line = []] = (firstProse(blocks) ?? blocks).flatMap(lines);
  const sentence: Inline[] = [];
  let room = longestSummary;
  for (const node of phrasing(line)) {
    const text = toString(node);
    const end = node.type === "text" ? sentenceEnd.exec(text.slice(0, room + 2)) : null;
    if (end) return [sentence, text.slice(0, end.index + end[0].length)];
    if (text.length > room) return [sentence, shortened(text, room), "…"];
    sentence.push(node);
    room -= text.length;
  }
  return sentence;
}

/** The first paragraph at any depth that is more than a bold line, which headings have become. */
function firstProse(nodes: readonly Nodes[]): [Paragraph] | undefined {
  for (const node of nodes) {
    if (node.type === "paragraph") {
      if (node.children.length > 1 || node.children[0]?.type !== "strong") return [node];
    } else if ("children" in node) {
      const inner = firstProse(node.children);
      if (inner) return inner;
    }
  }
  return undefined;
}

function shortened(text: string, length: number): string {
  const space = text.lastIndexOf(" ", length);
  return text.slice(0, space > length / 2 ? space : length).replace(/\p{Surrogate}$/u, "");
}

function lines(node: Nodes): Inline[] {
  switch (node.type) {
    case "paragraph":
      return splitAtBreaks(node.children);
    case "code":
      return (node.value.match(/\S.*/g) ?? []).map((line) => code(line.replaceAll("\t", " ").trimEnd()));
    case "list":
      return node.children.flatMap((item, index) => {
        const [first = "", ...rest] = lines(item);
        return [[node.ordered ? `${(node.start ?? 1) + index}. ` : "• ", first], ...rest];
      });
    case "tableRow":
      return [
        joined(
          node.children.map((cell) => cell.children),
          " · ",
        ),
      ];
    default:
      return "children" in node ? node.children.flatMap(lines) : [];
  }
}

function splitAtBreaks(nodes: readonly PhrasingContent[]): Inline[] {
  const split: PhrasingContent[][] = [[]];
  for (const node of nodes) {
    if (node.type === "break") split.push([]);
    else split.at(-1)?.push(node);
  }
  return split;
}
