import type { Tool } from "@capture-schemas/schema-core";
import { plural } from "@capture-schemas/schema-core/internal";
import type { BlockContent } from "mdast";
import { descriptionBlocks } from "../description/blocks.ts";
import { details, heading } from "../markdown/nodes.ts";
import type { Page } from "../page.ts";

/** One block for each group of tools, below the group's heading and folded if the page is. */
export function groupedBlocks(page: Page, blockOf: (tools: readonly Tool[]) => BlockContent): BlockContent[] {
  return page.groups.flatMap(({ title, description, tools }) => [
    ...(title === undefined ? [] : [heading(page.level, title)]),
    ...descriptionBlocks(description),
    ...(page.fold ? details(plural(tools.length, "tool"), [blockOf(tools)]) : [blockOf(tools)]),
  ]);
}
