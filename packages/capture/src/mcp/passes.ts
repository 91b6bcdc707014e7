import type { Variant } from "@capture-schemas/connect";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, type JsonObject } from "@capture-schemas/schema-core/internal";
import { pickPasses } from "../passes.ts";

export type McpPass = Variant & { readonly name: string; readonly capabilities: JsonObject };

const roots = { roots: { listChanged: true } };

/** A server's list may depend on what its client can do. Snapshots record what `all` offers, so it cannot grow. */
const clientPasses: readonly McpPass[] = [
  { name: "default", capabilities: {} },
  { name: "roots", capabilities: roots },
  { name: "sampling", capabilities: { sampling: {} } },
  { name: "elicitation", capabilities: { elicitation: {} } },
  { name: "all", capabilities: { ...roots, sampling: {}, elicitation: {} } },
  {
    name: "apps",
    capabilities: {
      extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } },
    },
  },
];

/** The plain client, then the other clients that were named, then each variant with a plain client. */
export function mcpPasses(names: readonly string[], variants: Readonly<Record<string, Variant>>): McpPass[] {
  const clients = pickPasses(clientPasses, ["default", ...names], "An MCP server");
  const configurations = Object.entries(variants).map(([name, variant]) => {
    if (clients.some((client) => client.name === name)) {
      throw new CaptureSchemasError("INVALID_OPTION", `The variant "${name}" has the name of another pass.`, {
        remedy: "Give the variant another name.",
      });
    }
    checkOptions(`The variant "${name}"`, variant, { args: "list", env: "object" });
    return { ...variant, name, capabilities: {} };
  });
  return [...clients, ...configurations];
}
