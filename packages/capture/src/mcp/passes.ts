import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Variant } from "@capture-schemas/connect";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, has, type JsonObject } from "@capture-schemas/schema-core/internal";
import { pickPasses } from "../passes.ts";
import { type Handshake, handshakeOf } from "./clients.ts";
import type { McpOptions } from "./options.ts";

/** One listing: a configuration of the server, and the client that it sees. */
export type McpPass = {
  readonly name: string;
  readonly server: McpOptions;
  readonly client: Handshake;
  /** The client's results for the server's requests, by method. */
  readonly answers: Readonly<Record<string, JsonObject>>;
};

const roots = { roots: { listChanged: true } };

/** A server's list may depend on what its client can do. Add no capability to `all`, or stored snapshots would go stale. */
const clientPasses: readonly { name: string; capabilities: JsonObject }[] = [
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

/** The client as it is, then the client with each named pass's capabilities added, then each variant. */
export function mcpPasses(options: McpOptions): McpPass[] {
  const { as, passes = [], variants = {} } = options;
  const handshake = handshakeOf(as);
  const pass = (name: string, server: McpOptions, more?: JsonObject): McpPass => {
    const capabilities = {
      ...more,
      ...handshake.capabilities,
      ...extensionsOf(more, handshake.capabilities),
    };
    return {
      name,
      server,
      client: { ...handshake, capabilities },
      answers: answersOf(capabilities, options),
    };
  };
  const clients = pickPasses(clientPasses, ["default", ...passes], "An MCP server");
  const configurations = Object.entries(variants).map(([name, variant]) => {
    if (clients.some((client) => client.name === name)) {
      throw new CaptureSchemasError("INVALID_OPTION", `The variant "${name}" has the name of another pass.`, {
        remedy: "Give the variant another name.",
      });
    }
    return pass(name, configured(options, name, variant));
  });
  return [...clients.map(({ name, capabilities }) => pass(name, options, capabilities)), ...configurations];
}

/** Two sets of capabilities may each have extensions of their own. */
function extensionsOf(one: JsonObject | undefined, other: JsonObject): JsonObject {
  return one?.extensions && other.extensions
    ? { extensions: { ...one.extensions, ...other.extensions } }
    : {};
}

/** A real client gives its folder as its root. Nobody is at hand to fill in a form, and no model is ever asked. */
function answersOf(capabilities: JsonObject, { as, cwd = "." }: McpOptions): McpPass["answers"] {
  const given = as === undefined ? [] : [{ uri: pathToFileURL(resolve(cwd)).href }];
  return {
    ...("roots" in capabilities && { "roots/list": { roots: given } }),
    ...("elicitation" in capabilities && { "elicitation/create": { action: "cancel" } }),
  };
}

function configured(options: McpOptions, name: string, variant: Variant): McpOptions {
  checkOptions(`The variant "${name}"`, variant, { args: "list", env: "object", headers: "object" });
  const { args, env, headers } = variant;
  const refuse = (message: string, remedy: string): never => {
    throw new CaptureSchemasError("INVALID_OPTION", `The variant "${name}" ${message}.`, { remedy });
  };
  if (headers && !has(options, "url"))
    refuse("has headers, but the server has no URL", "Give it args or env instead.");
  if (!has(options, "command") && (args || env || !headers))
    refuse(
      "needs a server that is started by a command",
      "A variant of a URL can differ only by its headers.",
    );
  return {
    ...options,
    ...(has(options, "command") && args && { args: [...(options.args ?? []), ...args] }),
    ...(has(options, "command") && env && { env: { ...options.env, ...env } }),
    ...(has(options, "url") && { headers: { ...options.headers, ...headers } }),
  };
}
