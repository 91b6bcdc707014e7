import type { Tool } from "@capture-schemas/schema-core";
import { aliasesOf, isDeprecated, ownValue, plural } from "@capture-schemas/schema-core/internal";
import type { BlockContent, Heading } from "mdast";
import { toString } from "mdast-util-to-string";
import { descriptionBlocks } from "../description/blocks.ts";
import { effectOf, otherHints } from "../effect.ts";
import {
  code,
  compactTable,
  details,
  heading,
  type Inline,
  joined,
  link,
  nameList,
  paragraph,
  strong,
} from "../markdown/nodes.ts";
import { type Page, tokenCost } from "../page.ts";
import { inputBlocks, outputBlocks } from "../parameters/schema-blocks.ts";
import { toolColumns, toolRow } from "./table.ts";
import { toolTitle } from "./tool-name.ts";

/**
 * A table of contents, then a section a tool. Each run of blocks is made when it is asked for, so that a
 * large catalog is never in memory as one tree. `anchorOf` must see each heading once, in order.
 */
export function* referenceBlocks(page: Page, anchorOf: (text: string) => string): Generator<BlockContent[]> {
  const urlOf = (title: Heading): string => `#${anchorOf(toString(title))}`;
  const contents: Inline[][] = [];
  const outline: {
    readonly title: Heading;
    readonly tool?: Tool;
    readonly description?: string | undefined;
  }[] = [];
  for (const group of page.groups) {
    if (group.title !== undefined) {
      const title = heading(page.level, group.title);
      contents.push([strong(link(urlOf(title), group.title)), "", "", ""]);
      outline.push({ title, description: group.description });
    }
    for (const tool of group.tools) {
      const title = heading(page.level + (group.title === undefined ? 0 : 1), toolTitle(tool));
      contents.push(toolRow(tool, page, urlOf(title)));
      outline.push({ title, tool });
    }
  }
  if (contents.length === 0) return;
  const table = compactTable(toolColumns, contents);
  yield page.fold ? details(`Contents: ${plural(page.catalog.tools.length, "tool")}`, [table]) : [table];
  const variants = passesWithVariants(page);
  for (const { title, tool, description } of outline) {
    yield [
      title,
      ...(tool ? toolBlocks(tool, page, variants.get(tool.name)) : descriptionBlocks(description)),
    ];
  }
}

function passesWithVariants({ catalog }: Page): Map<string, string[]> {
  const passes = new Map<string, string[]>();
  for (const pass of catalog.passes ?? []) {
    for (const { name } of pass.variants) passes.set(name, [...(passes.get(name) ?? []), pass.name]);
  }
  return passes;
}

function toolBlocks(tool: Tool, page: Page, variantPasses: readonly string[] = []): BlockContent[] {
  const description = descriptionBlocks(tool.description);
  const lead = description.splice(0, description[0]?.type === "paragraph" ? 1 : 0);
  const schemas = [
    ...inputBlocks(tool.inputSchema, aliasesOf(tool).parameters),
    ...outputBlocks(tool.outputSchema),
  ];
  const rest = [...description, ...schemas];
  if (variantPasses.length > 0) {
    rest.push(paragraph(["Defined differently in: ", joined(variantPasses.map(code), ", "), "."]));
  }
  const isLong = description.length > 0 || schemas.some((block) => block.type === "table");
  const summary = description.length > 0 ? "Details" : "Parameters";
  return [...facts(tool, page), ...lead, ...(page.fold && isLong ? details(summary, rest) : rest)];
}

function facts(tool: Tool, page: Page): BlockContent[] {
  const title = [tool.title, ownValue(tool.annotations, "title")].find((text) => typeof text === "string");
  const shownTitle = title?.replace(/\s+/g, " ").trim();
  const effect = effectOf(tool);
  const tokens = page.tokens.get(tool);
  const url = page.schemaUrls.get(tool);
  const { formerly } = aliasesOf(tool);
  const parts = [
    shownTitle && shownTitle !== tool.name ? strong(shownTitle) : "",
    // The title may say so already.
    isDeprecated(tool) && !isDeprecated({ title }) ? strong("Deprecated") : "",
    formerly.length > 0 ? ["Formerly ", nameList(formerly)] : "",
    effect !== "Undeclared" ? effect : page.declaresEffects ? "Effect undeclared" : "",
    ...otherHints(tool),
    tokens === undefined ? "" : tokenCost(tokens),
    url === undefined ? "" : link(url, "Input schema"),
  ].filter((part) => part !== "");
  return parts.length > 0 ? [paragraph(joined(parts, " · "))] : [];
}
