import type { RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import { captureMcp } from "@capture-schemas/capture";
import { McpServer as ServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler, McpServer as ServerV2 } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { codedError } from "#test-support/errors";
import { tool } from "#test-support/programs";
import { serve } from "#test-support/http";

function withTool<T extends ServerV1 | ServerV2>(server: T, name = "find") {
  (server as ServerV2).registerTool(name, { inputSchema: z.object({ q: z.string() }) }, () => ({
    content: [],
  }));
  (server as ServerV2).registerPrompt("recommend", {}, () => ({ messages: [] }));
  return server;
}
const [identity, instructions] = [{ name: "library", version: "1.0.0" }, "Ask before lending."];
const v1 = () => withTool(new ServerV1(identity, { instructions }));
const v2 = () => withTool(new ServerV2(identity, { instructions }));
const listed = {
  tools: [{ name: "find", inputSchema: { properties: { q: { type: "string" } } } }],
  server: { instructions, prompts: [{ name: "recommend" }] },
  source: { kind: "mcp", name: "library" },
};

/** Serves the stateless revision alone. `rewrite` may spoil its answers. */
function serveStateless(
  rewrite = (body: string) => body,
  handler = createMcpHandler(v2, { legacy: "reject" }),
) {
  return serve(async (request, response) => {
    const body = request.method === "POST" ? await text(request) : undefined;
    const init = { method: request.method, headers: request.headers as Record<string, string>, body };
    const answer = await handler.fetch(new Request(`http://127.0.0.1${request.url}`, init));
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type")! });
    for await (const chunk of answer.body ?? []) response.write(rewrite(Buffer.from(chunk).toString()));
    response.end();
  });
}

describe("in this process", () => {
  test.each([v1, v2])("a server of SDK line %#, over several passes", async (make) => {
    const capture = await captureMcp({ server: make(), passes: ["roots"] });
    expect(capture).toMatchObject(listed);
    expect(capture.tools).toStrictEqual(JSON.parse(JSON.stringify(capture.tools)));
    expect(await captureMcp({ server: make })).toMatchObject(listed);
  });

  test("a tool that is registered once the roots are known", async () => {
    const server = () => {
      const made = v1();
      made.server.oninitialized = () => {
        if (!made.server.getClientCapabilities()?.roots) return;
        const register = () => made.registerTool("in_root", {}, () => ({ content: [] }));
        void made.server.listRoots().then(() => setTimeout(register, 20));
      };
      return made;
    };
    expect((await captureMcp({ server, passes: ["roots"] })).passes).toMatchObject([
      { tools: ["find"] },
      { tools: ["find", "in_root"] },
    ]);
  });
});

test("a stdio server that speaks only the stateless revision", async () => {
  const source = `
    import { McpServer } from "@modelcontextprotocol/server";
    import { serveStdio } from "@modelcontextprotocol/server/stdio";
    import * as z from "zod";
    serveStdio(() => {
      const server = new McpServer({ name: "library", version: "1.0.0" }, { instructions: "${instructions}" });
      server.registerPrompt("recommend", {}, () => ({ messages: [] }));
      server.registerTool("find", { inputSchema: z.object({ q: z.string() }) }, () => ({ content: [] }));
      return server;
    }, { legacy: "reject" });`;
  expect(
    await captureMcp({
      command: process.execPath,
      args: ["--input-type=module", "-e", source],
      cwd: import.meta.dirname,
    }),
  ).toMatchObject(listed);
});

describe("over HTTP", () => {
  test("Streamable HTTP, with a header on every request and the session ended", async () => {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => "session" });
    await v1().connect(transport);
    const seen: string[] = [];
    const url = await serve((request, response) => {
      seen.push(`${request.method} ${request.headers.authorization}`);
      return transport.handleRequest(request, response);
    });
    expect(await captureMcp({ url, headers: { Authorization: "Bearer abc" } })).toMatchObject(listed);
    expect(seen.every((line) => line.endsWith("Bearer abc"))).toBe(true);
    expect(seen).toContain("DELETE Bearer abc");
  });

  test("the older SSE transport", async () => {
    let transport: SSEServerTransport;
    const url = await serve((request, response) => {
      if (request.method === "GET")
        return v1().connect((transport = new SSEServerTransport("/messages", response)));
      return request.url?.startsWith("/messages")
        ? transport.handlePostMessage(request, response)
        : response.writeHead(405).end();
    });
    expect(await captureMcp({ url })).toMatchObject(listed);
  });

  test("the stateless revision, where a malformed tool also fails nothing", async () => {
    const url = await serveStateless((body) =>
      body.replace('"tools":[', '"tools":[{"name":"odd","inputSchema":7},'),
    );
    expect((await captureMcp({ url })).tools).toMatchObject([
      { name: "odd", inputSchema: 7 },
      { name: "find" },
    ]);
  });

  test("the stateless revision, where a late change is heard through a subscription", async () => {
    let isReady = false;
    const handler = createMcpHandler(() => (isReady ? v2() : withTool(new ServerV2(identity), "loading")), {
      legacy: "reject",
    });
    const url = await serveStateless((body) => {
      if (body.includes("loading")) setTimeout(() => ((isReady = true), handler.notify.toolsChanged()), 300);
      return body;
    }, handler);
    expect((await captureMcp({ url })).tools).toMatchObject(listed.tools);
  });

  test("a 401 says how to pass a header", async () => {
    const url = await serve((_request, response) => response.writeHead(401).end());
    await expect(captureMcp({ url })).rejects.toMatchObject({
      ...codedError("UNAUTHORIZED", "401"),
      option: "headers",
    });
  });

  test("an error page never repeats a header or a query value", async () => {
    const url = await serve((request, response) =>
      response.writeHead(500).end(`no ${request.headers.authorization?.slice(7)} at ${request.url}`),
    );
    const capture = captureMcp({
      url: `${url}?key=swordfish`,
      headers: { Authorization: "Bearer open-sesame" },
    });
    await expect(capture).rejects.toMatchObject(
      codedError("SOURCE_FAILED", /HTTP 500.*no <redacted> at \/mcp\?key=<redacted>/),
    );
  });

  /** Shakes hands, and then lets `list` answer tools/list. */
  const serveList = (
    list: (response: Parameters<RequestListener>[1], id: number) => unknown,
    type = "text/event-stream",
    other: RequestListener = (_request, response) => void response.writeHead(405).end(),
  ) =>
    serve(async (request, response) => {
      if (request.method !== "POST") return other(request, response);
      const { id, method } = JSON.parse(await text(request));
      if (method === "tools/list") return list(response.writeHead(200, { "content-type": type }), id);
      if (id === undefined) return response.writeHead(202).end();
      const result = {
        protocolVersion: "2025-06-18",
        capabilities: { tools: {} },
        serverInfo: { name: "raw", version: "1" },
      };
      return response
        .writeHead(200, { "content-type": "application/json" })
        .end(JSON.stringify({ jsonrpc: "2.0", id, result }));
    });

  test("pages that arrive on event streams", async () => {
    const url = await serveList((response, id) =>
      response.end(
        `data: ${JSON.stringify({ jsonrpc: "2.0", id, result: { tools: [tool(`page${id}`)], nextCursor: id < 3 ? `after${id}` : null } })}\n\n`,
      ),
    );
    expect((await captureMcp({ url })).tools).toEqual([tool("page1"), tool("page2"), tool("page3")]);
  });

  describe.each(["application/json", "text/event-stream"])("a hand-written answer in %s", (type) => {
    const list = async (answer: (id: number) => unknown) => {
      const url = await serveList((response, id) => {
        const json = JSON.stringify(answer(id), null, 1);
        response.end(type === "application/json" ? json : `${json.replace(/^/gm, "data: ")}\n\n`);
      }, type);
      return (await captureMcp({ url })).tools;
    };
    const [jsonrpc, result] = ["2.0", { tools: [tool("a")] }];

    test.each([
      ["unused and extra fields", (id: number) => ({ jsonrpc, id, result, error: null, took: 3 })],
      ["its id as text", (id: number) => ({ jsonrpc, id: String(id), result })],
      ["a batch", (id: number) => [{ jsonrpc, id, result }]],
    ])("with %s gives the list", async (_name, answer) => {
      expect(await list(answer)).toEqual(result.tools);
    });

    test.each([
      [() => ({ jsonrpc, id: null, error: { code: "E_DB", message: "No database" } }), /: No database$/],
      [(id: number) => ({ jsonrpc, id, result: [] }), /result is not an object: \[\]$/],
      [() => ({ status: "ok" }), /tools\/list/],
      [() => ({ jsonrpc, id: 77, result }), /tools\/list/],
    ])("with fault %# fails at once", async (answer, message) => {
      await expect(list(answer)).rejects.toMatchObject(codedError("SOURCE_FAILED", message));
    });
  });

  test("an answer that comes once its stream is resumed", async () => {
    let asked: number;
    const url = await serveList(
      (response, id) => {
        asked = id;
        response.end("id: first\nretry: 1\ndata: \n\n");
      },
      undefined,
      (request, response) =>
        request.headers["last-event-id"] === "first"
          ? response
              .writeHead(200, { "content-type": "text/event-stream" })
              .end(
                `data: ${JSON.stringify({ jsonrpc: "2.0", id: asked, result: { tools: [tool("a")] } })}\n\n`,
              )
          : response.writeHead(405).end(),
    );
    expect((await captureMcp({ url })).tools).toEqual([tool("a")]);
  });

  test.each([
    [200, '{"status":"ok"}', /not a JSON-RPC answer to initialize: \{"status":"ok"\}/],
    [202, "", /accepted initialize with HTTP 202/],
  ])("an endpoint that answers everything with %i %s is no MCP server", async (status, body, message) => {
    const url = await serve((_request, response) =>
      response.writeHead(status, { "content-type": "application/json" }).end(body),
    );
    await expect(captureMcp({ url })).rejects.toMatchObject(codedError("SOURCE_FAILED", message));
  });

  test("a stream that breaks off, or floods, fails at once", async () => {
    const broken = await serveList((response) =>
      response.write('data: {"jsonrpc":', () => response.destroy()),
    );
    await expect(captureMcp({ url: broken })).rejects.toMatchObject(
      codedError("SOURCE_FAILED", "closed before tools/list"),
    );
    const flooding = await serveList((response) => response.end(Buffer.alloc(65 * 2 ** 20, "x")));
    await expect(captureMcp({ url: flooding })).rejects.toMatchObject(codedError("LIMIT_EXCEEDED", "64 MiB"));
  });

  test("a hanging server, a dropped connection and a bad address", async () => {
    await expect(captureMcp({ url: await serve(() => {}), timeoutSeconds: 0.3 })).rejects.toMatchObject(
      codedError("TIMED_OUT"),
    );
    await expect(
      captureMcp({ url: await serve((request) => request.socket.destroy()) }),
    ).rejects.toMatchObject(codedError("SOURCE_FAILED", "Could not connect"));
    await expect(captureMcp({ url: "server.js" })).rejects.toMatchObject(codedError("INVALID_OPTION", "URL"));
  });
});
