/** A JSON Schema object, of any dialect. */
export type JsonSchema = { readonly [keyword: string]: unknown };

/** MCP's hints about what a tool does. Sources may add keys of their own. */
export type ToolAnnotations = {
  readonly title?: string | undefined;
  readonly readOnlyHint?: boolean | undefined;
  readonly destructiveHint?: boolean | undefined;
  readonly idempotentHint?: boolean | undefined;
  readonly openWorldHint?: boolean | undefined;
  readonly [key: string]: unknown;
};

/**
 * A tool in MCP's shape, with every other field that its source sent.
 * A malformed tool is kept as it came, so only `name` is sure to have its declared type.
 */
export type Tool = {
  readonly name: string;
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  /** Absent from grammar tools and providers' built-in tools. */
  readonly inputSchema?: JsonSchema | undefined;
  readonly outputSchema?: JsonSchema | undefined;
  readonly annotations?: ToolAnnotations | undefined;
  readonly [field: string]: unknown;
};

/** One run of a source under settings that may reveal other tools. */
export type Pass = {
  readonly name: string;
  /** The names of the tools that this pass offered. */
  readonly tools: readonly string[];
  /** This pass's definitions that differ from the catalog's. */
  readonly variants: readonly Tool[];
};

/** Where a catalog came from. */
export type Source = {
  readonly kind: "agent" | "mcp" | "import";
  /** The agent's or server's name. */
  readonly name?: string;
  /** Only some of the source's usual passes ran. */
  readonly narrowed?: boolean;
  /** The agent ran with the user's own setup. */
  readonly inherited?: boolean;
};

/** The tools of one source. */
export type Catalog = {
  /** Where passes disagree, the definition from the earliest pass. */
  readonly tools: readonly Tool[];
  readonly passes?: readonly Pass[];
  readonly source?: Source;
  /** For a catalog read from a folder: the file in it that holds each tool's input schema. */
  readonly files?: readonly { readonly tool: string; readonly file: string }[];
  /** The folder had no lock, so names are guessed from file names and only input schemas are known. */
  readonly schemasOnly?: boolean;
};
