import { diffCatalogs } from "@capture-schemas/contract";
import { withRepair } from "@capture-schemas/contract/repair";
import { withAliases } from "@capture-schemas/contract/transport";
import * as client2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as server2 from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const identity = { name: "test", version: "1" };
const aliases = { search_books: { formerly: ["find_books"], parameters: { query: ["q"] } } };
const metaKey = "capture-schemas/formerly";

/** Registers a tool that answers with its name and its arguments. */
function withTool(server: any, name = "search_books", shape: object = { query: z.string() }, more = {}) {
  server.registerTool(name, { inputSchema: z.object(shape), ...more }, (args: unknown) => ({
    content: [{ type: "text", text: `${name} ${JSON.stringify(args)}` }],
  }));
  return server;
}

const post = (params: object, headers = {}) =>
  new Request("http://localhost/mcp", {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  });

async function connect(serve: (far: any) => unknown, client: any = new Client(identity)) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await serve(far);
  await client.connect(near);
  onTestFinished(() => client.close());
  const call = (name: string, args: object): Promise<string> =>
    client.callTool({ name, arguments: args }).then(({ content }: any) => content[0].text, String);
  return { call, list: async () => (await client.listTools()).tools };
}

/** Connects to a server on the 1.x SDK, and keeps the warnings. */
async function connectTo(server: McpServer) {
  const warnings: string[] = [];
  const onWarning = (warning: string) => warnings.push(warning);
  return { ...(await connect((far) => server.connect(withAliases(far, aliases, { onWarning })))), warnings };
}

describe.each<[string, () => any, (transport: any) => unknown]>([
  ["the 1.x SDK", () => new Client(identity), (far) => withTool(new McpServer(identity)).connect(far)],
  [
    "the 2.x SDK",
    () => new client2.Client(identity),
    (far) => withTool(new server2.McpServer(identity)).connect(far),
  ],
  [
    "revision 2026-07-28",
    () => new client2.Client(identity, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    (transport) =>
      serveStdio(() => withTool(new server2.McpServer(identity)), { transport, legacy: "reject" }),
  ],
])("on %s", (_, newClient, serve) => {
  test("old names work before any list, and are published but not listed", async () => {
    const { call, list } = await connect((far) => serve(withAliases(far, aliases)), newClient());
    for (const name of ["find_books", "search_books"])
      for (const args of [{ q: "a" }, { query: "a" }, { q: "a", query: "a" }])
        expect(await call(name, args)).toBe('search_books {"query":"a"}');
    expect(await list()).toMatchObject([
      { name: "search_books", _meta: { [metaKey]: aliases.search_books } },
    ]);
  });
});

test("diff passes the rename with the aliases, and fails it without", async () => {
  const listOf = async (server: McpServer) => ({
    tools: await (await connect((far) => server.connect(far))).list(),
  });
  const before = await listOf(withTool(new McpServer(identity), "find_books", { q: z.string() }));
  const aliased = await (await connectTo(withTool(new McpServer(identity)))).list();
  expect(diffCatalogs(before, await listOf(withTool(new McpServer(identity)))).bump).toBe("major");
  expect(diffCatalogs(before, { tools: aliased }).bump).toBe("minor");
});

test("two values for one parameter are refused", async () => {
  const { call } = await connectTo(withTool(new McpServer(identity)));
  expect(await call("find_books", { query: "a", q: "b" })).toContain(
    '- q: names the same parameter as "query"',
  );
});

test("a name that is in use wins over an alias, which is then not published", async () => {
  const server = withTool(new McpServer(identity), "search_books", { query: z.string(), q: z.int() });
  const { call, list, warnings } = await connectTo(withTool(server, "find_books", {}));
  expect(await call("find_books", {})).toBe("find_books {}");
  expect(await call("search_books", { query: "a", q: 1 })).toBe('search_books {"query":"a","q":1}');
  expect((await list())[0]._meta).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining('"find_books"'), expect.stringContaining('"q"')]);
});

test("an alias follows its tool in and out of the list", async () => {
  const server = withTool(new McpServer(identity), "other");
  const { call } = await connectTo(server);
  expect(await call("find_books", { q: "a" })).toContain("find_books not found");
  withTool(server);
  expect(await call("find_books", { q: "a" })).toBe('search_books {"query":"a"}');
});

describe("where a header mirrors a parameter", () => {
  const shape = { query: z.string().meta({ "x-mcp-header": "Query" }) };

  test("that parameter has no alias, since a call under it would escape the comparison", async () => {
    const { call, list, warnings } = await connectTo(
      withTool(new McpServer(identity), "search_books", shape),
    );
    expect(await call("search_books", { q: "a" })).toContain("validation error");
    expect([(await list())[0]._meta, warnings.length]).toEqual([
      { [metaKey]: { formerly: ["find_books"] } },
      1,
    ]);
  });

  test.each([
    ["a", 200],
    ["b", 400],
  ])("createMcpHandler compares it under the tool's old name too: %s gets %i", async (header, status) => {
    const handler = server2.createMcpHandler(() =>
      withAliases(withTool(new server2.McpServer(identity), "search_books", shape), aliases),
    );
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientInfo": identity,
      "io.modelcontextprotocol/clientCapabilities": {},
    };
    const response = await handler.fetch(
      post(
        { name: "find_books", arguments: { query: "a" }, _meta },
        {
          "mcp-protocol-version": "2026-07-28",
          "mcp-method": "tools/call",
          "mcp-name": "find_books",
          "mcp-param-query": header,
        },
      ),
    );
    expect([response.status, await response.text()]).toEqual([
      status,
      expect.stringContaining(status === 200 ? "search_books" : "Mcp-Param-Query"),
    ]);
  });
});

test("the tool's own _meta is kept", async () => {
  const _meta = { owner: "desk", [metaKey]: { formerly: ["lookup"] } };
  const { list } = await connectTo(withTool(new McpServer(identity), undefined, undefined, { _meta }));
  expect((await list())[0]._meta).toEqual({
    owner: "desk",
    [metaKey]: { formerly: ["lookup", "find_books"], parameters: { query: ["q"] } },
  });
});

test("with repair, an old call is restored and then translated", async () => {
  const server = withTool(new McpServer(identity), "search_books", {
    query: z.string(),
    page: z.int().optional(),
  });
  const { call } = await connect((far) =>
    server.connect(withAliases(withRepair(far, { targets: ["openai-strict"] }), aliases)),
  );
  expect(await call("find_books", { q: "a", page: null })).toBe('search_books {"query":"a"}');
});

test.each([
  [[], 403],
  [["read"], 200],
])("an old name keeps its tool's OAuth scopes: %j gets %i", async (scopes, status) => {
  const scopeChallenge = ({ authInfo }: any) =>
    authInfo.scopes.includes("read") ? undefined : { scopes: ["read"] };
  const server = withTool(new server2.McpServer(identity), undefined, undefined, { scopeChallenge });
  const settings = { sessionIdGenerator: undefined, enableJsonResponse: true };
  const transport = new server2.WebStandardStreamableHTTPServerTransport(settings);
  await server.connect(withAliases(transport, aliases));
  const request = post({ name: "find_books", arguments: { q: "a" } });
  const authInfo = { token: "t", clientId: "c", scopes };
  expect((await transport.handleRequest(request, { authInfo })).status).toBe(status);
});

test.each<[any, string]>([
  [undefined, "not an object"],
  [{ a: ["b"] }, 'The entry for "a" is not an object'],
  [{ a: { formely: ["b"] } }, '"formely" is not a known option'],
  [{ a: { formerly: "b" } }, "not a list of strings"],
  [{ a: { parameters: { p: "q" } } }, "not a list of strings"],
  [{ a: { formerly: ["c"] }, b: { formerly: ["c"] } }, 'it is a former name of "a"'],
  [{ a: { formerly: ["b"] }, b: {} }, "it is the present name of a tool"],
  [{ a: { parameters: { p: ["q"], q: ["r"] } } }, 'it is the present name of a parameter of "a"'],
])("the aliases %j are refused at once", (wrong, message) => {
  expect(() => withAliases(new InMemoryTransport(), wrong)).toThrow(
    expect.objectContaining({ code: "INVALID_OPTION", message: expect.stringContaining(message) }),
  );
});
