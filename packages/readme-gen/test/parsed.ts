// Output is checked with micromark, a different parser from the one that the package reads with.
import type { Tool } from "@capture-schemas/schema-core";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { mdxFromMarkdown } from "mdast-util-mdx";
import { toString } from "mdast-util-to-string";
import { gfm } from "micromark-extension-gfm";
import { mdxjs } from "micromark-extension-mdxjs";

export const start = "<!-- capture-schemas:start -->";
export const end = "<!-- capture-schemas:end -->";

const withGfm = { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] };

export function parse(markdown: string) {
  return fromMarkdown(markdown, withGfm);
}

/** Throws where the text is not valid MDX. */
export function parseMdx(text: string) {
  return fromMarkdown(text, {
    extensions: [gfm(), mdxjs()],
    mdastExtensions: [gfmFromMarkdown(), mdxFromMarkdown()],
  });
}

export function descendants(node: Nodes): Nodes[] {
  return [node, ...("children" in node ? node.children.flatMap(descendants) : [])];
}

export function nodesOf<Type extends Nodes["type"]>(type: Type, markdown: string) {
  return descendants(parse(markdown)).filter(
    (node): node is Extract<Nodes, { type: Type }> => node.type === type,
  );
}

/** The text of each cell of each table. */
export function tables(markdown: string) {
  return nodesOf("table", markdown).map((table) =>
    table.children.map((row) => row.children.map((cell) => toString(cell))),
  );
}

export function headings(markdown: string) {
  return nodesOf("heading", markdown).map((heading) => `${"#".repeat(heading.depth)} ${toString(heading)}`);
}

export function catalogOf(...tools: (string | object)[]) {
  return { tools: tools.map((tool) => (typeof tool === "string" ? { name: tool } : tool) as Tool) };
}
