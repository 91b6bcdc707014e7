import { CaptureSchemasError } from "./error.ts";
import { assertJson, isJsonObject, ownValue } from "./json.ts";
import { limitExceeded, limits } from "./limits.ts";
import type { Catalog, ServerSurface, Tool } from "./model.ts";

/** One of a server's lists besides its tools, with the field that identifies an entry. */
export type ServerList = {
  readonly list: "prompts" | "resourceTemplates" | "resources";
  readonly key: "name" | "uriTemplate" | "uri";
  /** What a change or a record calls one entry. */
  readonly subject: "prompt" | "resourceTemplate" | "resource";
  readonly noun: string;
};

export const serverLists: readonly ServerList[] = [
  { list: "prompts", key: "name", subject: "prompt", noun: "prompt" },
  { list: "resourceTemplates", key: "uriTemplate", subject: "resourceTemplate", noun: "resource template" },
  { list: "resources", key: "uri", subject: "resource", noun: "resource" },
];

/** A resource as a catalog holds it. Its size and date move with its content. */
export function withoutMeasures(resource: unknown): unknown {
  if (!isJsonObject(resource)) return resource;
  const { size: _size, ...fields } = resource;
  if (!isJsonObject(fields.annotations)) return fields;
  const { lastModified: _date, ...annotations } = fields.annotations;
  return { ...fields, annotations: Object.keys(annotations).length > 0 ? annotations : undefined };
}

/** Whether a value has the shape of a catalog's `server`. */
export function isServerSurface(value: unknown): value is ServerSurface {
  if (!isJsonObject(value) || !isJsonObject(value.capabilities)) return false;
  return (
    (value.instructions === undefined || typeof value.instructions === "string") &&
    serverLists.every(({ list, key }) => {
      const { [list]: entries = [] } = value;
      return Array.isArray(entries) && entries.every((entry) => typeof ownValue(entry, key) === "string");
    })
  );
}

/** Throws unless a caller's value is a catalog of named JSON tools within the limits. */
export function assertCatalog(catalog: Catalog, subject = "The catalog"): void {
  if (!isJsonObject(catalog) || !Array.isArray(catalog.tools)) {
    throw new CaptureSchemasError("INVALID_CATALOG", `${subject} has no list of tools.`, {
      remedy: "Pass an object of the form { tools: [...] }.",
    });
  }
  if (catalog.tools.length > limits.tools) throw limitExceeded("tools", subject);
  for (const tool of catalog.tools) assertTool(tool, subject);
  for (const pass of catalog.passes ?? []) {
    if (!Array.isArray(pass?.tools) || !Array.isArray(pass.variants)) {
      throw new CaptureSchemasError("INVALID_CATALOG", `${subject} has a pass without its lists.`, {
        remedy: "Give each pass the form { name, tools: [names], variants: [tools] }.",
      });
    }
    for (const tool of pass.variants) assertTool(tool, subject);
  }
  if (typeof (catalog.systemPrompt ?? "") !== "string") {
    throw new CaptureSchemasError("INVALID_CATALOG", `${subject} has a system prompt that is not text.`, {
      remedy: "Give it as one string, or leave it out.",
    });
  }
  for (const { server } of [catalog, ...(catalog.passes ?? [])]) {
    if (server === undefined) continue;
    if (!isServerSurface(server)) {
      throw new CaptureSchemasError("INVALID_CATALOG", `${subject} has a server of the wrong shape.`, {
        remedy:
          "Give it capabilities, text for any instructions, and a name, uriTemplate or uri for each entry of its lists.",
      });
    }
    assertJson(server, `${subject}'s server`);
  }
}

/**
 * Whether a tool is a provider's own, and named here by its kind: `{ type: "mcp" }` or `{ googleSearch: {} }`.
 * A request may have several of one kind.
 */
export function isNamelessBuiltIn(tool: Tool): boolean {
  const { name, type, inputSchema } = tool;
  if (inputSchema !== undefined || name === "function" || name === "custom") return false;
  return type === name || typeof ownValue(tool, name) === "object";
}

function assertTool(tool: Tool, subject: string): void {
  if (!isJsonObject(tool) || typeof tool.name !== "string") {
    throw new CaptureSchemasError("INVALID_CATALOG", `${subject} has a tool without a name.`, {
      remedy: 'Give every tool a string "name".',
    });
  }
  // The limit is for the schemas; the tool around them is one more level.
  assertJson(tool, `Tool ${JSON.stringify(tool.name)}`, { maxDepth: limits.depth + 1 });
}
