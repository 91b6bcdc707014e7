import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { estimateTokens, plural } from "@capture-schemas/schema-core/internal";
import { effectOf } from "./effect.ts";
import { type Group, groupingOf, groupTools } from "./groups.ts";
import type { RenderOptions } from "./options.ts";

/** A catalog and the options, settled into what every style needs. */
export type Page = {
  readonly catalog: Catalog;
  readonly style: NonNullable<RenderOptions["style"]>;
  readonly groups: readonly Group[];
  /** The heading level of a group, or of a tool where there are no groups. */
  readonly level: number;
  readonly fold: boolean;
  /** Whether any tool says what it does. If none does, saying so once a tool is enough. */
  readonly declaresEffects: boolean;
  /** Empty unless tokens were asked for. */
  readonly tokens: ReadonlyMap<Tool, number>;
  /** The link to each tool's schema file, where it has one. */
  readonly schemaUrls: ReadonlyMap<Tool, string>;
};

// More than this do not read well as a list of names, or without folding.
const manyTools = 50;

/** The style that was asked for, or else the one that suits the catalog. */
export function styleOf({ tools, schemasOnly }: Catalog, options: RenderOptions): Page["style"] {
  if (options.style) return options.style;
  if (options.split !== undefined) return "reference";
  // Bare schemas have nothing to fill a table's other columns with.
  const isLong = tools.length > manyTools && !schemasOnly;
  return isLong || groupingOf(options) === "toolset" ? "table" : "list";
}

/** Settles what the styles show. `level` is that of the headings below the section's title. */
export function planPage(catalog: Catalog, options: RenderOptions, level: number): Page {
  return {
    catalog,
    style: styleOf(catalog, options),
    groups: groupTools(catalog, options),
    level,
    fold: options.fold ?? catalog.tools.length > manyTools,
    declaresEffects: catalog.tools.some((tool) => effectOf(tool) !== "Undeclared"),
    tokens: new Map(options.tokens ? catalog.tools.map((tool) => [tool, estimateTokens(tool)]) : []),
    schemaUrls: schemaUrls(catalog, options.folder ?? "tool-schemas"),
  };
}

function schemaUrls({ tools, files = [] }: Catalog, folder: string): Map<Tool, string> {
  // Tools that share a name have their files in the same order.
  const filesByName = new Map<string, string[]>();
  for (const { tool, file } of files.toReversed()) {
    const named = filesByName.get(tool) ?? [];
    named.push(file);
    filesByName.set(tool, named);
  }
  const urls = new Map<Tool, string>();
  for (const tool of tools) {
    const file = tool.inputSchema === undefined ? undefined : filesByName.get(tool.name)?.pop();
    if (file !== undefined) urls.set(tool, relativeUrl(`${folder}/${file}`));
  }
  return urls;
}

/** The link for a relative path with forward slashes. */
export function relativeUrl(path: string): string {
  const steps = path.split("/").filter((step) => step !== "" && step !== ".");
  const encoded = steps.map((step) => encodeURIComponent(step.replace(/\p{Surrogate}/gu, "\uFFFD")));
  const url = encoded.join("/").replaceAll("(", "%28").replaceAll(")", "%29");
  return steps[0] === ".." ? url : `./${url}`;
}

/** An estimate of tokens in words. */
export function tokenCost(count: number): string {
  return `about ${plural(count, "token")}`;
}
