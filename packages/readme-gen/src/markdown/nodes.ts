import { visible } from "@capture-schemas/schema-core/internal";
import type { BlockContent, Heading, List, Paragraph, PhrasingContent, Table } from "mdast";

/** A run of inline content. A string in it is plain text, whatever it holds. */
export type Inline = string | PhrasingContent | readonly Inline[];

/** Inline content as nodes. Neighbouring text is merged, since escaping depends on what stands around it. */
export function phrasing(content: Inline, nodes: PhrasingContent[] = []): PhrasingContent[] {
  if (typeof content !== "string" && !("type" in content)) {
    for (const part of content) phrasing(part, nodes);
  } else if (typeof content !== "string" && content.type !== "text") {
    nodes.push(content);
  } else {
    const value = typeof content === "string" ? visible(content) : content.value;
    const last = nodes.at(-1);
    if (last?.type === "text") last.value += value;
    else if (value !== "") nodes.push({ type: "text", value });
  }
  return nodes;
}

/** The parts with a separator between them, and `last` before the final one. */
export function joined(parts: readonly Inline[], separator: Inline, last: Inline = separator): Inline[] {
  return parts.map((part, index) =>
    index === 0 ? part : [index < parts.length - 1 ? separator : last, part],
  );
}

/** The only line break that a table cell can hold. */
export const cellBreak: PhrasingContent = { type: "html", value: "<br>" };

export function code(text: string): Inline {
  // Code has no escapes. Parsers disagree on `\|` in a table, and other generators would obey a comment.
  return /\\\||<!--|^\s*$/.test(text) ? text : { type: "inlineCode", value: visible(text) };
}

/** A tool's or a parameter's name, in quotes where its edges could not be seen. */
export function shownName(name: string): string {
  return name === "" || name !== name.trim() ? `"${name}"` : name;
}

/** Names as code, in a phrase such as "a, b and c". */
export function nameList(names: readonly string[]): Inline {
  return joined(
    names.map((name) => code(shownName(name))),
    ", ",
    " and ",
  );
}

export function strong(content: Inline): PhrasingContent {
  return { type: "strong", children: phrasing(content) };
}

export function emphasis(content: Inline): PhrasingContent {
  return { type: "emphasis", children: phrasing(content) };
}

export function link(url: string, content: Inline): PhrasingContent {
  return { type: "link", url, children: phrasing(content) };
}

export function paragraph(content: Inline): Paragraph {
  return { type: "paragraph", children: phrasing(content) };
}

/** Markdown has no level past 6, so deeper headings share it. */
export function heading(level: number, content: Inline): Heading {
  const depth = ([1, 2, 3, 4, 5] as const)[level - 1] ?? 6;
  return { type: "heading", depth, children: phrasing(content) };
}

export function bulletList(items: readonly Inline[]): List {
  return {
    type: "list",
    spread: false,
    children: items.map((item) => ({ type: "listItem", spread: false, children: [paragraph(item)] })),
  };
}

/** The first row is the header. */
export function table(rows: readonly (readonly Inline[])[]): Table {
  return {
    type: "table",
    children: rows.map((row) => ({
      type: "tableRow",
      children: row.map((cell) => ({ type: "tableCell", children: phrasing(cell) })),
    })),
  };
}

/** A table without the columns that would be empty from top to bottom. */
export function compactTable(header: readonly string[], rows: readonly (readonly Inline[])[]): Table {
  const used = header.map((_, column) => rows.some((row) => phrasing(row[column] ?? "").length > 0));
  return table([header, ...rows].map((row) => row.filter((_, column) => used[column])));
}

/** Folded blocks. The summary is written as HTML, so it must be our own words. */
export function details(summary: string, blocks: readonly BlockContent[]): BlockContent[] {
  return [
    { type: "html", value: `<details>\n<summary>${summary}</summary>` },
    ...blocks,
    { type: "html", value: "</details>" },
  ];
}
