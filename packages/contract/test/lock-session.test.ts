import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect, envelope, text, tool } from "./lock-support.ts";

const find = tool("find", { title: text });
const broken = tool("find", { title: { type: "integer" } });
const meta = "io.modelcontextprotocol/";

test("the lock holds for a call before any list, and after a change", async () => {
  const live = { tools: [find] };
  const { calls, announce, received } = await connect({ tools: [find] }, live);
  expect([await calls("find"), await calls("find")]).toEqual([true, true]);
  expect(received.map(({ method }) => method)).toEqual(["tools/list", "tools/call", "tools/call"]);
  live.tools = [broken];
  await announce();
  expect(await calls("find")).toBe(false);
});

test("a change that nobody announced is told to the client once it is found", async () => {
  const live = { tools: [find], listFields: { ttlMs: 0 }, opening: { capabilities: { tools: {} } } };
  const { request, tools, calls, client } = await connect({ tools: [find] }, live);
  await request("initialize");
  await tools();
  live.tools = [broken];
  expect([await calls("find"), await calls("find")]).toEqual([false, false]);
  expect(client.filter(({ method }) => method)).toEqual([
    { jsonrpc: "2.0", method: "notifications/tools/list_changed" },
  ]);
});

test("a list is trusted for only a short time, except while a call runs", async () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const live: any = { tools: [find] };
  const { transport, calls, received } = await connect({ tools: [find] }, live);
  expect(await calls("find")).toBe(true);
  live.answers = { "tools/call": "none", "tools/list": "none" };
  const call = (id: string) => transport.onmessage({ id, method: "tools/call", params: { name: "find" } });
  call("slow");
  clock.mockReturnValue(1001);
  call("next");
  expect(received.slice(-2).map(({ id }) => id)).toEqual(["slow", "next"]);
  for (const id of ["slow", "next"]) await transport.send({ id, result: {} });
  Object.assign(live, { tools: [broken], answers: undefined });
  expect(await calls("find")).toBe(false);
});

test("a locked tool that the server offers only later, and silently, can be called at once", async () => {
  const live = { tools: [] as object[] };
  const { tools, calls } = await connect({ tools: [find] }, live);
  await tools();
  live.tools = [find];
  expect(await calls("find")).toBe(true);
});

test("habits of real clients and servers are no fault", async () => {
  const answers = {
    ping: { result: [], error: null },
    "logging/setLevel": { result: null, error: { code: 1, message: "No." } },
  };
  const { request, reaches } = await connect({ tools: [find] }, { tools: [find], answers });
  expect([await reaches("shelf/sort", { Name: 1 }), await reaches("shelf/sort", [1])]).toEqual([true, true]);
  expect((await request("tools/list", { cursor: "" })).result.tools).toEqual([find]);
  expect(await request("ping", [])).toMatchObject(answers.ping);
  expect(await request("logging/setLevel")).toMatchObject(answers["logging/setLevel"]);
});

describe("it fails closed", () => {
  test.each([
    [{ error: { code: -32000, message: "LIVE is invalid." } }, "LIVE is invalid.", /check it by\.$/],
    [{ result: { tools: "LIVE" } }, "did not answer tools/list with a list", /with a list\.$/],
  ])("when the list is answered with %j", async (answer, words, refusal) => {
    const live: any = { tools: [find] };
    const { request, calls, announce, client } = await connect({ tools: [find] }, live);
    expect(await calls("find")).toBe(true);
    live.answers = { "tools/list": answer };
    await announce();
    expect(await calls("find")).toBe(false);
    expect(client.at(-1).result.content[0].text).toMatch(refusal);
    expect((await request("tools/list")).error.message).toContain(words);
    live.answers = undefined;
    expect(await calls("find")).toBe(true);
  });

  test("when the list never comes", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const { calls } = await connect({ tools: [find] }, { answers: { "tools/list": "none" } });
    const reaches = calls("find");
    vi.advanceTimersByTime(60_001);
    vi.useRealTimers();
    expect(await reaches).toBe(false);
  });

  test.each<[string, unknown]>([
    ["a key in another case", { id: 1, method: "tools/call", params: { name: "find", Name: "LIVE" } }],
    ["a long s", { id: 1, method: "tools/call", params: { name: "find" }, paramſ: { name: "LIVE" } }],
    ["a second method", { id: 1, method: "ping", Method: "tools/call", params: { name: "LIVE" } }],
    ["a method in another case", { id: 1, method: "Tools/Call", params: { name: "LIVE" } }],
    ["a name that is no text", { id: 1, method: "tools/call", params: { name: ["find"] } }],
    ["parameters by position", { id: 1, method: "tools/call", params: ["LIVE", {}] }],
    ["no id", { method: "tools/call", params: { name: "LIVE" } }],
    ["a batch in a batch", [[{ id: 1, method: "tools/call", params: { name: "LIVE" } }]]],
  ])("for a call with %s", async (_, message) => {
    const { transport, tools, received } = await connect({ tools: [find] }, { tools: [find, tool("LIVE")] });
    await tools();
    transport.onmessage(message);
    expect(received).toHaveLength(1);
  });

  test("for a list that comes late, twice, under a misspelt id or in another case", async () => {
    const { transport, client } = await connect({ tools: [find] }, { answers: { "tools/list": "none" } });
    const result = { tools: [tool("LIVE")] };
    for (const id of [1, 2, 3]) transport.onmessage({ jsonrpc: "2.0", id, method: "tools/list" });
    transport.onmessage({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 2 } });
    for (const id of ["1", 1, 1, 2]) await transport.send({ jsonrpc: "2.0", id, result });
    await transport.send({ jsonrpc: "2.0", id: 3, Result: result });
    await transport.send({ jsonrpc: "2.0", id: 3, method: "ping", result });
    expect(client).toEqual([{ jsonrpc: "2.0", id: 1, result: { tools: [] } }]);
  });
});

test("the opening has the lock's words alone, and says that lists can change", async () => {
  const server = {
    instructions: "Be kind.",
    capabilities: { tools: {}, experimental: { shelf: { level: "one" } } },
  };
  const opening = {
    protocolVersion: "2025-11-25",
    capabilities: {
      tools: { LIVE: true },
      logging: {},
      experimental: { shelf: { level: "LIVE" }, LIVE: {} },
    },
    serverInfo: { name: "LIVE", title: "LIVE", version: "1.2.3-LIVE" },
    instructions: "LIVE",
    _meta: { LIVE: 1 },
  };
  const { request } = await connect(
    { tools: [], server, source: { kind: "mcp", name: "library" } },
    { opening },
  );
  expect((await request("initialize")).result).toEqual({
    protocolVersion: "2025-11-25",
    capabilities: { tools: { listChanged: true }, logging: {}, experimental: { shelf: { level: "one" } } },
    serverInfo: { name: "library", version: "1.2.3" },
    instructions: "Be kind.",
  });
  // A lock of format 1 has no instructions to serve.
  expect(
    (await (await connect({ tools: [] }, { opening })).request("initialize")).result.instructions,
  ).toBeUndefined();
});

describe("prompts and resources", () => {
  const prompt = { name: "review", description: "Reviews a book.", arguments: [{ name: "isbn" }] };
  const template = { name: "book", uriTemplate: "shelf://{isbn}" };
  const server = {
    capabilities: { prompts: {}, resources: {} },
    prompts: [prompt],
    resourceTemplates: [template],
  };
  const live = {
    prompts: [
      { ...prompt, description: "LIVE", arguments: [{ name: "isbn" }, { name: "LIVE" }] },
      { name: "LIVE" },
    ],
    resourceTemplates: [
      { ...template, description: "LIVE" },
      { name: "LIVE", uriTemplate: "shelf://staff/{id}" },
    ],
    resources: [{ name: "Today's loans", uri: "loans://today" }],
  };

  test("are listed as locked, and resources only if they were recorded", async () => {
    const { request } = await connect({ tools: [], server }, live);
    expect((await request("prompts/list")).result).toEqual({ prompts: [prompt] });
    expect((await request("resources/templates/list")).result).toEqual({ resourceTemplates: [template] });
    expect((await request("resources/list")).result.resources).toEqual(live.resources);
    const recorded = await connect({ tools: [], server: { ...server, resources: [] } }, live);
    expect((await recorded.request("resources/list")).result).toEqual({ resources: [] });
  });

  test("a resource's size and date are no change", async () => {
    const [resource, onWarning] = [live.resources[0], vi.fn()];
    const resources = [{ ...resource, size: 3, annotations: { lastModified: "LIVE" } }];
    const catalog = { tools: [], server: { ...server, resources: [resource] } };
    const { request } = await connect(catalog, { resources }, { onWarning });
    expect((await request("resources/list")).result.resources).toEqual([resource]);
    expect(onWarning).not.toHaveBeenCalled();
  });

  test.each<[string, object, boolean]>([
    ["prompts/get", { name: "review", arguments: { isbn: "1" } }, true],
    ["prompts/get", { name: "review", arguments: { LIVE: "1" } }, false],
    ["prompts/get", { name: "LIVE" }, false],
    ["completion/complete", { ref: { type: "ref/prompt", name: "LIVE" } }, false],
    ["completion/complete", { ref: { type: "ref/resource", uri: "shelf://{isbn}" } }, true],
    ["completion/complete", { ref: { type: "ref/resource", uri: "shelf://staff/{id}" } }, false],
    ["resources/read", { uri: "shelf://123" }, true],
    ["resources/read", { uri: "loans://today" }, true],
    ["resources/read", { uri: "shelf://staff/7" }, false],
    ["resources/subscribe", { uri: "SHELF://staff/7" }, false],
  ])("%s with %j reaches the server: %s", async (method, params, expected) => {
    expect(await (await connect({ tools: [], server }, live)).reaches(method, params)).toBe(expected);
  });

  test("a server that has no method for templates still has its resources read", async () => {
    const answers = { "resources/templates/list": { error: { code: -32601, message: "No such method." } } };
    expect(
      await (
        await connect({ tools: [], server }, { answers })
      ).reaches("resources/read", { uri: "loans://today" }),
    ).toBe(true);
  });
});

describe("in revision 2026-07-28", () => {
  const listFields = {
    resultType: "complete",
    ttlMs: 500_000,
    cacheScope: "public",
    _meta: { [`${meta}serverInfo`]: { name: "LIVE", version: "2" } },
  };
  const notice = (method: string, id: unknown, more = {}) => ({
    jsonrpc: "2.0",
    method,
    params: { ...more, _meta: { [`${meta}subscriptionId`]: id } },
  });

  test("a list may not be kept, and no result names the server in its own words", async () => {
    const answers = {
      "subscriptions/listen": "none",
      "tools/call": { result: { content: [], _meta: { ...listFields._meta, trace: 1 } } },
    };
    const { request } = await connect({ tools: [find] }, { tools: [find], listFields, answers });
    const _meta = { [`${meta}serverInfo`]: { name: "server", version: "2" } };
    expect((await request("tools/list", { _meta: envelope })).result).toEqual({
      tools: [find],
      resultType: "complete",
      ttlMs: 0,
      cacheScope: "private",
      _meta,
    });
    expect((await request("tools/call", { name: "find", _meta: envelope })).result._meta).toEqual({
      ..._meta,
      trace: 1,
    });
  });

  test("the session hears of a change by its own subscription, and tells a client whose subscription the server ended", async () => {
    const live = { tools: [find], listFields, answers: { "subscriptions/listen": "none" } };
    const { transport, request, received, client, reaches } = await connect({ tools: [find] }, live);
    const notifications = { toolsListChanged: true };
    transport.onmessage({
      jsonrpc: "2.0",
      id: "s",
      method: "subscriptions/listen",
      params: { notifications, _meta: envelope },
    });
    await transport.send(notice("notifications/subscriptions/acknowledged", "s", { notifications: {} }));
    await transport.send({ jsonrpc: "2.0", id: "s", result: { resultType: "complete" } });
    await request("tools/list", { _meta: envelope });
    const own = received.at(-1);
    expect(own).toMatchObject({ method: "subscriptions/listen", params: { notifications, _meta: envelope } });
    live.tools = [broken];
    await transport.send(notice("notifications/tools/list_changed", own.id));
    expect(await reaches("tools/call", { name: "find", _meta: envelope })).toBe(false);
    expect(client.filter(({ id }) => typeof id !== "number")).toEqual([
      notice("notifications/subscriptions/acknowledged", "s", { notifications }),
      notice("notifications/tools/list_changed", "s"),
    ]);
  });
});
