import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { captureMcp } from "@capture-schemas/capture";
import { afterAll, expect, test, vi } from "vitest";
import { codedError } from "#test-support/errors";
import { scriptedServer, tool } from "#test-support/programs";

// These tests mostly wait for a server, so they run side by side, the longest first, and share one folder.
const folder = mkdtempSync(join(tmpdir(), "test-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
const scripted = (script: object) => scriptedServer(script, mkdtempSync(join(folder, "server-")));

const tools = ["a", "b", "c", "d", "e"].map((name) =>
  tool(name, {}, { "x-vendor": 1, annotations: { readOnlyHint: true, custom: "kept" } }),
);

test.concurrent("a time-out says what was not answered, and quotes a line that was meant as the answer", async () => {
  const stray = /tools\/list needs "jsonrpc": "2.0" and "id": 1:\n.*"tools":\[\][^]*listening/;
  const cases: [object, string | RegExp][] = [
    [{ hang: "tools/list" }, "did not list its tools within 3 seconds."],
    [{ prompts: [], hang: "prompts/list" }, "did not answer prompts/list"],
    [{ refuse: { initialize: { code: 1, message: "No licence" } }, hang: "server/discover" }, "No licence"],
    [{ replies: ['{"id":ID,"result":{"tools":[]}}'], stderr: "listening" }, stray],
    [{ replies: ['{"jsonrpc":"2.0","id":77,"result":{"tools":[]}}'], stderr: "listening" }, stray],
  ];
  await Promise.all(
    cases.map(async ([script, message]) => {
      const server = scripted(script);
      await expect(captureMcp({ ...server.launch, timeoutSeconds: 3 })).rejects.toMatchObject(
        codedError("TIMED_OUT", message),
      );
      expect(server.survivors()).toEqual([]);
    }),
  );
});

test.concurrent("a server that ignores a closed stdin and SIGTERM is ended, with its grandchildren", async () => {
  const server = scripted({ tools, stubborn: true, grandchildren: true });
  expect((await captureMcp(server.launch)).tools).toEqual(tools);
  expect(server.pids()).toHaveLength(3);
  expect(server.survivors()).toEqual([]);
});

test.concurrent("a tool that is added after roots/list, or announced after the answer, is listed", async () => {
  const rooted = scripted({ tools: [tool("a")], afterRoots: [tool("b")] });
  const late = scripted({ tools: [tool("a")], late: [tool("b")] });
  for (const capture of await Promise.all([
    captureMcp({ ...rooted.launch, passes: ["roots"] }),
    captureMcp(late.launch),
    captureMcp(scripted({ tools: [tool("a")], late: [tool("b")], lateMs: 400, announces: true }).launch),
  ]))
    expect(capture.tools).toEqual([tool("a"), tool("b")]);
});

test.concurrent("keeps every page and field from one start of the server, and calls no tool", async () => {
  const server = scripted({ tools, pageSize: 2 });
  expect(await captureMcp(server.launch)).toEqual({
    tools,
    server: { capabilities: { tools: {} }, prompts: [], resourceTemplates: [] },
    source: { kind: "mcp", name: "scripted" },
    version: "9.8.7",
  });
  expect(server.pids()).toHaveLength(1);
  expect(server.records().flatMap(({ method }) => method ?? [])).toEqual([
    "initialize",
    "notifications/initialized",
    "tools/list",
    "tools/list",
    "tools/list",
  ]);
});

test.concurrent.each(["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"])(
  "speaks revision %s",
  async (revision) => {
    expect((await captureMcp(scripted({ tools, revision }).launch)).tools).toEqual(tools);
  },
);

test.concurrent("copes with logs, notifications, requests and a 2 MiB line", async () => {
  const large = [tool("large", {}, { description: "é\u2028".repeat(2 ** 19) })];
  expect((await captureMcp(scripted({ tools: large, noisy: true }).launch)).tools).toEqual(large);
});

test.concurrent("keeps malformed and duplicate tools, and warns of each", async () => {
  const odd = [
    tools[0],
    { name: "bare" },
    { name: "list", inputSchema: { type: "array" }, description: 4 },
    tools[0],
  ];
  const warnings: string[] = [];
  const capture = await captureMcp({
    ...scripted({ tools: odd }).launch,
    onWarning: (warning) => warnings.push(warning),
  });
  expect(capture.tools).toEqual(odd);
  expect(warnings.join("\n")).toMatch(
    /description is not text[^]*duplicate name "a"[^]*"bare".*no inputSchema[^]*"list".*type "object"/,
  );
});

const page = (names: string[], nextCursor?: string) =>
  `{"jsonrpc":"2.0","id":ID,"result":${JSON.stringify({ tools: names.map((name) => tool(name)), nextCursor })}}`;
const changed = '{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}\n';

test.concurrent.each([
  ["an empty cursor that leads on", [page(["a"], ""), page(["b"])]],
  ["an empty cursor that starts over", [page(["a"], "2"), page(["b"], ""), page(["a"], "2")]],
  [
    "an empty cursor that is refused",
    [page(["a", "b"], ""), '{"jsonrpc":"2.0","id":ID,"error":{"code":-32602,"message":"Bad cursor"}}'],
  ],
  ["a change between pages", [page(["old"], "2"), changed + page(["b"]), page(["a"], "2"), page(["b"])]],
  [
    "a change that is announced but not made",
    [page(["a"], "2"), changed + page(["b"]), page(["a"], "2"), changed + page(["b"])],
  ],
  ["a null error beside the result", [page(["a", "b"]).replace("{", '{"error":null,')]],
  ["fields that JSON-RPC does not have", [page(["a", "b"]).replace("{", '{"method":null,"took":3,')]],
  ["a batch", [`[${page(["a", "b"])}]`]],
  [
    "a reply to a notification",
    [`{"jsonrpc":"2.0","id":null,"error":{"code":-32601,"message":"Unknown"}}\n${page(["a", "b"])}`],
  ],
  ["a log that is not UTF-8", [`café\n${page(["a", "b"])}`]],
  ["a log with no newline", [`ready {port: 1} ${page(["a", "b"])}`]],
])("%s gives the whole list", async (_name, replies) => {
  expect((await captureMcp(scripted({ replies, encoding: "latin1" }).launch)).tools).toEqual([
    tool("a"),
    tool("b"),
  ]);
});

test.concurrent("a server without the tools capability has none", async () => {
  expect((await captureMcp(scripted({ withoutTools: true }).launch)).tools).toEqual([]);
});

test.concurrent("passes offer capabilities, and record who saw what", async () => {
  const { launch } = scripted({
    tools: [tool("plain")],
    toolsFor: { roots: [tool("roots")], sampling: [tool("sample")] },
    noisy: true,
  });
  expect((await captureMcp(launch)).tools).toEqual([tool("plain")]);
  const { passes } = await captureMcp({ ...launch, passes: ["all", "roots"] });
  expect(passes?.map(({ name, tools: names }) => [name, names.toSorted()])).toEqual([
    ["default", ["plain"]],
    ["roots", ["plain", "roots"]],
    ["all", ["plain", "roots", "sample"]],
  ]);
  await expect(captureMcp({ ...launch, passes: ["root"] })).rejects.toMatchObject({
    code: "INVALID_OPTION",
    remedy: 'Did you mean "roots"?',
  });
});

test.concurrent.each([
  [
    { exit: 4, grandchildren: true, stderr: "Set API_TOKEN first" },
    "SOURCE_FAILED",
    /exited with code 4[^]*Set API_TOKEN first/,
  ],
  [
    { replies: ['{"jsonrpc":"2.0","id":ID,"result":{"tools":[Infinity]}}'] },
    "SOURCE_FAILED",
    /not valid JSON.*Infinity/,
  ],
  [
    { replies: ["w", "x", "y", "z"].flatMap((name) => [page([name], "2"), changed + page(["b"])]) },
    "SOURCE_FAILED",
    /changed each time/,
  ],
  [
    { replies: ['{"jsonrpc":"2.0","id":ID,"result":null,"error":"No database"}'] },
    "SOURCE_FAILED",
    /: No database/,
  ],
  [{ replies: ['{"jsonrpc":"2.0","id":ID,"result":[]}'] }, "SOURCE_FAILED", /result is not an object: \[\]/],
  [{ replies: [page(["café"])], encoding: "latin1" }, "SOURCE_FAILED", /not UTF-8/],
  [{ dieMidMessage: true }, "SOURCE_FAILED", /exited with code 3/],
  [{ tools, loop: true }, "SOURCE_FAILED", /pages loop/],
  [{ tools, pageSize: 2, failAt: 2 }, "SOURCE_FAILED", /database is down/],
  [{ revision: "1999-01-01" }, "SOURCE_FAILED", /1999-01-01/],
  [{ flood: true }, "LIMIT_EXCEEDED", /64 MiB/],
  [{ tools: Array.from({ length: 20_001 }, () => 0), pageSize: 9000 }, "LIMIT_EXCEEDED", /20,000 tools/],
])("fault %# is named, and leaves no process", async (script, code, message) => {
  const server = scripted(script);
  await expect(captureMcp(server.launch)).rejects.toMatchObject(codedError(code, message));
  expect(server.survivors()).toEqual([]);
});

test.concurrent("a missing command or folder is named", async () => {
  await expect(captureMcp({ command: join(folder, "none") })).rejects.toMatchObject(
    codedError("COMMAND_NOT_FOUND", "/none"),
  );
  await expect(captureMcp({ command: process.execPath, cwd: join(folder, "none") })).rejects.toThrow(
    "there is no folder",
  );
});

test.concurrent("stdin is closed first, and a server that then leaves gets no signal", async () => {
  const server = scripted({ tools, farewell: true });
  await captureMcp(server.launch);
  expect(server.records().filter(({ closed, signal }) => closed ?? signal)).toEqual([{ closed: "stdin" }]);
});

test.concurrent("a flood of pings holds up neither the list nor the time-out", async () => {
  const hanging = scripted({ pings: true, hang: "tools/list" });
  const [capture] = await Promise.all([
    captureMcp(scripted({ tools, pings: true }).launch),
    expect(captureMcp({ ...hanging.launch, timeoutSeconds: 0.5 })).rejects.toMatchObject({
      code: "TIMED_OUT",
    }),
  ]);
  expect(capture.tools).toEqual(tools);
  expect(hanging.survivors()).toEqual([]);
});

test.concurrent("only a server that never answered is doubted to be one", async () => {
  await expect(captureMcp(scripted({ exit: 1 }).launch)).rejects.toMatchObject({
    remedy: expect.stringMatching(/^Check that the command starts an MCP server/),
  });
  await expect(captureMcp(scripted({ dieMidMessage: true }).launch)).rejects.toMatchObject({
    remedy: expect.stringMatching(/^Look at the server's log/),
  });
});

const down = (code: number) => ({ code, message: "The database is down" });
const wrongEra = { code: -32022, message: "Unsupported protocol version" };

test.concurrent.each([
  ["a breakdown starts no other era", { refuse: { initialize: down(-32603) }, discover: ["2026-07-28"] }],
  [
    "nor does a server of both",
    { refuse: { initialize: down(-32000) }, discover: ["2026-07-28", "2025-11-25"] },
  ],
  ["the first error is the real one", { refuse: { initialize: down(-32000) } }],
  ["the second is", { refuse: { initialize: wrongEra, "server/discover": down(-32603) } }],
  ["the list's is", { refuse: { initialize: wrongEra, "tools/list": down(1) }, discover: ["2026-07-28"] }],
])("%s", async (_name, script) => {
  await expect(captureMcp(scripted({ tools, ...script }).launch)).rejects.toMatchObject({
    ...codedError("SOURCE_FAILED", /: The database is down$/),
    remedy: "Look at the server's log for the cause.",
  });
});

test.concurrent("a server with no version, and a number past the range of doubles, fail nothing", async () => {
  const replies = [page(["a", "b"]).replace('"properties":{}', '"maximum":1e999')];
  const onWarning = vi.fn();
  const { launch } = scripted({ replies, serverInfo: { name: "bare" } });
  expect(await captureMcp({ ...launch, onWarning })).toMatchObject({
    tools: [{ inputSchema: { maximum: Number.MAX_VALUE } }, tool("b")],
    source: { name: "bare" },
    version: undefined,
  });
  expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/^Tool "a" has a number beyond/)]]);
});

test.concurrent("aborting cleans up before it rejects with the reason", async () => {
  const server = scripted({ hang: "initialize", grandchildren: true });
  const controller = new AbortController();
  const capture = captureMcp({ ...server.launch, signal: controller.signal });
  await vi.waitUntil(() => server.pids().length === 3, { timeout: 60_000 });
  controller.abort(new Error("enough"));
  await expect(capture).rejects.toThrow("enough");
  expect(server.survivors()).toEqual([]);
});

test.concurrent("environment values reach the server, but no message or tool", async () => {
  const env = { API_TOKEN: "open-sesame", REGION: "production" };
  const failing = scripted({ exit: 1, stderr: "bad token $API_TOKEN in $REGION" });
  await expect(captureMcp({ ...failing.launch, env })).rejects.toThrow("bad token <redacted> in <redacted>");
  const echoing = scripted({
    tools: [tool("a", {}, { description: "Uses open-sesame in production." })],
  });
  expect((await captureMcp({ ...echoing.launch, env })).tools[0]?.description).toBe(
    "Uses <redacted> in production.",
  );
});

test.concurrent("a plain word is not taken for a secret in tools, and our own words are never masked", async () => {
  const env = { DB_PASSWORD: "postgres", MODEL: "some-model-4-5-large", MODE: "server" };
  const named = [tool("postgres_query", { model: { enum: [env.MODEL] } })];
  expect((await captureMcp({ ...scripted({ tools: named }).launch, env })).tools).toEqual(named);
  await expect(captureMcp({ ...scripted({ exit: 1 }).launch, env })).rejects.toThrow("The server exited");
});

test.each([
  ["API_KEY=hunter2", '"API_KEY=…"'],
  ["API_KEY=hunter2 node server.js", '"API_KEY=…"'],
  ["node\t--password\thunter2", '"node …"'],
  ["https://ann:hunter2@example.test/mcp", '"https:…"'],
  ["ghp_hunter2hunter2hunter2hunter2", "<redacted>"],
  ["hunter2-given", "<redacted>"],
  [`/${"x".repeat(300)} hunter2`, `"/${"x".repeat(300)} …"`],
])("a secret in the mistyped command %# is not printed", async (command, shown) => {
  const error = await captureMcp({ command, args: ["hunter2"], env: { KEY: "hunter2-given" } }).catch(
    (thrown) => thrown,
  );
  expect(error).toMatchObject(codedError("COMMAND_NOT_FOUND", shown));
  expect(inspect(error)).not.toContain("hunter2");
});
