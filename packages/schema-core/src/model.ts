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

/** A prompt that an MCP server lists. It is kept as it came, so only `name` is sure to have its declared type. */
export type Prompt = {
  readonly name: string;
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  readonly arguments?: readonly PromptArgument[] | undefined;
  readonly [field: string]: unknown;
};

export type PromptArgument = {
  readonly name: string;
  readonly description?: string | undefined;
  readonly required?: boolean | undefined;
  readonly [field: string]: unknown;
};

type ResourceFields = {
  readonly name?: string | undefined;
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  readonly mimeType?: string | undefined;
  readonly [field: string]: unknown;
};

/** A family of resources that an MCP server lists. Only `uriTemplate` is sure to have its declared type. */
export type ResourceTemplate = ResourceFields & { readonly uriTemplate: string };

/** A resource that an MCP server lists. Only `uri` is sure to have its declared type. */
export type Resource = ResourceFields & { readonly uri: string };

/** What an MCP server shows besides its tools. A list that is absent is unknown, and one that is empty has nothing. */
export type ServerSurface = {
  readonly instructions?: string | undefined;
  readonly capabilities: { readonly [capability: string]: unknown };
  /** Absent if the server refused to list them. */
  readonly prompts?: readonly Prompt[] | undefined;
  /** Absent if the server refused to list them. */
  readonly resourceTemplates?: readonly ResourceTemplate[] | undefined;
  /** Absent unless they were asked for. */
  readonly resources?: readonly Resource[] | undefined;
};

/** One run of a source under settings that may reveal other tools. */
export type Pass = {
  readonly name: string;
  /** The names of the tools that this pass offered. */
  readonly tools: readonly string[];
  /** This pass's definitions that differ from the catalog's. */
  readonly variants: readonly Tool[];
  /** The server's instructions in this pass, where they differ from the catalog's. */
  readonly instructions?: string | undefined;
  /** The capabilities and lists that this pass showed. Absent if no pass listed any entry and all declared the same, and from older locks. */
  readonly server?: Omit<ServerSurface, "instructions"> | undefined;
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
  /** For a server that a client source pinned: its name in the client's file. */
  readonly entry?: string;
};

/** The tools of one source. */
export type Catalog = {
  /** Where passes disagree, the definition from the earliest pass. */
  readonly tools: readonly Tool[];
  readonly passes?: readonly Pass[];
  readonly source?: Source;
  /** For an MCP server: its lists hold what any pass showed. A snapshot of format 1 has none. */
  readonly server?: ServerSurface | undefined;
  /** For an agent, where it was asked for: what its first pass tells the model besides the tools. */
  readonly systemPrompt?: string | undefined;
  /** For a catalog read from a folder: the file in it that holds each tool's input schema. */
  readonly files?: readonly { readonly tool: string; readonly file: string }[];
  /** The folder had no lock, so names are guessed from file names and only input schemas are known. */
  readonly schemasOnly?: boolean;
};
