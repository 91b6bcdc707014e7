import type { InlineCode, Paragraph, PhrasingContent, RootContent, Table, Text } from "mdast";
import { gfmTableToMarkdown } from "mdast-util-gfm-table";
import { toMarkdown } from "mdast-util-to-markdown";
import { printable, printableLines } from "./terminal.ts";

/** A string is plain text, whatever it holds. */
export type Inline = string | PhrasingContent;

// GitHub and GitLab notify whoever is named so, and link the issue that is numbered so, except in code.
const mention = /((?<![A-Za-z\d])(?:@[\w-]+(?:\/[\w-]+)?|#\d+\b))/;

function phrasing(content: Inline | readonly Inline[]): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (const node of [content].flat().flatMap(withInertMentions)) {
    const last = nodes.at(-1);
    // The backticks of two neighbours would run together.
    if (last?.type === "inlineCode" && node.type === "inlineCode")
      nodes.splice(-1, 1, { ...last, value: last.value + node.value });
    else nodes.push(node);
  }
  return nodes;
}

function withInertMentions(part: Inline): PhrasingContent[] {
  if (typeof part !== "string" && part.type !== "text") return [part];
  return (typeof part === "string" ? printable(part) : part.value)
    .split(mention)
    .map((value, index): Text | InlineCode => ({ type: index % 2 === 0 ? "text" : "inlineCode", value }))
    .filter(({ value }) => value !== "");
}

export function code(text: string): PhrasingContent {
  // A backslash before a pipe cannot be written inside code in a table.
  return text.includes("\\|")
    ? { type: "text", value: printable(text) }
    : { type: "inlineCode", value: printable(text) };
}

/** A message sets names off with backticks. What it quotes from a tool becomes code too, so that it links to nothing. */
export function withCode(message: string): Inline[] {
  return message
    .split(/(`[^`]+`|"(?:[^"\\]|\\.)*(?:"|…))/)
    .map((piece, index) => (index % 2 === 0 ? piece : code(piece.replace(/^`(.*)`$/s, "$1"))));
}

export function paragraph(...content: readonly Inline[]): Paragraph {
  return { type: "paragraph", children: phrasing(content) };
}

/** The first row is the header. */
export function table(rows: readonly (readonly (Inline | readonly Inline[])[])[]): Table {
  return {
    type: "table",
    children: rows.map((row) => ({
      type: "tableRow",
      children: row.map((cell) => ({ type: "tableCell", children: phrasing(cell) })),
    })),
  };
}

/** A report for a pull request or a job summary. */
export function markdownText(blocks: readonly RootContent[]): string {
  return toMarkdown(
    {
      type: "root",
      children: blocks.map((block) =>
        block.type === "code" ? { ...block, value: printableLines(block.value) } : block,
      ),
    },
    {
      bullet: "-",
      extensions: [gfmTableToMarkdown({ tablePipeAlign: false })],
      unsafe: [{ character: "~", inConstruct: "phrasing" }],
    },
  );
}
