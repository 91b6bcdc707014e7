import type { Tool } from "@capture-schemas/schema-core";
import type { BlockContent } from "mdast";
import { bulletList, type Inline, shownName } from "../markdown/nodes.ts";
import { type Page, tokenCost } from "../page.ts";
import type { PageLinks } from "../split.ts";
import { groupedBlocks } from "./grouped.ts";
import { markedName } from "./tool-name.ts";

/** A bullet a tool, linked to its page or else to its schema file. */
export function listBlocks(page: Page, links: PageLinks): BlockContent[] {
  const bullet = (tool: Tool): Inline => {
    const tokens = page.tokens.get(tool);
    return [
      markedName(tool, links.get(tool) ?? page.schemaUrls.get(tool), `Tool Schema: ${shownName(tool.name)}`),
      tokens === undefined ? "" : ` (${tokenCost(tokens)})`,
    ];
  };
  return groupedBlocks(page, (tools) => bulletList(tools.map(bullet)));
}
