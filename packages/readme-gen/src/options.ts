import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, isJsonObject, type OptionKinds } from "@capture-schemas/schema-core/internal";

/** The tools of one group: those whose names match a glob, and those that a variant offers. */
export type Toolset = {
  readonly tools?: readonly string[] | undefined;
  readonly variant?: string | undefined;
  /** A sentence or two about the group. */
  readonly description?: string | undefined;
};

/** How the tools are shown. */
export type RenderOptions = {
  /** Links to the schema files, a row a tool, or a section a tool. The default depends on the size of the catalog. */
  readonly style?: "list" | "table" | "reference" | undefined;
  /** Groups tools by their declared effect, the first word of their name, the pass that reveals them, or their toolset. */
  readonly groupBy?: "kind" | "prefix" | "pass" | "toolset" | undefined;
  /** The toolsets by title, each a list of globs or a `Toolset`. The default is one for each variant. */
  readonly toolsets?: { readonly [title: string]: readonly string[] | Toolset } | undefined;
  /** The path from the Markdown file to a folder with a page for each group, to which the section links. */
  readonly split?: string | undefined;
  /** Folds the bulk into `<details>`. The default is to fold more than 50 tools. */
  readonly fold?: boolean | undefined;
  /** Shows roughly how many tokens each tool adds to a request. */
  readonly tokens?: boolean | undefined;
  /** Lists an MCP server's prompts after its tools. */
  readonly prompts?: boolean | undefined;
  /** Lists an MCP server's resource templates, and any resources that were captured. */
  readonly resources?: boolean | undefined;
  /** The section's heading. Empty text leaves it out. */
  readonly title?: string | undefined;
  /** Markdown that stands below the heading. */
  readonly description?: string | undefined;
  /** The level of the section's heading, from 1 to 6. The default is 3. */
  readonly headingLevel?: number | undefined;
  /** Writes MDX. A section whose markers are MDX comments is MDX whatever this says. */
  readonly mdx?: boolean | undefined;
  /** The path from the Markdown file to the folder of `catalog.files`. The default is `tool-schemas`. */
  readonly folder?: string | undefined;
  /** The path from the Markdown file to a page with more about the tools, which the introduction links to. */
  readonly seeAlso?: string | undefined;
};

/** How the tools are shown, and where in the file. */
export type UpdateOptions = RenderOptions & {
  /** The name in the section's markers, or `""` for none. The default is the unnamed or the only section. */
  readonly section?: string | undefined;
  /** The heading whose part of the file a new section follows. The default is the end of the file. */
  readonly after?: string | undefined;
  /** Updates the section's tool counts, and neither adds nor changes the section itself. */
  readonly countOnly?: boolean | undefined;
};

const renderChecks: OptionKinds<RenderOptions> = {
  style: ["list", "table", "reference"],
  groupBy: ["kind", "prefix", "pass", "toolset"],
  toolsets: (value) =>
    isJsonObject(value) && Object.values(value).every(isToolset)
      ? undefined
      : 'Give each title its globs, as in { Issues: ["*_issue"] }, or any of "tools", "variant" and "description".',
  split: "text",
  fold: "flag",
  tokens: "flag",
  prompts: "flag",
  resources: "flag",
  title: "text",
  description: "text",
  headingLevel: (value) =>
    [1, 2, 3, 4, 5, 6].some((level) => level === value) ? undefined : "Use a whole number from 1 to 6.",
  mdx: "flag",
  folder: "text",
  seeAlso: "text",
};

const updateChecks: OptionKinds<UpdateOptions> = {
  ...renderChecks,
  section: (value) =>
    typeof value === "string" && isSectionName(value)
      ? undefined
      : "Use letters and digits, joined by a dot, hyphen or underscore.",
  after: "text",
  countOnly: "flag",
};

function isToolset(value: unknown): boolean {
  const isText = (text: unknown): boolean => typeof text === "string";
  if (Array.isArray(value)) return value.every(isText);
  if (!isJsonObject(value)) return false;
  const { tools = [], variant = "", description = "", ...others } = value;
  return (
    Array.isArray(tools) && [...tools, variant, description].every(isText) && Object.keys(others).length === 0
  );
}

/** Whether a marker can carry the name. The unnamed section's is empty. */
export function isSectionName(name: string): boolean {
  return /^[\p{L}\p{M}\p{N}._-]*$/u.test(name) && !name.includes("--");
}

/** Throws unless a caller's value holds only well-formed options of `renderTools`. */
export function assertRenderOptions(options: RenderOptions): void {
  checkOptions("renderTools", options, renderChecks);
}

/** Throws unless a caller's value holds only well-formed options of `updateReadme`. */
export function assertUpdateOptions(options: UpdateOptions, owner: string): void {
  checkOptions(owner, options, updateChecks);
}

/** The error for an option that is wrong in itself, or for this catalog or file. */
export function invalidOption(message: string, remedy: string): CaptureSchemasError {
  return new CaptureSchemasError("INVALID_OPTION", message, { remedy });
}
