// Without sessions, each request gets a new server and transport, so nothing is known of the tools when a call comes.
// An `McpServer` has members that tell it cheaply. They are not public, so each is used only if it is there.
import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import { Chain } from "./chain.ts";
import { connectedAlready, intercept, type Layer, type Transport } from "./intercept.ts";
import { type Request, sameItems } from "./messages.ts";
import type { Stage } from "./stage.ts";

type Registered = { readonly enabled?: boolean; readonly scopeChallenge?: unknown };
type Handler = (request: unknown, context: unknown) => unknown;

/** What is used of a server, in either line of the MCP SDK. */
type Server = {
  connect(transport: Transport, ...more: unknown[]): Promise<void>;
  readonly transport?: unknown;
  readonly server?: { readonly transport?: unknown; readonly _requestHandlers?: Map<string, Handler> };
  _registeredTools?: Readonly<Record<string, Registered>>;
  toolInputSchemaJson?: (name: string) => unknown;
  resolveScopeChallenge?: (context: { readonly request: Request }) => unknown;
};

const wrapped = new WeakMap<object, Layer[]>();

/** The layers that each transport of a server gets when it is connected. */
export function layersOfServer(given: { connect(transport: never): Promise<void> }): Layer[] {
  const server = given as Server;
  if (isConnected(server)) throw connectedAlready("server");
  const known = wrapped.get(server);
  if (known) return known;
  const layers: Layer[] = [];
  wrapped.set(server, layers);
  const restore = restorer(server, layers);
  const guard = checkUnderOwnNames(server, restore);
  let claimSoleRequest: () => Request | undefined;

  const connect = server.connect.bind(server);
  server.connect = (transport, ...more) => {
    const session = intercept(transport);
    session.add(...layers, ...guard());
    ({ claimSoleRequest } = session);
    // The handler is there once a tool is registered.
    narrowList(server, () => {
      const request = claimSoleRequest();
      return request?.method === "tools/call" ? restore.name(ownValue(request.params, "name")) : undefined;
    });
    return connect(transport, ...more);
  };
  return layers;
}

function isConnected(server: Server): boolean {
  return (server.server ?? server).transport !== undefined;
}

function registered(server: Server, name: unknown): Registered | undefined {
  const tool = typeof name === "string" ? ownValue(server._registeredTools, name) : undefined;
  return isJsonObject(tool) && tool.enabled !== false ? tool : undefined;
}

type Restorer = {
  /** The registered tool that a name stands for. */
  readonly name: (called: unknown) => string | undefined;
  /** A call in the terms of that tool, whose input schema is given. `name` must have been asked first. */
  readonly call: (request: Request, tool: Tool) => Request;
};

/** Undoes aliases and repairs with no connection. What a tool is renamed to depends on the other tools' names alone. */
function restorer(server: Server, layers: readonly Layer[]): Restorer {
  const through = (request: Request, tools: readonly Tool[]): Request => {
    const stages = layers.map(({ stage }) => stage).filter(({ onFailure }) => onFailure === "pass");
    const chain = new Chain(stages, () => {});
    chain.list(tools, { partial: false, use: "calls", revision: undefined, client: undefined }).next();
    const outcome = chain.call(request, true);
    return "passed" in outcome ? outcome.passed : request;
  };
  // One request asks up to three times.
  let last:
    | { readonly called: string; readonly names: readonly string[]; readonly name: unknown }
    | undefined;
  return {
    name(called) {
      if (typeof called !== "string" || !server._registeredTools) return undefined;
      if (registered(server, called)) return called;
      const names = Object.keys(server._registeredTools).filter((name) => registered(server, name));
      if (last?.called !== called || !sameItems(last.names, names)) {
        const { params } = through(
          { method: "tools/call", params: { name: called } },
          names.map((name) => ({ name })),
        );
        last = { called, names, name: ownValue(params, "name") };
      }
      return registered(server, last.name) && String(last.name);
    },
    call: (request, tool) => through(request, [tool]),
  };
}

const narrowed = new WeakSet<Handler>();

/** Has the server's own handler list one tool, where that is all that a call needs. Writing out every schema takes long. */
function narrowList(server: Server, onlyTool: () => string | undefined): void {
  const handlers = server.server?._requestHandlers;
  const list = handlers?.get("tools/list");
  if (!handlers || !list || narrowed.has(list)) return;
  const narrow: Handler = (request, context) => {
    const [name, all] = [onlyTool(), server._registeredTools];
    const tool = registered(server, name);
    if (name === undefined || !all || !tool) return list(request, context);
    // The SDK's handler reads this at once, so no other code sees it.
    server._registeredTools = { [name]: tool };
    try {
      return list(request, context);
    } finally {
      server._registeredTools = all;
    }
  };
  narrowed.add(narrow);
  handlers.set("tools/list", narrow);
}

/**
 * `createMcpHandler` checks a call's OAuth scopes and `Mcp-Param-*` headers by name, before it connects a transport. This
 * has it find the tool under any name. It returns the layers that refuse a call which turns out to be of another tool.
 */
function checkUnderOwnNames(server: Server, restore: Restorer): () => Layer[] {
  const [schemaOf, resolve] = [
    server.toolInputSchemaJson?.bind(server),
    server.resolveScopeChallenge?.bind(server),
  ];
  if (!schemaOf || !resolve) return () => [];
  let checked: { readonly name: string | undefined } | undefined;
  server.toolInputSchemaJson = (name) => schemaOf(isConnected(server) ? name : (restore.name(name) ?? name));
  server.resolveScopeChallenge = (context) => {
    const { request } = context;
    if (isConnected(server) || request.method !== "tools/call") return resolve(context);
    const name = restore.name(ownValue(request.params, "name"));
    checked = { name };
    if (name === undefined || !registered(server, name)?.scopeChallenge) return resolve(context);
    const restored = restore.call(request, { name, inputSchema: schemaOf(name) as JsonObject });
    return resolve({
      ...context,
      request: { ...restored, params: { ...(restored.params as JsonObject), name } },
    });
  };
  const stage: Stage = {
    name: "scopes",
    onFailure: "pass",
    list: (tools) => tools,
    call: (call) =>
      call.name !== checked?.name && registered(server, call.name)?.scopeChallenge
        ? { refusal: "The call was not made, since its scopes could not be checked under this name." }
        : call,
  };
  return () => (checked ? [{ stage }] : []);
}
