import type { Tool } from "@capture-schemas/schema-core";
import { aliasesOf, isDeprecated, visible } from "@capture-schemas/schema-core/internal";
import { slug } from "github-slugger";
import { code, type Inline, joined, link, nameList, shownName } from "../markdown/nodes.ts";

/** The heading of a tool's section. */
export function toolTitle({ name }: Tool): Inline {
  const shown = shownName(name);
  // A heading of punctuation alone has no anchor.
  return [slug(visible(shown)) === "" ? "Tool " : "", code(shown)];
}

/** A tool's name in a table or a list, with its link and its marks. */
export function markedName(
  tool: Tool,
  url: string | undefined,
  label: Inline = code(shownName(tool.name)),
): Inline {
  const { formerly } = aliasesOf(tool);
  const marks = [
    ...(isDeprecated(tool) ? ["deprecated"] : []),
    ...(formerly.length > 0 ? [["formerly ", nameList(formerly)]] : []),
  ];
  return [
    url === undefined ? label : link(url, label),
    marks.length > 0 ? [" (", joined(marks, "; "), ")"] : "",
  ];
}
