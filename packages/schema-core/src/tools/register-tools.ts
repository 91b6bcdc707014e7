import { CaptureSchemasError } from "../error.ts";
import { ownValue } from "../json.ts";
import type { Catalog } from "../model.ts";
import { suggestion } from "../text.ts";
import type { DefinedTool } from "./define-tool.ts";
import { type Internals, listIcons, withObjectOutput } from "./sdk-1.ts";
import { sdkSchema } from "./sdk-schema.ts";
import { taskHandler } from "./task-handler.ts";

/** The `McpServer` of either SDK line. Their types differ in all but the names, so only those are stated. */
type Server<Registered> = { registerTool(name: string, config: never, callback: never): Registered };

type LooseServer<Registered> = Internals & {
  readonly server?: { readonly projectCallToolResult?: unknown };
  registerTool(name: string, config: object, callback: object): Registered;
  readonly experimental?: {
    readonly tasks?: { registerToolTask(name: string, config: object, callbacks: object): Registered };
  };
};

/** The SDK's handle for each tool, in the order given. `get` finds one by the name that it was defined with. */
type Handles<Registered> = Registered[] & { get(name: string): Registered };

/** Where sdk 1.x and server 2.x keep a request's signal. */
type SdkContext = { readonly signal?: AbortSignal; readonly mcpReq?: { readonly signal: AbortSignal } };

/**
 * Registers tools on an `McpServer` of @modelcontextprotocol/sdk 1.x or @modelcontextprotocol/server 2.x,
 * which then advertises exactly their definitions' schemas. Returns the SDK's handle for each.
 */
export function registerTools<Registered>(
  server: Server<Registered>,
  tools: Iterable<DefinedTool>,
): Handles<Registered> {
  if (typeof server?.registerTool !== "function") {
    throw new CaptureSchemasError("INVALID_OPTION", "The server has no registerTool method.", {
      remedy:
        "Pass an McpServer. On the low-level Server, answer with toCatalog(tools) and each tool's call.",
    });
  }
  const byName = new Map(
    distinct(tools).map((tool) => [tool.definition.name, register<Registered>(server, tool)]),
  );
  const get = (name: string): Registered => {
    const handle = byName.get(name);
    if (handle !== undefined) return handle;
    throw new CaptureSchemasError("INVALID_NAME", `None of these tools is named "${name}".`, {
      remedy: suggestion(name, [...byName.keys()]),
    });
  };
  return Object.defineProperty(Object.assign([...byName.values()], { get }), "get", { enumerable: false });
}

/** The catalog of defined tools, with no server running. */
export function toCatalog(tools: Iterable<Pick<DefinedTool, "definition">>): Catalog {
  return { tools: distinct(tools).map((tool) => tool.definition) };
}

function register<Registered>(server: LooseServer<Registered>, tool: DefinedTool): Registered {
  // Only server 2.x has this method, with which it fits a result to the client's revision.
  if (server.server?.projectCallToolResult) return registerAsDefined(server, tool);
  const handle = registerAsDefined(server, withObjectOutput(tool));
  const { icons } = tool.definition;
  if (icons !== undefined) {
    Object.assign(Object(handle), { icons });
    listIcons(server);
  }
  return handle;
}

function registerAsDefined<Registered>(server: LooseServer<Registered>, tool: DefinedTool): Registered {
  const { name, inputSchema, outputSchema, ...rest } = tool.definition;
  const config = {
    ...rest,
    inputSchema: sdkSchema(inputSchema),
    outputSchema: outputSchema && sdkSchema(outputSchema),
  };
  const tasks = rest.execution === undefined ? undefined : server.experimental?.tasks;
  if (tasks) return tasks.registerToolTask(name, config, taskHandler(tool));
  if (ownValue(rest.execution, "taskSupport") === "required") {
    process.emitWarning(
      `Tool "${name}" must run as a task, but this server has no registerToolTask, so it runs as an ordinary call. ` +
        'Use @modelcontextprotocol/sdk 1.x, or set taskSupport to "optional".',
      { type: "CaptureSchemasWarning", code: "INVALID_OPTION" },
    );
  }
  return server.registerTool(name, config, (args: unknown, sdk: SdkContext) =>
    tool.call(args, { signal: sdk.mcpReq?.signal ?? sdk.signal, sdk }),
  );
}

function distinct<Defined extends Pick<DefinedTool, "definition">>(tools: Iterable<Defined>): Defined[] {
  const byName = new Map<string, Defined>();
  for (const tool of tools) {
    if (typeof Object(tool).call !== "function" || !tool.definition) {
      throw new CaptureSchemasError(
        "INVALID_OPTION",
        `Item ${byName.size + 1} of the tools is not a defined tool.`,
        {
          remedy: "Pass each tool's options through defineTool first.",
        },
      );
    }
    const { name } = tool.definition;
    if (byName.has(name)) {
      throw new CaptureSchemasError("INVALID_NAME", `Two tools are named "${name}".`, {
        remedy: "Rename one of them.",
      });
    }
    byName.set(name, tool);
  }
  return [...byName.values()];
}
