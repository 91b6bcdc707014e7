// The built command on Node for Windows, under Wine. docs/platforms.md says what this can and cannot show.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cliPath, spawnCli } from "#test-support/cli";
import { readFolder, repositoryRoot, tempFolder, writeFiles } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { assertLoopbackOnly } from "../pinned.js";
import { windowsNode } from "./windows-node.js";

const home = mkdtempSync(join(tmpdir(), "wine-"));
const onDrive = (path: string) => `Z:${path.replaceAll("/", "\\")}`;
const serverProgram = join(repositoryRoot, "test-support/programs/mcp-server.js");
const server = ["node", onDrive(serverProgram), "script.json"];
const search = (maximum: number) => tool("search", { limit: { type: "integer", maximum } });

type Options = { cwd?: string; env?: Record<string, string> };

/** Node for Windows cannot use a pipe of Linux, so its standard streams are files. */
async function run(command: string, args: string[], { cwd = home, env }: Options = {}) {
  const log = join(mkdtempSync(join(home, "run-")), "output");
  const output = openSync(log, "a");
  const child = spawn(command, args, {
    cwd,
    stdio: ["ignore", output, output],
    timeout: 100_000,
    env: {
      HOME: home,
      PATH: "/usr/bin:/bin",
      WINEDEBUG: "-all",
      // Wine would offer to download .NET and a browser engine.
      WINEDLLOVERRIDES: "mscoree,mshtml=",
      WINEPATH: onDrive(dirname(windowsNode.executable)),
      ...env,
    },
  });
  const [code] = await once(child, "exit");
  closeSync(output);
  return { code, output: readFileSync(log, "utf8") };
}

const node = (args: string[], options?: Options) => run("wine", [windowsNode.executable, ...args], options);
const cli = (args: string[], options?: Options) => node([onDrive(cliPath), ...args], options);
const ends = (code: number, text = "") => ({ code, output: expect.stringContaining(text) });

beforeAll(async () => {
  assertLoopbackOnly();
  expect(await run("wine", ["winecfg", "-v", "win10"])).toMatchObject({ code: 0 });
  expect(await node(["-p", "process.platform"])).toEqual(ends(0, "win32"));
});
afterAll(async () => {
  await run("wineserver", ["-k"]);
  await run("wineserver", ["-w"]);
  rmSync(home, { recursive: true });
});

test("a capture gives the same bytes as on Linux", async () => {
  const files = { "script.json": { tools: [search(100), tool("con"), tool("größe")] } };
  const [onWindows, onLinux] = [tempFolder(files), tempFolder(files)];
  expect(await cli(["mcp", "--", ...server], { cwd: onWindows })).toEqual(ends(0, "3 tools"));
  await spawnCli(["mcp", "--", "node", serverProgram, "script.json"], { cwd: onLinux });
  expect(readFolder(onWindows)).toEqual(readFolder(onLinux));
});

test("refresh and check work, with forward slashes in links and annotations", async () => {
  const source = { mcp: { command: server }, out: "api/tools", readme: [{ style: "list" }] };
  const cwd = tempFolder({
    ".git/HEAD": "",
    "script.json": { tools: [search(100)] },
    "capture-schemas.config.json": { sources: [source] },
  });
  expect(await cli([], { cwd })).toEqual(ends(0));
  expect(readFolder(cwd)["README.md"]).toContain("api/tools/search.json");
  expect(await cli(["check"], { cwd })).toEqual(ends(0));
  writeFiles(cwd, { "script.json": { tools: [search(10)] } });
  expect(await cli(["check", "--format", "github"], { cwd })).toEqual(ends(1, "file=api/tools/search.json"));
});

test("a server starts from a .cmd file, and a variable replaces one that differs in case", async () => {
  const cwd = tempFolder({
    "serve.cmd": `@node "${server[1]}" %*\r\n`,
    "script.json": { toolsets: { given: { tools: [tool("given")] }, inherited: { tools: [tool("other")] } } },
  });
  const args = ["mcp", "--env", "Toolset=given", "--", "serve", "script.json"];
  expect(await cli(args, { cwd, env: { TOOLSET: "inherited" } })).toEqual(ends(0, "given.json"));
});

test.each([["mcp"], ["proxy"]])("%s names a command that is not found", async (command) => {
  expect(await cli([command, "--", "no-such-server"])).toEqual(ends(2, "no-such-server was not found"));
});

test("a server that outstays its input is ended", async () => {
  const cwd = tempFolder({ "script.json": { tools: [search(1)], stubborn: true } });
  expect(await cli(["mcp", "--", ...server], { cwd })).toEqual(ends(0, "1 tool"));
});

test("a write waits for a file that another program has open", async () => {
  const cwd = tempFolder({
    "old.json": [search(100)],
    "new.json": [search(10)],
    "hold.cjs": `const fs = require("fs");
      const held = fs.openSync("tool-schemas/search.json");
      const writer = require("child_process").spawn(process.execPath, process.argv.slice(2), { stdio: "inherit" });
      const isStaged = (name) => name.startsWith(".") && fs.existsSync("tool-schemas/" + name + "/tools.lock");
      const watch = setInterval(() => {
        if (!fs.readdirSync("tool-schemas").some(isStaged)) return;
        clearInterval(watch);
        setTimeout(() => (console.log("released"), fs.closeSync(held)), 500);
      }, 20);
      writer.on("exit", process.exit);`,
  });
  await spawnCli(["import", "old.json"], { cwd });
  const result = await node(["hold.cjs", onDrive(cliPath), "import", "new.json"], { cwd });
  expect(result).toEqual({ code: 0, output: expect.stringMatching(/released[^]*1 changed/) });
});

test("an agent behind npm's shim has its package's version, a whole environment and no folder left", async () => {
  const tmp = tempFolder();
  const cwd = tempFolder({
    "claude.cmd": '@node "%~dp0\\node_modules\\agent\\cli.js" %*\r\n',
    "node_modules/agent/package.json": { name: "@anthropic-ai/claude-code", version: "9.8.7" },
    "node_modules/agent/cli.js": `const { env } = process;
      const description = [env.TMP, env.USERPROFILE, env.HOMEDRIVE + env.HOMEPATH, env.ComSpec && env.PATHEXT && "whole"].join(" ");
      require("http").request(env.ANTHROPIC_BASE_URL + "/v1/messages", { method: "POST" })
        .end(JSON.stringify({ model: "m", tools: [{ name: "Bash", description, input_schema: { type: "object" } }] }));`,
  });
  writeFiles(cwd, { "temp.cjs": `process.env.TEMP = ${JSON.stringify(onDrive(tmp))};` });
  const args = ["agent", "claude", "--pass", "default", "--timeout", "30"];
  expect(await node(["-r", "./temp.cjs", onDrive(cliPath), ...args], { cwd })).toEqual(ends(0, "9.8.7"));
  expect(readFolder(cwd)["tool-schemas/tools.lock"]).toContain("<tmp> <home> <home> whole");
  expect(readdirSync(tmp)).toEqual([]);
});
