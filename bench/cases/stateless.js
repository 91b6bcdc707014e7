import { createRequire } from "node:module";
import { withRepair } from "@capture-schemas/contract/repair";
import { withAliases, withLock } from "@capture-schemas/contract/transport";
import { medianTimes } from "../measure.js";

// The SDKs are the ones that the end-to-end tests have.
const require = createRequire(new URL("../../e2e/", import.meta.url));
const { McpServer } = require("@modelcontextprotocol/sdk/server/mcp.js");
const {
  WebStandardStreamableHTTPServerTransport,
} = require("@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js");
const sdk2 = require("@modelcontextprotocol/server");
const { z } = require("zod");

// The schemas are made once and no socket is used, which is the best case for the bare server.
const schemas = Array.from({ length: 100 }, (_, index) =>
  z.object({
    owner: z.string().describe(`Owner ${index}`),
    page: z.int().min(1).optional(),
    state: z.enum(["open", "closed"]).optional(),
    labels: z.array(z.string()).optional(),
  }),
);
const options = { targets: ["openai-strict"] };
const original = { name: "issues.list7", arguments: { owner: "a" } };
const strict = { name: "issues_list7", arguments: { owner: "a", page: null, state: null, labels: null } };
const requests = 100;

function serverOf(Server) {
  const server = new Server({ name: "issues", version: "1" });
  for (const [index, inputSchema] of schemas.entries())
    server.registerTool(`issues.list${index}`, { inputSchema }, (args) => ({
      content: [{ type: "text", text: Object.keys(args).join() }],
    }));
  return server;
}

function requestOf(method, params) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const modern = {
    "mcp-protocol-version": "2026-07-28",
    "mcp-method": method,
    ...(params.name && { "mcp-name": params.name }),
  };
  return (isModern) =>
    new Request("http://localhost/mcp", {
      method: "POST",
      headers: { ...headers, ...(isModern && modern) },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method,
        params: { ...params, ...(isModern && { _meta }) },
      }),
    });
}

function handlerOf(wrap) {
  const { fetch } = sdk2.createMcpHandler(() => wrap(serverOf(sdk2.McpServer)));
  return (request) => fetch(request(true));
}

function transportOf(wrap) {
  return async (request) => {
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await wrap(serverOf(McpServer)).connect(transport);
    return transport.handleRequest(request(false));
  };
}

const callsOf = (serve, params) => async () => {
  for (let count = 0; count < requests; count++) {
    const { result } = await (await serve(requestOf("tools/call", params))).json();
    if (result.content[0].text !== "owner") throw new Error(`Wrong answer: ${JSON.stringify(result)}`);
  }
};

export default async function measure() {
  const rows = [];
  const servers = { "`createMcpHandler`": handlerOf, "the 1.x SDK without sessions": transportOf };
  for (const [where, serveWith] of Object.entries(servers)) {
    const aliased = (server) => withAliases(server, { "issues.list7": { formerly: ["find"] } });
    const { tools } = (await (await serveWith(aliased)(requestOf("tools/list", {}))).json()).result;
    const catalog = { tools };
    const wrappers = {
      "`withRepair`": (server) => withRepair(server, options),
      "all three wrappers": (server) => withRepair(withLock(aliased(server), catalog), options),
    };
    const tasks = Object.entries(wrappers).map(([name, wrap]) => [name, callsOf(serveWith(wrap), strict)]);
    const { bare, ...times } = await medianTimes(
      {
        bare: callsOf(
          serveWith((server) => server),
          original,
        ),
        ...Object.fromEntries(tasks),
      },
      { rounds: 11, warmUp: 3 },
    );
    for (const [name, ours] of Object.entries(times)) {
      rows.push({
        name: `A call through ${name}, on ${where}`,
        ours: `${(ours / requests).toFixed(1)} ms`,
        baseline: `${(bare / requests).toFixed(1)} ms, the bare server of 100 tools`,
        result: `${(ours / bare).toFixed(2)}× the time`,
        target: "≤ 2×",
        met: ours / bare <= 2,
      });
    }
  }
  return rows;
}
