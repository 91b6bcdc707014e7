import type { Catalog } from "@capture-schemas/schema-core";
import { assertCatalog, instructionTokens, plural } from "@capture-schemas/schema-core/internal";
import GithubSlugger from "github-slugger";
import { toString } from "mdast-util-to-string";
import { descriptionBlocks } from "./description/blocks.ts";
import { heading, type Inline, link, paragraph } from "./markdown/nodes.ts";
import { serialize } from "./markdown/serialize.ts";
import { assertRenderOptions, type RenderOptions } from "./options.ts";
import { type Page, planPage, relativeUrl, styleOf, tokenCost } from "./page.ts";
import { serverListBlocks } from "./server-lists.ts";
import { pageLinks } from "./split.ts";
import { indexBlocks } from "./styles/index-of-pages.ts";
import { listBlocks } from "./styles/list.ts";
import { referenceBlocks } from "./styles/reference.ts";
import { tableBlocks } from "./styles/table.ts";

const titles = { list: "Tool Schemas", table: "Tools", reference: "Tool Reference" };

/** GitHub-flavoured Markdown for a catalog's tools: a heading, a line of introduction, and the tools. */
export function renderTools(catalog: Catalog, options: RenderOptions = {}): string {
  assertCatalog(catalog);
  assertRenderOptions(options);
  return renderSection(catalog, options, []);
}

/** GitHub numbers the anchors of repeated headings, so links depend on the headings earlier in the file. */
export function renderSection(
  catalog: Catalog,
  options: RenderOptions,
  earlierHeadings: readonly string[],
): string {
  const { headingLevel = 3, mdx } = options;
  const style = styleOf(catalog, options);
  const title = (options.title ?? titles[style]).trim();
  const page = planPage(catalog, options, title === "" ? headingLevel : headingLevel + 1);
  const head = title === "" ? [] : [heading(headingLevel, title)];
  const slugger = new GithubSlugger();
  for (const text of [...earlierHeadings, ...head.map((node) => toString(node))]) slugger.slug(text);

  const blocksOf = { list: listBlocks, table: tableBlocks, reference: indexBlocks }[style];
  const body =
    style === "reference" && options.split === undefined
      ? referenceBlocks(page, (text) => slugger.slug(text))
      : [blocksOf(page, pageLinks(page.groups, options))];
  const parts = [
    serialize(
      [...head, ...descriptionBlocks(options.description), paragraph(introduction(page, options))],
      mdx,
    ),
  ];
  for (const blocks of body) if (blocks.length > 0) parts.push(serialize(blocks, mdx));
  // They stand beside the tools, unless the title is the page's own.
  const lists = serverListBlocks(catalog, options, Math.max(headingLevel, 2));
  if (lists.length > 0) parts.push(serialize(lists, mdx));
  return parts.join("\n");
}

function introduction(page: Page, { seeAlso, split, tokens: withTokens }: RenderOptions): Inline {
  const count = plural(page.catalog.tools.length, "tool");
  const instructions = withTokens ? instructionTokens(page.catalog) : 0;
  const tokens = [...page.tokens.values()].reduce((sum, cost) => sum + cost, instructions);
  return [
    page.style === "list" && split === undefined && page.schemaUrls.size > 0
      ? `The JSON input schemas of ${count}`
      : count,
    tokens > 0 ? `, ${tokenCost(tokens)} in all` : "",
    instructions > 0 ? ", with the server's instructions." : ".",
    seeAlso === undefined ? "" : [" See ", link(relativeUrl(seeAlso), seeAlso), " for more."],
  ];
}
