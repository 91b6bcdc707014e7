import { once } from "node:events";
import { createServer, type IncomingMessage, request as forward, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { captureMcp } from "@capture-schemas/capture";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { runCli } from "#test-support/cli";
import { codedError } from "#test-support/errors";
import { tempFolder } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { serve } from "#test-support/http";

type Call = { method: string; id?: number; count: number; request: IncomingMessage };
const json = { "content-type": "application/json" };
const rpcError = (code: number, message: string) =>
  JSON.stringify({ jsonrpc: "2.0", id: null, error: { code, message } });

/** A server of both eras, with another tool in each. `interfere` answers a call in its place by returning something. */
async function serveBothEras(interfere: (response: ServerResponse, call: Call) => unknown = () => undefined) {
  const calls: string[] = [];
  let sessions = 0;
  const url = await serve(async (request, response) => {
    const { id, method = request.method, params } = JSON.parse((await text(request)) || "{}");
    calls.push(method);
    const count = calls.filter((call) => call === method).length;
    if (interfere(response, { method, id, count, request })) return;
    const capabilities = { tools: {}, prompts: {} };
    const result = {
      initialize: { protocolVersion: "2025-11-25", capabilities },
      "server/discover": { supportedVersions: ["2026-07-28"], capabilities },
      "tools/list": { tools: [tool(params?._meta ? "stateless" : "session")] },
      "prompts/list": { prompts: [{ name: "plan" }] },
    }[method as string];
    if (method === "initialize") response.setHeader("mcp-session-id", `s${++sessions}`);
    if (result) response.writeHead(200, json).end(JSON.stringify({ jsonrpc: "2.0", id, result }));
    else response.writeHead(method === "GET" ? 405 : 202).end();
  });
  return { url, calls };
}

test.each([
  [503, "initialize"],
  [429, "tools/list"],
])("one %i for %s is retried in the same era", async (status, busy) => {
  const { url } = await serveBothEras(
    (response, { method, count }) => method === busy && count === 1 && response.writeHead(status).end(),
  );
  expect((await captureMcp({ url })).tools).toEqual([tool("session")]);
});

test("Retry-After is waited for", async () => {
  const times: number[] = [];
  const { url } = await serveBothEras(
    (response, { method }) =>
      method === "initialize" &&
      times.push(Date.now()) === 1 &&
      response.writeHead(429, { "retry-after": "1" }).end(),
  );
  await captureMcp({ url });
  expect(times[1]! - times[0]!).toBeGreaterThan(990);
});

test.each(["3600", "Fri, 01 Jan 2100 00:00:00 GMT"])(
  "Retry-After: %s is past the limit, and fails at once",
  async (wait) => {
    const { url, calls } = await serveBothEras((response) =>
      response.writeHead(503, { "retry-after": wait }).end("Later"),
    );
    await expect(captureMcp({ url })).rejects.toMatchObject({
      ...codedError("SOURCE_FAILED", "HTTP 503: Later"),
      remedy: expect.stringContaining("busy"),
    });
    expect(calls).toEqual(["initialize"]);
  },
);

test.each([
  [500, "", []],
  [502, "", []],
  [400, rpcError(-32022, "Unsupported protocol version"), ["server/discover"]],
  [404, rpcError(-32601, "Method not found"), ["server/discover"]],
  [400, "Bad request", ["server/discover", "GET"]],
  [404, "", ["GET"]],
  [405, "", ["GET"]],
])("after HTTP %i %s, it goes on to try %j", async (status, body, next) => {
  const { url, calls } = await serveBothEras((response) => response.writeHead(status, json).end(body));
  await expect(captureMcp({ url })).rejects.toMatchObject(codedError("SOURCE_FAILED", `HTTP ${status}`));
  expect(calls).toEqual(["initialize", ...next]);
});

test("the error is the real one, not the refusal of an era", async () => {
  const { url } = await serveBothEras((response, { method }) =>
    method === "initialize"
      ? response.writeHead(400, json).end(rpcError(-32022, "Unsupported protocol version"))
      : response.writeHead(500, json).end(rpcError(-32603, "The database is down")),
  );
  await expect(captureMcp({ url })).rejects.toThrow(/HTTP 500: The database is down$/);
});

test("an expired session is started again, but not for ever", async () => {
  const forgetting = (sessions: RegExp) =>
    serveBothEras(
      (response, { method, request }) =>
        method === "tools/list" &&
        sessions.test(String(request.headers["mcp-session-id"])) &&
        response.writeHead(404).end(),
    );
  expect((await captureMcp({ url: (await forgetting(/s1/)).url })).tools).toEqual([tool("session")]);
  await expect(captureMcp({ url: (await forgetting(/s/)).url })).rejects.toThrow(
    "forgot the session each time",
  );
});

test("the session is ended after a failure, and after an abort", async () => {
  const failing = await serveBothEras(
    (response, { method }) => method === "tools/list" && response.writeHead(500).end(),
  );
  await expect(captureMcp({ url: failing.url })).rejects.toMatchObject({
    remedy: "Look at the server's log for the cause.",
  });
  const controller = new AbortController();
  const hanging = await serveBothEras(
    (_response, { method }) => method === "tools/list" && (controller.abort(), true),
  );
  await expect(captureMcp({ url: hanging.url, signal: controller.signal })).rejects.toThrow("aborted");
  for (const { calls } of [failing, hanging]) await vi.waitFor(() => expect(calls).toContain("DELETE"));
});

const events = { "content-type": "text/event-stream" };
const event = (message: object) => `data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`;

test("a change that is announced with a one-page list is listed", async () => {
  const { url } = await serveBothEras(
    (response, { method, id, count }) =>
      method === "tools/list" &&
      count === 1 &&
      response
        .writeHead(200, events)
        .end(event({ id, result: { tools: [] } }) + event({ method: "notifications/tools/list_changed" })),
  );
  expect((await captureMcp({ url })).tools).toEqual([tool("session")]);
});

test("a change that is announced half a second after the list is listed", async () => {
  let isChanged = false;
  const { url } = await serveBothEras((response, { method, id }) => {
    const answer = (result: object) =>
      response.writeHead(200, json).end(JSON.stringify({ jsonrpc: "2.0", id, result }));
    if (method === "initialize")
      return answer({ protocolVersion: "2025-11-25", capabilities: { tools: { listChanged: true } } });
    if (method === "tools/list") return answer({ tools: isChanged ? [tool("late")] : [] });
    if (method !== "GET") return false;
    response.writeHead(200, events).flushHeaders();
    return setTimeout(
      () => (isChanged = response.write(event({ method: "notifications/tools/list_changed" }))),
      500,
    );
  });
  expect((await captureMcp({ url })).tools).toEqual([tool("late")]);
});

test("a load balancer's cookies come back beside the user's own, with a User-Agent", async () => {
  const seen: unknown[] = [];
  const { url } = await serveBothEras((response, { method, request: { headers } }) => {
    if (method === "initialize")
      response.setHeader("set-cookie", ["route=a%3D; Path=/; HttpOnly", "old=; Max-Age=0"]);
    else seen.push(`${headers["user-agent"]} ${headers.cookie}`);
  });
  await captureMcp({ url, headers: { Cookie: "mine=1; old=2" } });
  expect(new Set(seen)).toEqual(new Set(["capture-schemas mine=1; route=a%3D"]));
});

test("a redirect is followed within the server, and the headers go to no other", async () => {
  const other = await serveBothEras();
  const { url } = await serveBothEras(
    (response, { request }) =>
      request.url !== "/mcp/" &&
      response.writeHead(307, { location: request.url === "/mcp" ? "/mcp/" : other.url }).end(),
  );
  expect((await captureMcp({ url })).tools).toEqual([tool("session")]);
  await expect(captureMcp({ url: `${url}/moved` })).rejects.toThrow(`redirects to ${other.url}`);
  expect(other.calls).toEqual([]);
});

test.each([
  ["gzip", gzipSync],
  ["X-GZIP", gzipSync],
  ["br, gzip", (body: string) => gzipSync(brotliCompressSync(body))],
])("an answer may be compressed as %s, and have another type than JSON's", async (coding, compress) => {
  const { url } = await serveBothEras(
    (response, { method, id }) =>
      method === "tools/list" &&
      response
        .writeHead(200, { "content-type": "text/plain", "content-encoding": coding })
        .end(compress(JSON.stringify({ jsonrpc: "2.0", id, result: { tools: [tool("small")] } }))),
  );
  expect((await captureMcp({ url })).tools).toEqual([tool("small")]);
});

test.each(["\n", "\r", "\r\n"])(
  "an event with a BOM, comments and several lines that end in %j is read while its stream is open",
  async (end) => {
    const { url } = await serveBothEras((response, { method, id }) => {
      if (method !== "tools/list") return false;
      const result = `data:"result":${JSON.stringify({ tools: [tool("framed")] })}}`;
      const lines = [`\uFEFFdata: {"jsonrpc":"2.0","id":${id},`, ": hello", result, "", ""];
      response.writeHead(200, events);
      // Each is a chunk of its own, so that a CR comes apart from its LF.
      return (async () => {
        for (const part of lines.join(end).split(/(?<=\r)/)) await sleep(5, response.write(part));
      })();
    });
    expect((await captureMcp({ url })).tools).toEqual([tool("framed")]);
  },
);

test("a server that closes each connection unannounced is listed", async () => {
  const used = new WeakSet();
  const { url } = await serveBothEras((_response, { request: { socket } }) =>
    used.has(socket) ? socket.destroy() : void used.add(socket),
  );
  expect((await captureMcp({ url })).tools).toEqual([tool("session")]);
});

test.each(["a\\/b+c=", "a/b\\u002Bc\\u003d", "a%2fb%2bc%3d", "a&#x2F;b&#43;c="])(
  "a token that an error writes as %s is masked",
  async (spelling) => {
    const { url } = await serveBothEras((response) => response.writeHead(500).end(`bad token-${spelling}!`));
    await expect(captureMcp({ url, headers: { Authorization: "Bearer token-a/b+c=" } })).rejects.toThrow(
      /bad <redacted>!$/,
    );
  },
);

test.each([
  [{ "Bearer hunter2": "" }, "The name of header number 2 has a character that HTTP does not allow."],
  [{ hunter2: "a\nb" }, "The value of header number 2 has a character that HTTP does not allow."],
])("the mistyped header %j is not quoted", async (header, message) => {
  const { url } = await serveBothEras();
  await expect(captureMcp({ url, headers: { Team: "a\n", ...header } })).rejects.toMatchObject({ message });
});

test.each([
  [{ headers: { "Bearer hunter2": null } }, "/mcp/headers."],
  [{ command: "node", env: { "KEY=hunter2": true } }, "/mcp/env."],
  [{ variants: { a: { headers: { hunter2: 1 } } } }, "/a/headers."],
  [{ headers: { "X-Team": 1 } }, "/mcp/headers/X-Team."],
])("a config's error for %j names only a plain name", async (mcp, place) => {
  const sources = [{ mcp: { url: (await serveBothEras()).url, ...mcp } }];
  const { stderr } = await runCli([], { cwd: tempFolder({ "capture-schemas.config.json": { sources } }) });
  expect(stderr).toContain(place);
  expect(stderr).not.toContain("hunter2");
});

test("a flood of pings is not answered in full before the time-out", async () => {
  const pings = 2000;
  const { url, calls } = await serveBothEras(
    (response, { method }) =>
      method === "tools/list" &&
      (response.writeHead(200, events).write(event({ id: "p", method: "ping" }).repeat(pings)), true),
  );
  await expect(captureMcp({ url, timeoutSeconds: 0.5 })).rejects.toMatchObject({ code: "TIMED_OUT" });
  expect(calls.length).toBeLessThan(pings);
});

test("prompts that are forbidden give a warning", async () => {
  const { url } = await serveBothEras(
    (response, { method }) => method === "prompts/list" && response.writeHead(403).end(),
  );
  const onWarning = vi.fn();
  expect((await captureMcp({ url, onWarning })).server).not.toHaveProperty("prompts");
  expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/prompts.*HTTP 403/)]]);
});

test.each([
  ["application/json", "", ""],
  ["text/event-stream", "data: ", "\n\n"],
])("in %s, 1e999 is kept and bytes that are not UTF-8 are refused", async (type, before, after) => {
  const list = async (entry: string) => {
    const { url } = await serveBothEras((response, { method, id }) => {
      const body = `${before}{"jsonrpc":"2.0","id":${id},"result":{"tools":[${entry}]},"took":1}${after}`;
      return method === "tools/list" && response.writeHead(200, { "content-type": type }).end(body, "latin1");
    });
    return (await captureMcp({ url })).tools;
  };
  expect(await list('{"name":"a","least":-1e999}')).toEqual([{ name: "a", least: -Number.MAX_VALUE }]);
  await expect(list('{"name":"café"}')).rejects.toMatchObject(codedError("SOURCE_FAILED", "not UTF-8"));
});

afterEach(() => void vi.unstubAllEnvs());

test("HTTP_PROXY, HTTPS_PROXY and NO_PROXY are honoured", async () => {
  const { url } = await serveBothEras();
  const seen: string[] = [];
  const proxy = createServer((request, response) => {
    seen.push(request.url!);
    const { method, headers } = request;
    const onward = forward(url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  }).on("connect", (request, socket) => {
    seen.push(`CONNECT ${request.url}`);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const listWith = (env: Record<string, string>, target = url) => {
    for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"]) {
      vi.stubEnv(name.toLowerCase(), undefined);
      vi.stubEnv(name, env[name]);
    }
    return captureMcp({ url: target });
  };

  await listWith({ HTTP_PROXY: address, NO_PROXY: "127.0.0.1" });
  await listWith({ HTTPS_PROXY: address });
  expect(seen).toEqual([]);
  await expect(
    listWith({ HTTPS_PROXY: `http://${address}` }, url.replace("http", "https")),
  ).rejects.toMatchObject({
    message: expect.stringMatching(/Could not connect.*403/),
    remedy: expect.stringContaining("NO_PROXY"),
  });
  expect(seen.splice(0)).toEqual([`CONNECT ${new URL(url).host}`]);
  expect((await listWith({ HTTP_PROXY: address })).tools).toEqual([tool("session")]);
  expect(new Set(seen)).toEqual(new Set([url]));
});
