import type { Tool } from "@capture-schemas/schema-core";
import type { BlockContent } from "mdast";
import { bulletList, type Inline, link, shownName } from "../markdown/nodes.ts";
import { type Page, tokenCost } from "../page.ts";
import { groupedBlocks } from "./grouped.ts";

/** A bullet a tool, linked to its schema file. */
export function listBlocks(page: Page): BlockContent[] {
  return groupedBlocks(page, (tools) => bulletList(tools.map((tool) => bullet(tool, page))));
}

function bullet(tool: Tool, page: Page): Inline {
  const label = `Tool Schema: ${shownName(tool.name)}`;
  const url = page.schemaUrls.get(tool);
  const tokens = page.tokens.get(tool);
  return [
    url === undefined ? label : link(url, label),
    tokens === undefined ? "" : ` (${tokenCost(tokens)})`,
  ];
}
