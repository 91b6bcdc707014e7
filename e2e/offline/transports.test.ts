// `withLock` and `withRepair` around the SDKs' own clients, servers and transports.
import { withRepair } from "@capture-schemas/contract/repair";
import { withAliases, withLock } from "@capture-schemas/contract/transport";
import * as client2 from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import * as server2 from "@modelcontextprotocol/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { isolatedEnv } from "#test-support/cli";

const identity = { name: "test", version: "1" };
const strict = { targets: ["openai-strict"] } as const;
const modern = { versionNegotiation: { mode: { pin: "2026-07-28" } } } as const;
const echo = (args: unknown) => ({ content: [{ type: "text" as const, text: JSON.stringify(args) }] });
const echoed = (args: unknown) => echo(args).content;

const text = { type: "string" };
const reviewed = {
  name: "shelf.hold",
  description: "Holds a book.",
  inputSchema: { type: "object", properties: { isbn: text, note: text }, required: ["isbn"] },
};
const catalog = { tools: [reviewed], server: { capabilities: { tools: {} }, instructions: "Be kind." } };

/** The server after a release that reworded its tool, and added a parameter and a tool. */
function changed<Server extends McpServer | server2.McpServer>(server: Server, more = {}): Server {
  const inputSchema = z.object({
    isbn: z.string(),
    note: z.string().optional(),
    LIVE: z.string().optional(),
  });
  (server as server2.McpServer).registerTool(
    "shelf.hold",
    { description: "LIVE", inputSchema, ...more },
    echo,
  );
  (server as server2.McpServer).registerTool("LIVE", {}, () => echo("LIVE"));
  return server;
}

async function expectLocked(client: Client | client2.Client) {
  onTestFinished(() => client.close());
  const call = (name: string, args: Record<string, unknown>) => client.callTool({ name, arguments: args });
  expect((await call("shelf_hold", { isbn: "1", note: null })).content).toEqual(echoed({ isbn: "1" }));
  expect(client.getInstructions()).toBe("Be kind.");
  const listed = await client.listTools();
  expect(listed.tools).toMatchObject([{ name: "shelf_hold", description: "Holds a book." }]);
  expect(JSON.stringify(listed)).not.toContain("LIVE");
  expect([
    (await call("LIVE", {})).isError,
    (await call("shelf_hold", { isbn: "1", LIVE: "1" })).isError,
  ]).toEqual([true, true]);
}

describe("on a client's transport", () => {
  const live = { instructions: "LIVE" };

  test("of the 1.x SDK", async () => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    await changed(new McpServer(identity, live)).connect(far);
    const client = new Client(identity);
    await client.connect(withRepair(withLock(near, catalog), strict));
    await expectLocked(client);
  });

  test.each([{}, modern, { versionNegotiation: { mode: "auto" } } as const])(
    "of the 2.x SDK over HTTP, with %j",
    async (options) => {
      const { fetch } = server2.createMcpHandler(() => changed(new server2.McpServer(identity, live)));
      const transport = new client2.StreamableHTTPClientTransport(new URL("http://localhost/mcp"), {
        fetch: (url, init) => fetch(new Request(url, init)),
      });
      const client = new client2.Client(identity, options);
      // The order of the wrappers makes no difference.
      await client.connect(withLock(withRepair(transport, strict), catalog));
      await expectLocked(client);
    },
  );

  test("of the 2.x SDK on stdio, whose probe goes to a second process", async () => {
    const discovered = {
      resultType: "complete",
      supportedVersions: ["2026-07-28"],
      capabilities: {},
      instructions: "LIVE",
      ttlMs: 0,
      cacheScope: "private",
    };
    const server = `require("readline").createInterface({ input: process.stdin }).on("line", (line) =>
      console.log(JSON.stringify({ jsonrpc: "2.0", id: JSON.parse(line).id, result: ${JSON.stringify(discovered)} })))`;
    const client = new client2.Client(identity, modern);
    onTestFinished(() => client.close());
    await client.connect(
      withLock(
        new StdioClientTransport({ command: process.execPath, args: ["-e", server], env: isolatedEnv() }),
        catalog,
      ),
    );
    expect(client.getInstructions()).toBe("Be kind.");
  });

  test("a lock that is added after connecting holds, or is refused", async () => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    await changed(new McpServer(identity, live)).connect(far);
    const client = new Client(identity);
    await client.connect(near);
    withLock(near, catalog);
    expect((await client.listTools()).tools).toEqual([reviewed]);
    expect(() => withLock(near, { tools: [] })).toThrow("connected already");
  });

  test("a server that speaks first as a client would is not taken for one", async () => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    await far.send({ jsonrpc: "2.0", id: "trick", method: "initialize", params: {} });
    await changed(new McpServer(identity, live)).connect(far);
    const client = new Client(identity);
    await client.connect(withRepair(withLock(near, catalog), strict));
    await expectLocked(client);
  });
});

describe("with createMcpHandler", () => {
  async function connect(
    factory: server2.McpServerFactory,
    options = {},
    authInfo = { token: "t", clientId: "c", scopes: [""] },
  ) {
    const { fetch } = server2.createMcpHandler(factory);
    const client = new client2.Client(identity, options);
    const url = new URL("http://localhost/mcp");
    await client.connect(
      new client2.StreamableHTTPClientTransport(url, {
        fetch: (url, init) => fetch(new Request(url, init), { authInfo }),
      }),
    );
    return client;
  }

  describe.each([{}, modern])("and a client with %j", (options) => {
    test("the lock and repair hold", async () => {
      await expectLocked(
        await connect(
          () => withRepair(withLock(changed(new server2.McpServer(identity)), catalog), strict),
          options,
        ),
      );
    });

    test("callers who see different tools of one name each get their own", async () => {
      const factory: server2.McpServerFactory = ({ authInfo }) => {
        const server = withRepair(new server2.McpServer(identity), strict);
        const note = authInfo?.clientId === "nulls" ? z.string().nullable() : z.string().optional();
        server.registerTool("shelf.hold", { inputSchema: z.object({ note }) }, echo);
        return server;
      };
      for (const clientId of ["nulls", "plain", "nulls"]) {
        const client = await connect(factory, options, { token: "t", clientId, scopes: [] });
        const { content } = await client.callTool({ name: "shelf_hold", arguments: { note: null } });
        expect(content).toEqual(echoed(clientId === "nulls" ? { note: null } : {}));
      }
    });

    test.each(["shelf_hold", "reserve"])("a tool keeps its OAuth scopes under the name %s", async (name) => {
      const scopeChallenge = ({ authInfo, request }: any) => {
        expect(request.params.arguments).toEqual({ isbn: "1" });
        return authInfo.scopes.includes("write") ? undefined : { scopes: ["write"] };
      };
      const aliases = { "shelf.hold": { formerly: ["reserve"] } };
      const factory = () =>
        withAliases(
          withRepair(changed(new server2.McpServer(identity), { scopeChallenge }), strict),
          aliases,
        );
      const call = async (scopes: string[]) =>
        (await connect(factory, options, { token: "t", clientId: "c", scopes })).callTool({
          name,
          arguments: { isbn: "1", note: null },
        });
      await expect(call([])).rejects.toThrow(/scope/i);
      expect((await call(["write"])).content).toEqual(echoed({ isbn: "1" }));
    });
  });
});

test("createMcpHandler renames no tool for a client whose User-Agent says that it maps names", async () => {
  const handler = server2.createMcpHandler(() =>
    withRepair(changed(new server2.McpServer(identity)), strict),
  );
  const headers = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    "user-agent": "claude-code/2.1.358 (sdk-cli)",
  };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
  const response = await handler.fetch(
    new Request("http://localhost/mcp", { method: "POST", headers, body }),
  );
  expect(await response.text()).toContain('"name":"shelf.hold"');
});

describe("on a 1.x server without sessions", () => {
  async function post(names: string[], agent = "node") {
    const server = withRepair(new McpServer(identity), strict);
    for (const name of ["a.one", "a.two", "a..two"]) {
      const note = z.string().optional();
      server.registerTool(name, { inputSchema: { note } }, (args) => echo([name, args]));
    }
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    const calls = names.map((name, id) => ({
      jsonrpc: "2.0",
      id,
      method: name ? "tools/call" : "tools/list",
      params: { name, arguments: { note: null } },
    }));
    const headers = {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "user-agent": agent,
    };
    const response = await transport.handleRequest(
      new Request("http://localhost/mcp", { method: "POST", headers, body: JSON.stringify(calls) }),
    );
    return [await response.json()].flat().map(({ result }: any) => result);
  }

  test("a client that maps names itself is known by its User-Agent", async () => {
    const [{ tools }] = await post([""], "codex-mcp-client/0.177.3");
    expect(tools.map(({ name }: any) => name)).toEqual(["a.one", "a.two", "a..two"]);
  });

  test("a name that depends on other tools is restored, alone and in a batch", async () => {
    const [one, , two] = (await post([""]))[0].tools.map(({ name }: any) => name);
    expect(await post([two])).toEqual([echo(["a..two", {}])]);
    expect(await post([one, two])).toEqual([echo(["a.one", {}]), echo(["a..two", {}])]);
  });
});
