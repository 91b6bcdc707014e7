import { lintCatalog } from "@capture-schemas/contract";
import { withRepair } from "@capture-schemas/contract/repair";
import * as client2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import * as server2 from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const identity = { name: "test", version: "1" };
const options = { targets: ["openai-strict"] };

function withHold(server: any, more = {}) {
  const inputSchema = z.object({
    isbn: z.string(),
    note: z.string().optional(),
    copies: z.record(z.string(), z.int()),
  });
  server.registerTool("shelf.hold", { inputSchema, ...more }, (args: unknown) => ({
    content: [{ type: "text", text: JSON.stringify(args) }],
  }));
  return server;
}

const hold = {
  name: "shelf_hold",
  arguments: { isbn: "1", note: null, copies: [{ key: "east", value: 2 }] },
};
const held = [{ type: "text", text: '{"isbn":"1","copies":{"east":2}}' }];

describe.each<[string, () => any, (transport: any) => unknown]>([
  ["the 1.x SDK", () => new Client(identity), (far) => withHold(new McpServer(identity)).connect(far)],
  [
    "the 2.x SDK",
    () => new client2.Client(identity),
    (far) => withHold(new server2.McpServer(identity)).connect(far),
  ],
  [
    "revision 2026-07-28",
    () => new client2.Client(identity, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    (transport) =>
      serveStdio(() => withHold(new server2.McpServer(identity)), { transport, legacy: "reject" }),
  ],
])("on %s", (_, newClient, serve) => {
  test("a call works before any list, the list passes lint, and a wrong call gets a tool error", async () => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    const client = newClient();
    await serve(withRepair(far, options));
    await client.connect(near);
    onTestFinished(() => client.close());

    expect((await client.callTool(hold)).content).toEqual(held);
    const { tools } = await client.listTools();
    expect(tools).toMatchObject([{ name: "shelf_hold" }]);
    expect(lintCatalog({ tools }, options).findings).toEqual([]);
    const copies = [...hold.arguments.copies, ...hold.arguments.copies];
    expect(await client.callTool({ ...hold, arguments: { ...hold.arguments, copies } })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("east") }],
    });
  });
});

describe("over HTTP without sessions", () => {
  async function post(server: any, transport: any, scopes: string[] = []) {
    await server.connect(withRepair(transport, options));
    const request = new Request("http://localhost/mcp", {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: hold }),
    });
    return transport.handleRequest(request, { authInfo: { token: "t", clientId: "c", scopes } });
  }
  const settings = { sessionIdGenerator: undefined, enableJsonResponse: true };

  test("a call is restored by a transport that has seen no list", async () => {
    const response = await post(
      withHold(new McpServer(identity)),
      new WebStandardStreamableHTTPServerTransport(settings),
    );
    expect((await response.json()).result.content).toEqual(held);
  });

  test("a call is restored though the server sends a notification while it lists", async () => {
    const server = withHold(new McpServer(identity, { capabilities: { logging: {} } }));
    const listTools = server.server._requestHandlers.get("tools/list");
    server.server.setRequestHandler(ListToolsRequestSchema, async (request: unknown, extra: any) => {
      await extra.sendNotification({
        method: "notifications/message",
        params: { level: "info", data: "Listing." },
      });
      return listTools(request, extra);
    });
    const response = await post(server, new WebStandardStreamableHTTPServerTransport(settings));
    expect((await response.json()).result.content).toEqual(held);
  });

  test.each([
    [[], 403],
    [["write"], 200],
  ])("a renamed tool keeps its OAuth scopes: %j gets %i", async (scopes, status) => {
    const scopeChallenge = ({ authInfo }: any) =>
      authInfo.scopes.includes("write") ? undefined : { scopes: ["write"] };
    const server = withHold(new server2.McpServer(identity), { scopeChallenge });
    const transport = new server2.WebStandardStreamableHTTPServerTransport(settings);
    expect((await post(server, transport, scopes)).status).toBe(status);
  });
});
