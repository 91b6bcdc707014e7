import type { Tool } from "@capture-schemas/schema-core";
import type { BlockContent } from "mdast";
import { firstSentence } from "../description/cell.ts";
import { effectOf } from "../effect.ts";
import { compactTable, type Inline } from "../markdown/nodes.ts";
import type { Page } from "../page.ts";
import type { PageLinks } from "../split.ts";
import { groupedBlocks } from "./grouped.ts";
import { markedName } from "./tool-name.ts";

export const toolColumns: readonly string[] = ["Tool", "Effect", "Tokens", "Description"];

/** A row a tool, linked to its page or else to its schema file. */
export function tableBlocks(page: Page, links: PageLinks): BlockContent[] {
  return groupedBlocks(page, (tools) =>
    compactTable(
      toolColumns,
      tools.map((tool) => toolRow(tool, page, links.get(tool) ?? page.schemaUrls.get(tool))),
    ),
  );
}

/** The cells of `toolColumns` for a tool whose name links to `url`. */
export function toolRow(tool: Tool, page: Page, url: string | undefined): Inline[] {
  return [
    markedName(tool, url),
    page.catalog.schemasOnly && !page.declaresEffects ? "" : effectOf(tool),
    String(page.tokens.get(tool) ?? ""),
    firstSentence(tool.description),
  ];
}
