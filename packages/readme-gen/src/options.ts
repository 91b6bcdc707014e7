import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, type OptionKinds } from "@capture-schemas/schema-core/internal";

/** How the tools are shown. */
export type RenderOptions = {
  /** Links to the schema files (the default), a row a tool, or a section a tool. */
  readonly style?: "list" | "table" | "reference" | undefined;
  /** Groups tools by their declared effect, the first word of their name, or the pass that reveals them. */
  readonly groupBy?: "kind" | "prefix" | "pass" | undefined;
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
  /** The level of that heading, from 1 to 6. The default is 3. */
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
  groupBy: ["kind", "prefix", "pass"],
  fold: "flag",
  tokens: "flag",
  prompts: "flag",
  resources: "flag",
  title: "text",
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

/** Whether a marker can carry the name. The unnamed section's is empty. */
export function isSectionName(name: string): boolean {
  return /^[\p{L}\p{M}\p{N}._-]*$/u.test(name) && !name.includes("--");
}

/** Throws unless a caller's value holds only well-formed options of `renderTools`. */
export function assertRenderOptions(options: RenderOptions): void {
  checkOptions("renderTools", options, renderChecks);
}

/** Throws unless a caller's value holds only well-formed options of `updateReadme`. */
export function assertUpdateOptions(options: UpdateOptions): void {
  checkOptions("updateReadme", options, updateChecks);
}

/** The error for an option that is wrong in itself, or for this catalog or file. */
export function invalidOption(message: string, remedy: string): CaptureSchemasError {
  return new CaptureSchemasError("INVALID_OPTION", message, { remedy });
}
