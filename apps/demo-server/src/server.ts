import type { Convention } from "@capture-schemas/annotations";
import { withAnnotations } from "@capture-schemas/annotations/mcp";
import { withAliases } from "@capture-schemas/contract/transport";
import { type DefinedTool, registerTools } from "@capture-schemas/schema-core";
import type { TaskStore } from "@modelcontextprotocol/sdk/experimental/tasks";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { aliases } from "./aliases.ts";
import { instructions, registerPrompts, registerResources } from "./guidance.ts";
import { search } from "./plugins/search.ts";
import type { Store } from "./store.ts";
import { pluginTool } from "./tools/plugins.ts";
import { projectTools } from "./tools/projects.ts";
import { todoTools } from "./tools/todos.ts";

/** What this server's verbs mean. `strict` makes a tool with a new verb an error until it is listed here. */
const convention: Convention = {
  read: ["list", "get", "search"],
  additive: ["create", "import", "add"],
  write: ["update", "complete"],
  destructive: ["delete"],
  idempotent: ["update", "complete", "delete"],
  openWorld: false,
  titles: true,
  strict: true,
};

export function defineTools(store: Store): DefinedTool[] {
  return [...todoTools(store), ...projectTools(store), pluginTool(search, store)];
}

/** A server for one connection. Tasks outlive a connection, so their store comes from outside. */
export function createServer(tools: readonly DefinedTool[], taskStore: TaskStore): McpServer {
  const server = new McpServer(
    { name: "demo-server", version: "1.0.0" },
    { instructions, taskStore, capabilities: { tasks: { cancel: {}, requests: { tools: { call: {} } } } } },
  );
  registerTools(withAnnotations(server, convention), tools);
  registerPrompts(server);
  registerResources(server, tools);
  return withAliases(server, aliases);
}
