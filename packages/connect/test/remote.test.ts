import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { serve } from "#test-support/http";
import { connect, event, events, eventually, json, mockServer, rpc } from "./remote-client.ts";

async function greeted(...quirks: Parameters<typeof mockServer>) {
  const server = await mockServer(...quirks);
  const client = connect(server.url);
  await client.greet();
  return { server, client };
}
const failed = (message: string | RegExp) => ({
  error: { code: -32_000, message: expect.stringMatching(message) },
});

test("messages that are sent at once keep the handshake's order, and the session is ended", async () => {
  const server = await mockServer();
  const client = connect(server.url, { headers: { "X-Team": "east" } });
  client.send(`${rpc({ id: "hello", method: "initialize" })}\n`);
  client.send(rpc({ method: "notifications/initialized" }));
  await client.call();
  await client.close();
  const sent = server.heard.filter(({ method }) => method !== "GET");
  expect(
    sent.map(({ method, headers }) => [
      method,
      headers["mcp-session-id"],
      headers["mcp-protocol-version"],
      headers["x-team"],
    ]),
  ).toEqual([
    ["initialize", undefined, undefined, "east"],
    ["notifications/initialized", "s1", "2025-06-18", "east"],
    ["tools/call", "s1", "2025-06-18", "east"],
    ["DELETE", "s1", "2025-06-18", "east"],
  ]);
  expect([client.resets(), client.warnings]).toEqual([[], []]);
});

test("text passes with its digits, and ids that round to one double stay apart", async () => {
  const answer = (id: string) =>
    `{"jsonrpc":"2.0",\r\n"id":${id},"result":{"n":1234567890123456789,"x":1.10}}`;
  const { server, client } = await greeted({
    "tools/call": (response, { body }) =>
      body.includes("993")
        ? response.writeHead(200, json).end(answer("9007199254740993"))
        : response.writeHead(500).end(),
  });
  const calls = ["9007199254740993", "9007199254740992"].map(
    (id) => `{"id":${id}, "method":"tools/call","params":{"n":18446744073709551615}}`,
  );
  calls.forEach(client.send);
  await eventually(() => expect(client.log).toHaveLength(3));
  expect(
    server
      .all("tools/call")
      .map(({ body }) => body)
      .sort(),
  ).toEqual(calls.toSorted());
  expect(client.log).toContain(answer("9007199254740993").replace("\r\n", ""));
  expect(client.log).toContainEqual(expect.stringContaining('"id":9007199254740992,"error"'));
});

describe("a call that may have run is answered, and not sent again", () => {
  test.each<[string, (response: ServerResponse) => unknown]>([
    ["HTTP 503: Later", (response) => response.writeHead(503, { "retry-after": "0" }).end("Later")],
    ["HTTP 502\\.", (response) => response.writeHead(502).end("<html>Bad gateway</html>")],
    ["was lost: socket hang up", (response) => response.destroy()],
    ["closed before tools/call", (response) => response.writeHead(200, events).end(": nothing\n\n")],
    [
      "closed before tools/call",
      (response) => response.writeHead(200, json).write("{", () => response.destroy()) || true,
    ],
    ["closed before tools/call", (response) => response.writeHead(200, events).end("id: 1\ndata:\n\n")],
    ["not a JSON-RPC answer", (response) => response.writeHead(200, json).end('{"id":2,"result":NaN}')],
    ["HTTP 202", (response) => response.writeHead(202).end()],
    ["64 MiB", (response) => response.writeHead(200, events).end(Buffer.alloc(65 * 2 ** 20, "x"))],
  ])("%# %s", async (reason, fail) => {
    const { server, client } = await greeted({
      "tools/call": (response, _heard, count) => count === 1 && fail(response),
    });
    expect(await client.call()).toMatchObject(failed(`${reason}.* may have run`));
    expect(await client.call()).toMatchObject({ result: { run: 2 } });
    expect(server.all("tools/call")).toHaveLength(2);
  });

  test.each([400, 404, 429])("the server's own error in HTTP %i keeps its code and data", async (status) => {
    const error = '{"code":-32602,"message":"No such session token","data":12345678901234567890}';
    const { server, client } = await greeted({
      "tools/call": (response, { id }) =>
        response.writeHead(status, json).end(`{"jsonrpc":"2.0","id":${String(id)},"error":${error}}`),
    });
    await client.call();
    expect(client.log.at(-1)).toBe(`{"jsonrpc":"2.0","id":2,"error":${error}}`);
    expect([server.all("tools/call").length, server.sessions.size]).toEqual([1, 1]);
  });

  test("a batch gets errors for the requests that are left, and a second answer is dropped", async () => {
    const answer = event({ id: "a", result: {} });
    const { client } = await greeted({
      batch: (response) => response.writeHead(200, events).end(answer + answer),
    });
    client.send(`[${["a", "b"].map((id) => rpc({ id, method: "tools/call" })).join(",")}]`);
    await eventually(() =>
      expect(client.messages().slice(1)).toMatchObject([
        { id: "a", result: {} },
        { id: "b", ...failed("closed") },
      ]),
    );
  });
});

test("calls reach a server that closes each connection unannounced", async () => {
  const [mock, used] = [await mockServer(), new WeakSet()];
  const client = connect(
    await serve((request, response) =>
      used.has(request.socket)
        ? response.destroy()
        : (used.add(request.socket), mock.listener(request, response)),
    ),
  );
  await client.greet();
  await client.ask("tools/list");
  for (const run of [1, 2, 3]) expect(await client.call()).toMatchObject({ result: { run } });
});

test("a list is asked for again after a busy answer and a dropped connection", async () => {
  const { client } = await greeted({
    "tools/list": (response, _heard, count) =>
      count === 1 ? response.writeHead(429).end() : count === 2 && response.destroy(),
  });
  expect(await client.ask("tools/list")).toMatchObject({ result: { run: 3 } });
});

describe("a lost session", () => {
  test.each([404, 400, 401])(
    "told by HTTP %i is opened once for all calls, which come back first",
    async (status) => {
      const { server, client } = await greeted();
      await client.ask("logging/setLevel", { level: "debug" });
      for (const uri of ["kept", "dropped"]) await client.ask("resources/subscribe", { uri });
      await client.ask("resources/unsubscribe", { uri: "dropped" });
      server.lostStatus = status;
      server.sessions.clear();
      const before = client.log.length;
      expect(await Promise.all([client.call(), client.call()])).toMatchObject([
        { result: {} },
        { result: {} },
      ]);

      expect(client.log[before]).toMatch(/^reset [12]$/);
      expect(client.messages()).toHaveLength(7);
      expect(server.all("initialize").map(({ params }) => params.capabilities)).toEqual([
        { roots: {} },
        { roots: {} },
      ]);
      const inSecond = server.heard.filter(
        ({ method, headers }) => method !== "GET" && headers["mcp-session-id"] === "s2",
      );
      expect(inSecond.map(({ method, params }) => params?.uri ?? method)).toEqual([
        "notifications/initialized",
        "logging/setLevel",
        "kept",
        "tools/call",
        "tools/call",
      ]);
    },
  );

  test("is not opened again for ever", async () => {
    const { server, client } = await greeted({ "tools/call": (response) => response.writeHead(404).end() });
    expect(await client.call()).toMatchObject(failed("forgot the session each time"));
    expect(server.all("initialize")).toHaveLength(3);
  });

  test("takes its questions with it", async () => {
    const { server, client } = await greeted({
      ping: (response, { id }) =>
        response
          .writeHead(200, events)
          .end(
            event({ id: 0, method: "elicitation/create" }) +
              event({ id: 1, method: "roots/list" }) +
              event({ id, result: {} }),
          ),
    });
    await client.ask("ping");
    client.send(rpc({ id: 1, result: { roots: [] } }));
    await eventually(() => expect(server.all("answer")).toHaveLength(1));
    await client.ask("tools/list");
    server.sessions.clear();
    await client.call();
    client.send(rpc({ id: 0, result: { action: "accept" } }));
    await client.close();
    expect(client.messages().filter(({ method }) => method === "notifications/cancelled")).toMatchObject([
      { params: { requestId: 0 } },
    ]);
    expect(server.all("answer")).toHaveLength(1);
  });
});

test("a call waits for a server that restarts, but not for one that never answered", async () => {
  const mock = await mockServer();
  const server = createServer(
    (request, response) => void mock.listener(request, response.setHeader("connection", "close")),
  );
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const client = connect(`http://127.0.0.1:${port}/mcp`);
  await client.greet();
  await client.ask("ping");
  await once(server.close(), "close");
  mock.sessions.clear();
  const answer = client.call();
  expect(await connect(`http://127.0.0.1:${port}/mcp`).greet()).toMatchObject(
    failed("Could not connect.*ECONNREFUSED"),
  );
  await sleep(150);
  server.listen(port, "127.0.0.1");
  expect(await answer).toMatchObject({ result: { run: 1 } });
});

describe("streams", () => {
  test("a call's stream is resumed after its retry time, and progress comes first", async () => {
    const times: number[] = [];
    const { client } = await greeted({
      "tools/call": (response) => {
        times.push(Date.now());
        return response
          .writeHead(200, events)
          .end(`retry: 300\nid: e1\n${event({ method: "notifications/progress" })}`);
      },
      GET: (response, { headers }) =>
        headers["last-event-id"] === "e1" &&
        times.push(Date.now()) &&
        response.writeHead(200, events).end(event({ id: 2, result: {} })),
    });
    await client.call();
    expect(client.messages().slice(1)).toMatchObject([{ method: "notifications/progress" }, { result: {} }]);
    expect(times[1]! - times[0]!).toBeGreaterThan(290);
  });

  test("announcements go on after many breaks and 64 MiB, and each gap is a reset", async () => {
    const large = event({ method: "notifications/message", params: { data: "x".repeat(33 * 2 ** 20) } });
    const { client, server } = await greeted({
      GET: (response, _heard, count) => {
        if (count === 2) return response.writeHead(502).end();
        response.writeHead(200, events).write(count === 4 ? large + large : `id: e${count}\ndata:\n\n`);
        return count < 4
          ? response.end()
          : (response.write(event({ method: "notifications/tools/list_changed" })), true);
      },
    });
    await eventually(() => expect(client.log.at(-1)?.slice(0, 80)).toContain("list_changed"));
    expect(server.all("GET").map(({ headers }) => headers["last-event-id"])).toEqual([
      undefined,
      "e1",
      "e1",
      "e3",
    ]);
    expect(client.resets()).toEqual(["reset 0", "reset 0"]);
  });

  test("a flood is not read while the owner is not ready", async () => {
    const notice = event({ method: "notifications/message", params: { data: "x".repeat(2 ** 17) } });
    const server = await mockServer({
      GET: (response) => response.writeHead(200, events).end(notice.repeat(20)),
    });
    let release = () => {};
    const ready = new Promise<void>((resolve) => (release = resolve));
    const client = connect(server.url, {}, () => ready);
    await client.greet();
    await eventually(() => expect(server.all("GET")).toHaveLength(1));
    await client.ask("ping");
    expect(client.log).toHaveLength(2);
    release();
    await eventually(() => expect(client.log.length).toBeGreaterThanOrEqual(22));
  });

  test("an idle client gets a new session when the stream finds the old one gone", async () => {
    const streams: ServerResponse[] = [];
    const { client, server } = await greeted({
      GET: (response) => (response.writeHead(200, events).flushHeaders(), streams.push(response)),
    });
    await eventually(() => expect(streams).toHaveLength(1));
    server.sessions.clear();
    streams[0]!.end();
    await eventually(() => expect([streams.length, client.resets()]).toEqual([2, ["reset 0"]]));
  });

  test("a cancellation is posted in a session, and the call gets no answer", async () => {
    let isClosed = false;
    const { client, server } = await greeted({
      "tools/call": (response) => response.on("close", () => (isClosed = true)),
    });
    client.send(rpc({ id: "slow", method: "tools/call" }));
    await eventually(() => expect(server.all("tools/call")).toHaveLength(1));
    client.send(rpc({ method: "notifications/cancelled", params: { requestId: "slow" } }));
    await eventually(() =>
      expect([isClosed, server.all("notifications/cancelled").length]).toEqual([true, 1]),
    );
    expect(client.messages()).toHaveLength(1);
  });
});

describe("the stateless era", () => {
  const _meta = { "io.modelcontextprotocol/protocolVersion": "2026-07-28" };
  const marked = (header: unknown) => ({ "x-mcp-header": header });
  const listing = (response: ServerResponse, id: unknown, properties: object) =>
    response
      .writeHead(200, json)
      .end(rpc({ id, result: { tools: [{ name: "prêt", inputSchema: { properties } }] } }));
  const mirrored = ({ headers }: { headers: object }) =>
    Object.fromEntries(Object.entries(headers).filter(([name]) => name.startsWith("mcp-")));

  test("headers repeat the body, by a list that the client need not have asked for", async () => {
    const properties = {
      shelf: marked("Shelf"),
      where: { properties: { floor: marked("Floor"), open: marked("Open") } },
      note: marked("Note"),
      none: marked("None"),
      odd: marked("no good"),
    };
    const server = await mockServer({
      "tools/list": (response, { id, params }) =>
        params.cursor === ""
          ? listing(response, id, properties)
          : response.writeHead(200, json).end(rpc({ id, result: { tools: [], nextCursor: "" } })),
    });
    const client = connect(server.url);
    const given = {
      shelf: "east",
      where: { floor: 7, open: false },
      note: "=?base64?x?=",
      none: null,
      odd: "x",
    };
    client.send(
      rpc({ id: "a", method: "tools/call", params: { name: "prêt", arguments: given, _meta } }).replace(
        ":7",
        ":9007199254740993",
      ),
    );
    await client.ask("tasks/get", { taskId: " t ", _meta });
    await eventually(() => expect(client.log).toHaveLength(2));
    expect(server.all("tools/call").map(mirrored)).toEqual([
      {
        "mcp-protocol-version": "2026-07-28",
        "mcp-method": "tools/call",
        "mcp-name": "=?base64?cHLDqnQ=?=",
        "mcp-param-shelf": "east",
        "mcp-param-floor": "9007199254740993",
        "mcp-param-open": "false",
        "mcp-param-note": `=?base64?${btoa("=?base64?x?=")}?=`,
      },
    ]);
    expect(server.all("tasks/get")[0]?.headers["mcp-name"]).toBe("=?base64?IHQg?=");
  });

  test("a header that the server has begun to want brings a new list, a reset and one more try", async () => {
    const server = await mockServer({
      "tools/list": (response, { id }, count) =>
        listing(response, id, count === 1 ? {} : { shelf: marked("Shelf") }),
      "tools/call": (response, { id, headers }) =>
        headers["mcp-param-shelf"] !== "east" &&
        response.writeHead(400, json).end(rpc({ id, error: { code: -32_020, message: "Mismatch" } })),
    });
    const client = connect(server.url);
    const call = (shelf: string) => client.ask("tools/call", { name: "prêt", arguments: { shelf }, _meta });
    await client.ask("tools/list", { _meta });
    expect(await call("east")).toMatchObject({ result: { run: 2 } });
    expect(client.resets()).toEqual(["reset 1"]);
    expect(await call("west")).toMatchObject({ error: { code: -32_020 } });
    expect(server.all("tools/call")).toHaveLength(4);
  });

  test("a broken subscription is opened again, and cancelling closes its stream", async () => {
    const streams: ServerResponse[] = [];
    const server = await mockServer({
      "subscriptions/listen": (response, _heard, count) => {
        if (count === 2) return response.writeHead(500).end();
        response.writeHead(200, events).write(event({ method: "notifications/subscriptions/acknowledged" }));
        return count === 1 ? response.end() : streams.push(response);
      },
    });
    const client = connect(server.url);
    client.send(rpc({ id: 1, method: "subscriptions/listen", params: { _meta } }));
    await eventually(() => expect(client.log).toEqual([expect.stringContaining("acknowledged"), "reset 0"]));
    client.send(rpc({ method: "notifications/cancelled", params: { requestId: 1 } }));
    await once(streams[0]!, "close");
    await client.close();
    expect([client.log.length, server.heard.length]).toEqual([2, 3]);
  });
});

test.each(["refuses", "accepts"])(
  "on SSE that %s a POST, an ended stream fails its calls, and a new session follows",
  async (post) => {
    const mock = await mockServer();
    let stream: ServerResponse;
    const url = await serve((request, response) => {
      if (request.method === "GET" || (post === "accepts" && request.url === "/mcp"))
        return (stream = response).writeHead(200, events).write("event: endpoint\ndata: /messages\n\n");
      if (request.url !== "/messages") return response.writeHead(405).end();
      return mock.listener(request, response);
    });
    mock.quirks.initialize = mock.quirks["tools/call"] = (response, { id, method }, count) => {
      if (method === "tools/call" && count === 1) stream.end();
      else stream.write(event({ id, result: { count } }));
      return response.writeHead(202).end("Accepted");
    };
    const client = connect(url);
    expect(
      await client.ask("server/discover", {
        _meta: { "io.modelcontextprotocol/protocolVersion": "2026-07-28" },
      }),
    ).toMatchObject(failed("405"));
    await client.greet();
    expect(await client.call()).toMatchObject(failed("may have run"));
    expect(await client.call()).toMatchObject({ result: { count: 2 } });
    expect(mock.all("initialize")).toHaveLength(2);
  },
);

test("headers that expire are asked for again after a refusal, and are masked", async () => {
  const server = await mockServer({
    "tools/call": (response, { headers }) =>
      headers.authorization !== "Bearer key-number-2" && response.writeHead(401).end(),
  });
  let asked = 0;
  const client = connect(server.url, {
    moreHeaders: async () => ({ Authorization: `Bearer key-number-${++asked}` }),
  });
  await client.greet();
  expect(await client.call()).toMatchObject({ result: {} });
  expect([asked, client.resets(), client.mask("key-number-1 key-number-2")]).toEqual([
    2,
    ["reset 1"],
    "<redacted> <redacted>",
  ]);
});
