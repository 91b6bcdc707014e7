import { setImmediate as settled } from "node:timers/promises";
import { withRepair } from "@capture-schemas/contract/repair";
import { expect, test } from "vitest";

const tool = (name: string, properties = {}) => ({ name, inputSchema: { type: "object", properties } });
const count = { type: "integer", minimum: 1 };
const tags = { type: "object", additionalProperties: { type: "string" } };
/** A map as the strict targets take it, with a key twice. It has no original form. */
const twice = { tags: ["a", "b"].map((value) => ({ key: "k", value })) };
const list = (id: unknown, cursor?: string) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/list",
  params: { cursor },
});
const call = (id: unknown, name: string, args = {}, more = {}) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name, arguments: args, ...more },
});
const answer = (id: unknown, result: object) => ({ jsonrpc: "2.0", id, result });
const changed = { jsonrpc: "2.0", method: "notifications/tools/list_changed" };

/** A transport whose two sides are played by the test. Each step returns what the server or the client got. */
async function connect(targets: any[] = ["openai"], more = {}) {
  const [server, client, warnings]: [any[], any[], string[]] = [[], [], []];
  const transport = withRepair(
    {
      onmessage: (message: unknown) => void server.push(message),
      start: async () => {},
      send: async (message: unknown) => void client.push(message),
    },
    { targets, ...more, onWarning: (warning) => warnings.push(warning) },
  );
  await transport.start();
  const step = async (act: () => unknown) => {
    act();
    await settled();
    return { server: server.splice(0), client: client.splice(0) };
  };
  const fromClient = (...messages: unknown[]) =>
    step(() => messages.forEach((message) => transport.onmessage(message)));
  const fromServer = (message: unknown) => step(() => transport.send(message));
  const listed = async (result: object, cursor?: string) => {
    await fromClient(list("l", cursor));
    return (await fromServer(answer("l", result))).client[0].result;
  };
  return { fromClient, fromServer, listed, warnings };
}

test("what needs no change passes as the same object", async () => {
  const { fromClient, fromServer, listed } = await connect();
  const result = { tools: [tool("find")], ttlMs: 500_000 };
  expect(await listed(result)).toBe(result);
  for (const message of [
    call(1, "find"),
    call(2, "unlisted"),
    { id: 3, method: "tools/call" },
    [],
    null,
    answer(1, {}),
  ])
    expect((await fromClient(message)).server[0]).toBe(message);
  for (const message of [answer(1, { tools: [tool("a.b")] }), changed, [list(1)]])
    expect((await fromServer(message)).client[0]).toBe(message);
});

test("a renamed tool does not take the name of one on a later page", async () => {
  const { fromClient, listed } = await connect();
  const first = await listed({ tools: [tool("a.b")], nextCursor: "2" });
  expect(first.nextCursor).toBe("2");
  expect(await listed({ tools: [tool("a_b")] }, "2")).toEqual({ tools: [tool("a_b")] });
  expect((await fromClient(call(1, first.tools[0].name), call(2, "a_b"), call(3, "a.b"))).server).toEqual([
    call(1, "a.b"),
    call(2, "a_b"),
    call(3, "a.b"),
  ]);
});

test("calls before any list wait for every page, in order, while other messages go ahead", async () => {
  const pages = [{ tools: [tool("x")], nextCursor: "2" }, { tools: [tool("a.b")] }];
  const [{ name }] = (await (await connect()).listed(pages[1]!, "2")).tools;
  const { fromClient, fromServer } = await connect();
  const roots = answer(1, { roots: [] });
  const [first, ...others] = (await fromClient(call(1, name), call(2, "x"), roots)).server;
  expect([first.method, others]).toEqual(["tools/list", [roots]]);
  const second = await fromServer(answer(first.id, pages[0]!));
  expect(second).toMatchObject({ client: [], server: [{ method: "tools/list", params: { cursor: "2" } }] });
  expect(await fromServer(answer(second.server[0].id, pages[1]!))).toEqual({
    client: [],
    server: [call(1, "a.b"), call(2, "x")],
  });
});

test("a call that is cancelled while it waits never runs", async () => {
  const { fromClient, fromServer } = await connect();
  const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } };
  const [{ id }] = (await fromClient(call(1, "a_b"), call("1", "a_b"), cancel)).server;
  expect((await fromServer(answer(id, { tools: [tool("a.b")] }))).server).toEqual([call("1", "a.b")]);
});

test("a server that refuses to list, or repeats a cursor, still gets the call", async () => {
  const { fromClient, fromServer, warnings } = await connect();
  const refused = {
    id: (await fromClient(call(1, "a"))).server[0].id,
    error: { code: -32601, message: "No." },
  };
  expect(await fromServer(refused)).toEqual({ client: [], server: [call(1, "a")] });
  expect(warnings).toEqual([expect.stringContaining("did not list its tools")]);
  let { server } = await fromClient(call(2, "a"));
  for (const _ of [1, 2])
    ({ server } = await fromServer(answer(server[0].id, { tools: [], nextCursor: "same" })));
  expect(server).toEqual([call(2, "a")]);
});

test("after list_changed, a name means what the client was last told, with the new schema", async () => {
  const { fromClient, fromServer, listed } = await connect(["openai-strict"]);
  await listed({ tools: [tool("a.b")] });
  await fromServer(changed);
  const tools = [tool("a.b", { count }), tool("a_b")];
  const [{ id }] = (await fromClient(call(1, "a_b", { count: null }))).server;
  expect((await fromServer(answer(id, { tools }))).server).toEqual([call(1, "a.b")]);
  await listed({ tools });
  expect((await fromClient(call(2, "a_b"))).server).toEqual([call(2, "a_b")]);
});

test("an id is told from its text, and from the server's own", async () => {
  const { fromClient, fromServer } = await connect();
  const result = { tools: [tool("a.b")] };
  await fromClient(list(0));
  for (const other of [{ jsonrpc: "2.0", id: 0, method: "roots/list" }, answer("0", result)])
    expect((await fromServer(other)).client).toEqual([other]);
  await fromClient(answer(0, { roots: [] }));
  expect((await fromServer(answer(0, result))).client).toEqual([answer(0, { tools: [tool("a_b")] })]);
});

test("a batch stays a batch, less the calls that are refused", async () => {
  const { fromClient, fromServer } = await connect(["anthropic-strict"]);
  await fromClient([list(1)]);
  expect((await fromServer([answer(1, { tools: [tool("a.b", { count, tags })] })])).client).toMatchObject([
    [{ result: { tools: [{ name: "a_b" }] } }],
  ]);
  expect(await fromClient([call(2, "a_b", twice), call(3, "a_b", { count: 1 })])).toMatchObject({
    server: [[call(3, "a.b", { count: 1 })]],
    client: [[{ id: 2, result: { isError: true } }]],
  });
});

test("a task keeps its settings, and its refusal is an error of the protocol", async () => {
  const { fromClient, listed } = await connect(["anthropic-strict"]);
  await listed({ tools: [tool("a.b", { count, tags })] });
  const more = { task: { ttl: 9 }, _meta: { progressToken: 7 } };
  expect(await fromClient(call(1, "a_b", { count: 1 }, more), call(2, "a_b", twice, more))).toEqual({
    server: [call(1, "a.b", { count: 1 }, more)],
    client: [{ jsonrpc: "2.0", id: 2, error: { code: -32602, message: expect.stringContaining("tags") } }],
  });
});

test("the server judges its own constraints, and gets what a client adds", async () => {
  const { fromClient, listed } = await connect(["anthropic-strict"]);
  const { name, inputSchema } = tool("a.b", { count, hex: { type: "string", pattern: "^[a-f0-9]{6}$" } });
  await listed({ tools: [{ name, inputSchema: { ...inputSchema, additionalProperties: false } }] });
  const args = { count: 0, hex: "ABCDEF", wait_for_previous: true };
  expect((await fromClient(call(1, "a_b", args))).server).toEqual([call(1, "a.b", args)]);
});

test.each([
  ["codex-mcp-client", {}, "files.delete"],
  ["gemini-cli-mcp-client", {}, "files.delete"],
  ["claude-code", {}, "files.delete"],
  ["codex-mcp-client", { rename: true }, "files_delete"],
  ["my-agent", {}, "files_delete"],
])("%s with %j is shown %s, in either era", async (name, options, shown) => {
  const result = { tools: [tool("files.delete")] };
  const old = await connect(["openai"], options);
  await old.fromClient({ jsonrpc: "2.0", id: 0, method: "initialize", params: { clientInfo: { name } } });
  expect(await old.listed(result)).toEqual({ tools: [tool(shown)] });
  expect(old.warnings).toEqual([]);
  const modern = await connect(["openai"], options);
  await modern.fromClient({
    ...list(1),
    params: { _meta: { "io.modelcontextprotocol/clientInfo": { name } } },
  });
  expect((await modern.fromServer(answer(1, result))).client).toEqual([answer(1, { tools: [tool(shown)] })]);
});

test("a list whose time is up is fetched again for a call", async () => {
  const { fromClient, fromServer, listed } = await connect();
  await listed({ tools: [], ttlMs: 0 });
  const [{ id }] = (await fromClient(call(1, "new_tool"))).server;
  const { server } = await fromServer(answer(id, { tools: [tool("new.tool")], ttlMs: 500_000 }));
  expect(server).toEqual([call(1, "new.tool")]);
  expect((await fromClient(call(2, "new_tool"))).server).toEqual([call(2, "new.tool")]);
});

test("a list that a change overtook is fetched again", async () => {
  const { fromClient, fromServer } = await connect();
  const [{ id }] = (await fromClient(call(1, "new_tool"))).server;
  await fromServer(changed);
  const [again] = (await fromServer(answer(id, { tools: [] }))).server;
  expect((await fromServer(answer(again.id, { tools: [tool("new.tool")] }))).server).toEqual([
    call(1, "new.tool"),
  ]);
});

test("an array as output schema is dropped only for the revisions that refuse it", async () => {
  const { fromClient, fromServer, listed } = await connect(["mcp"]);
  const result = { tools: [{ ...tool("all"), outputSchema: { type: "array" } }] };
  await fromClient({
    ...list(1),
    params: { _meta: { "io.modelcontextprotocol/protocolVersion": "2026-07-28" } },
  });
  expect((await fromServer(answer(1, result))).client).toEqual([answer(1, result)]);
  expect(await listed(result)).toEqual({ tools: [tool("all")] });
});

test("an entry that is no tool stays, and what cannot be mended is said once", async () => {
  const { listed, warnings } = await connect();
  const tools = [null, ...Array.from({ length: 129 }, (_, index) => tool(`t.${index}`))];
  await listed({ tools });
  expect((await listed({ tools })).tools.slice(0, 2)).toEqual([null, tool("t_0")]);
  expect(warnings).toEqual([expect.stringMatching(/^openai still refuses .* 129 tools/)]);
});

test.each<[any, any]>([
  [{ start() {}, send() {} }, { targets: ["opeanai"] }],
  [{ start() {}, send() {} }, { target: "openai" }],
  [{ listen() {} }, {}],
  [{ connect() {}, transport: {} }, {}],
])("a wrong argument is refused at once, case %#", (transport, options) => {
  expect(() => withRepair(transport, options)).toThrow(expect.objectContaining({ code: "INVALID_OPTION" }));
});
