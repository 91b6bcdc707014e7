import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { assertCatalog } from "@capture-schemas/schema-core/internal";
import GithubSlugger, { slug } from "github-slugger";
import { toString } from "mdast-util-to-string";
import { type Group, groupTools } from "./groups.ts";
import { phrasing } from "./markdown/nodes.ts";
import { assertUpdateOptions, type RenderOptions, type UpdateOptions } from "./options.ts";
import { relativeUrl } from "./page.ts";
import { toolTitle } from "./styles/tool-name.ts";

/** The page of one group, with the catalog and options that `updateReadme` takes to write it. */
export type ToolPage = {
  /** Its name in the `split` folder. */
  readonly file: string;
  readonly catalog: Catalog;
  readonly options: UpdateOptions;
};

/** The links from a section to its groups' pages, and to each tool on them. */
export type PageLinks = ReadonlyMap<Group | Tool, string>;

const longestFileName = 60;

/** The pages that a section with `split` links to. Without that option there are none. */
export function toolPages(catalog: Catalog, options: UpdateOptions): ToolPage[] {
  assertCatalog(catalog);
  assertUpdateOptions(options, "toolPages");
  const { split, countOnly, fold, tokens, mdx } = options;
  if (split === undefined || countOnly) return [];
  return withFiles(groupTools(catalog, options), options).map(([{ title, description, tools }, file]) => ({
    file,
    catalog: { ...catalog, tools, server: undefined },
    options: { style: "reference", title, description, headingLevel: 1, fold, tokens, mdx },
  }));
}

export function pageLinks(groups: readonly Group[], options: RenderOptions): PageLinks {
  const links = new Map<Group | Tool, string>();
  if (options.split === undefined) return links;
  for (const [group, file] of withFiles(groups, options)) {
    const url = relativeUrl(`${options.split}/${file}`);
    const anchors = new GithubSlugger();
    anchors.slug(group.title ?? "");
    links.set(group, url);
    for (const tool of group.tools)
      links.set(tool, `${url}#${anchors.slug(toString(phrasing(toolTitle(tool))))}`);
  }
  return links;
}

function withFiles(groups: readonly Group[], { mdx }: RenderOptions): [Group, string][] {
  const names = new GithubSlugger();
  return groups.map((group) => {
    const words = slug(group.title ?? "").split("-");
    const name = Array.from(words.filter(Boolean).join("-")).slice(0, longestFileName).join("");
    return [group, `${names.slug(name || "tools")}.${mdx ? "mdx" : "md"}`];
  });
}
