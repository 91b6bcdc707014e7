import type { BlockContent } from "mdast";
import { descriptionCell } from "../description/cell.ts";
import { cellBreak, joined, link, strong, table } from "../markdown/nodes.ts";
import type { Page } from "../page.ts";
import type { PageLinks } from "../split.ts";
import { markedName } from "./tool-name.ts";

/** A row for each group's page, with links to its tools. */
export function indexBlocks({ groups }: Page, links: PageLinks): BlockContent[] {
  const rows = groups.map((group) => {
    const description = descriptionCell(group.description);
    return [
      [
        strong(link(links.get(group) ?? "", group.title ?? "")),
        description.length > 0 ? [cellBreak, description] : "",
      ],
      joined(
        group.tools.map((tool) => markedName(tool, links.get(tool))),
        ", ",
      ),
    ];
  });
  return rows.length > 0 ? [table([["Group", "Tools"], ...rows])] : [];
}
