import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { cliPath, isolatedEnv, spawnCli } from "#test-support/cli";
import { scriptedServer } from "#test-support/programs";
import { linuxTest } from "#test-support/systems";

const proxy = (...command: string[]) => ["proxy", "--target", "openai-strict", "--", ...command];

test("bytes that need no change pass both ways, and so do stderr and the exit code", async () => {
  const input = [
    '\uFEFF{ "jsonrpc": "2.0", "method": "x", "params": [1.0, 1e999, 12345678901234567890123, "\\u00e9\u2028"] }\r\n',
    "Starting…\n\n[1]\nnull\n",
    `{"method":"large","params":"${"é".repeat(500_000)}"}\n`,
    '{"unfinished":',
  ].join("");
  const echo = "console.error(process.env.NOTE); process.stdin.pipe(process.stdout); process.exitCode = 7";
  expect(await spawnCli(proxy("node", "-e", echo), { input, env: { NOTE: "ready" } })).toEqual({
    code: 7,
    stdout: input,
    stderr: "ready\n",
  });
});

test("long integers keep their digits in messages that change, and a last call is not cut off", async () => {
  const server = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const id = /"id":("[^"]+"|\\d+)/.exec(line)[1];
    const tools = '[{"name":"a.b","inputSchema":{"type":"object","properties":{"any":{},"ids":{"type":"array","items":{"type":"integer","maximum":9223372036854775807}}}}}]';
    console.log('{"id":' + id + ',"result":' + (line.includes("tools/list") ? '{"tools":' + tools + "}" : line) + "}");
  })`;
  const ids = '"ids":[1234567890123456789,1234567890123456788]';
  const input = [
    '{"id":9007199254740993,"method":"tools/list"}',
    `{"id":9007199254740995,"method":"tools/call","params":{"name":"a_b","arguments":{"any":{"__json__":"[-1000000000000000000000001, 1.0]"},${ids}}}}`,
    '{"id":3,"method":"tools/call","params":{"name":"a_b","arguments":{"any":"__omit__","ids":"[\\n  1234567890123456789\\n]"}}}',
  ].join("\n");
  const { code, stdout } = await spawnCli(proxy("node", "-e", server), { input: `${input}\n` });
  expect(code).toBe(0);
  expect(stdout.trim().split("\n")).toEqual([
    expect.stringMatching(/^{"id":9007199254740993,.*"a_b".*"maximum":9223372036854775807\b/),
    `{"id":9007199254740995,"result":{"id":9007199254740995,"method":"tools/call","params":{"name":"a.b","arguments":{"any":[-1000000000000000000000001,1.0],${ids}}}}}`,
    '{"id":3,"result":{"id":3,"method":"tools/call","params":{"name":"a.b","arguments":{"ids":[1234567890123456789]}}}}',
  ]);
});

linuxTest.each<[string, object, (child: any, pid: number) => unknown, unknown[]]>([
  ["a signal is passed on", { farewell: true }, (child) => child.kill("SIGTERM"), [0, null]],
  ["the server ignores a signal", { stubborn: true }, (child) => child.kill("SIGTERM"), [null, "SIGKILL"]],
  ["the server is ended", {}, (_, pid) => process.kill(pid, "SIGHUP"), [null, "SIGHUP"]],
  ["the server outstays its input", {}, (child) => child.stdin.end(), [null, "SIGTERM"]],
])("when %s, the proxy ends as the server does and leaves no process", async (_, script, act, ending) => {
  const server = scriptedServer({ ...script, grandchildren: true });
  // The proxy's wait for an idle server takes a tenth of its time.
  const hurry =
    "data:text/javascript,const set = setInterval; globalThis.setInterval = (f, ms) => set(f, ms / 10)";
  const child = spawn(process.execPath, ["--import", hurry, cliPath, ...proxy(...server.argv)], {
    env: isolatedEnv(),
  });
  child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await once(child.stdout, "data");
  act(child, server.pids()[0]!);
  expect(await once(child, "exit")).toEqual(ending);
  await vi.waitUntil(() => server.survivors().length === 0, { timeout: 30_000 });
});

test.each([
  [proxy("no-such-server"), "The command no-such-server was not found."],
  [["proxy", "--target", "agent", "--", "no-such-server"], 'Did you mean "agents"?'],
])("%j is refused on stderr", async (args, message) => {
  expect(await spawnCli(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
