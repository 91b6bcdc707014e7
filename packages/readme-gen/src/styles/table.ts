import type { Tool } from "@capture-schemas/schema-core";
import type { BlockContent } from "mdast";
import { firstSentence } from "../description/cell.ts";
import { effectOf } from "../effect.ts";
import { code, compactTable, type Inline, link, shownName } from "../markdown/nodes.ts";
import type { Page } from "../page.ts";
import { groupedBlocks } from "./grouped.ts";

export const toolColumns: readonly string[] = ["Tool", "Effect", "Tokens", "Description"];

/** A row a tool, linked to its schema file. */
export function tableBlocks(page: Page): BlockContent[] {
  return groupedBlocks(page, (tools) =>
    compactTable(
      toolColumns,
      tools.map((tool) => toolRow(tool, page, page.schemaUrls.get(tool))),
    ),
  );
}

/** The cells of `toolColumns` for a tool whose name links to `url`. */
export function toolRow(tool: Tool, page: Page, url: string | undefined): Inline[] {
  const name = code(shownName(tool.name));
  return [
    url === undefined ? name : link(url, name),
    page.catalog.schemasOnly && !page.declaresEffects ? "" : effectOf(tool),
    String(page.tokens.get(tool) ?? ""),
    firstSentence(tool.description),
  ];
}
