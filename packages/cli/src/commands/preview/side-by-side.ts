import type { ToolPreview } from "@capture-schemas/project";
import type { Tool } from "@capture-schemas/schema-core";
import { sortedJson } from "@capture-schemas/schema-core/internal";
import { diffArrays } from "diff";

/** A stretch of lines, with the original's as indexes. With no `sent`, both sides have it. */
export type Block = { from: number; to: number; sent?: string[] };

export type Sides = {
  /** Given only where they are not `toolLines` of the original. */
  readonly lines?: readonly string[];
  readonly blocks: readonly Block[];
  /** The index of the original's first line after the cut in its description. */
  readonly cutAt?: number;
};

// Finding a diff takes the square of its length.
const longestDiff = 2000;

const textOf = ({ description }: Tool): string =>
  typeof description === "string"
    ? description.trim()
    : description === undefined
      ? ""
      : sortedJson(description);

/** The parts of a tool that a model reads. The description may be given in pieces, each of which starts a line. */
export function toolLines(tool: Tool, pieces: readonly string[] = [textOf(tool)]): string[] {
  return [
    tool.name,
    "",
    ...pieces.flatMap((piece) => piece.split("\n")),
    "",
    ...(tool.inputSchema === undefined ? [] : sortedJson(tool.inputSchema, 2).split("\n")),
  ];
}

/** A tool beside what was sent for it. */
export function sidesOf(served: Tool, sent: Tool | undefined, { changes }: ToolPreview): Sides {
  if (!sent) return { blocks: [] };
  const kept = changes.find(({ path, kept }) => path === "/description" && kept !== undefined)?.kept;
  if (kept === undefined) return { blocks: blocksOf(toolLines(served), toolLines(sent)) };

  const head = Array.from(textOf(served)).slice(0, kept).join("");
  const cut = (tool: Tool): string[] => {
    const text = textOf(tool);
    const end = text.indexOf(head) + head.length;
    return toolLines(tool, [text.slice(0, end), text.slice(end)]);
  };
  const lines = cut(served);
  return { lines, blocks: blocksOf(lines, cut(sent)), cutAt: 2 + head.split("\n").length };
}

function blocksOf(original: string[], sent: string[]): Block[] {
  // A line does not differ just because another now follows it.
  const comparator = (a: string, b: string): boolean => a === b || a === `${b},` || `${a},` === b;
  const parts = diffArrays(original, sent, { comparator, maxEditLength: longestDiff });
  if (parts === undefined) return [{ from: 0, to: original.length, sent }];
  const blocks: Block[] = [];
  let [left, right] = [0, 0];
  for (const { added, removed, count } of parts) {
    const differs = added || removed;
    let block = blocks.at(-1);
    if (!differs || !block?.sent)
      blocks.push((block = { from: left, to: left, ...(differs && { sent: [] }) }));
    if (!added) block.to = left += count;
    if (added) block.sent = sent.slice(right, right + count);
    if (!removed) right += count;
  }
  return blocks;
}
