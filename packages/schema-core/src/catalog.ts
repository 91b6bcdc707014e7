import { CaptureSchemasError } from "./error.ts";
import { assertJson, isJsonObject } from "./json.ts";
import { limitExceeded, limits } from "./limits.ts";
import type { Catalog, Tool } from "./model.ts";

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
