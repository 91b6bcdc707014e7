import { readFileSync } from "node:fs";
import { join } from "node:path";
import { refreshProject } from "@capture-schemas/project";
import { describe, expect, test } from "vitest";
import { cliPath, runCli, start } from "#test-support/cli";
import { readFolder, tempFolder, writeFiles } from "#test-support/folders";
import { scriptedServer, tool } from "#test-support/programs";
import { posixTest } from "#test-support/systems";

const configFile = "capture-schemas.config.json";
const hints = { title: "Find", readOnlyHint: true, destructiveHint: false, openWorldHint: false };
const find = (limit: object, more = {}) =>
  tool(
    "find_books",
    { limit: { type: "integer", ...limit } },
    { description: "Finds books.", annotations: hints, ...more },
  );

/** A project whose one source is a saved list, refreshed once. */
async function project(settings = {}, tools = [find({})]) {
  const cwd = tempFolder({
    "tools.json": tools,
    "README.md": "# Library\n",
    "src/index.js": "",
    [configFile]: { sources: [{ import: "tools.json", ...settings }] },
  });
  await refreshProject({ config: join(cwd, configFile) });
  return { cwd, run: (...args: string[]) => runCli(args, { cwd }) };
}

describe("init", () => {
  test("writes a config that refreshes and then checks clean, with no secret in it", async () => {
    const cwd = tempFolder({ "README.md": "# Library\n" });
    const server = scriptedServer({ tools: [find({})] }).argv;
    const init = [
      "init",
      "mcp",
      "--env",
      "API_TOKEN=open-sesame",
      "--",
      ...server,
      "--api-key",
      "open-sesame",
    ];
    expect((await runCli(init, { cwd })).stdout).toContain("Set MCP_API_KEY, API_TOKEN");

    const env = { API_TOKEN: "open-sesame", MCP_API_KEY: "open-sesame" };
    expect((await runCli([], { cwd, env })).stdout).toMatch(/Wrote tool-schemas[^]*README.md was updated/);
    expect(await runCli(["check"], { cwd, env })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("All checks pass."),
    });
    expect(JSON.stringify(readFolder(cwd))).not.toContain("open-sesame");
    expect(await runCli(init, { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/already exists[^]*--out/),
    });
  });

  test("an agent keeps its flags, and a mistyped one is refused", async () => {
    const cwd = tempFolder();
    expect(await runCli(["init", "agent", "claud"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Did you mean "claude"?'),
    });
    await runCli(["init", "agent", "claude@2.1.172", "--pass", "brief", "--out", "my tools"], { cwd });
    expect(readFileSync(join(cwd, configFile), "utf8")).toMatch(
      /"agent": { "name": "claude@2.1.172", "passes": \["brief"\] },\s+"out": "my tools"/,
    );
  });

  posixTest("leaves nothing behind on a full disk", async () => {
    const cwd = tempFolder();
    const script = `trap "" XFSZ; ulimit -f 0; exec node "$0" init mcp -- node server.js`;
    expect((await start("/bin/sh", ["-c", script, cliPath], { cwd }).finished).code).not.toBe(0);
    expect(readFolder(cwd)).toEqual({});
  });
});

test("check reports drift, lint, annotations and the README together, and writes nothing", async () => {
  const { cwd, run } = await project({ lint: {}, annotations: {}, readme: [{ style: "table" }] });
  writeFiles(cwd, {
    "tools.json": [find({ maximum: 10 }), tool("books.delete", {}, { annotations: hints })],
    "README.md": readFileSync(join(cwd, "README.md"), "utf8").replace("Finds", "Found"),
  });
  const before = readFolder(cwd);
  const { code, stdout } = await run("check");
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /{"limit":11}[^]*books\.delete[^]*write-declared-read-only[^]*\+.*Finds books[^]*4 of 4 checks failed/,
  );
  expect(JSON.parse((await run("check", "--format", "json")).stdout)).toMatchObject({
    ok: false,
    sources: [
      {
        out: "tool-schemas",
        files: { added: ["books-delete.json"] },
        changes: [{ level: "breaking" }, { level: "safe" }],
      },
    ],
    readmes: [{ file: "README.md", status: "stale" }],
  });
  const env = { GITHUB_STEP_SUMMARY: join(tempFolder(), "summary") };
  expect((await runCli(["check", "--format", "github"], { cwd, env })).stdout).toMatch(
    /^::error file=tool-schemas\/find-books\.json,line=3,[^]*^::error file=README\.md,line=7,[^]*^::notice/m,
  );
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toMatch(
    /^## capture-schemas check[^]*### snapshot[^]*```diff/,
  );
  expect(readFolder(cwd)).toEqual(before);
});

test("check names a source that fails, and exits 2", async () => {
  const { cwd, run } = await project();
  writeFiles(cwd, { "tools.json": "{" });
  expect(await run("check")).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/tool-schemas +could not be checked/),
    stderr: expect.stringContaining("Source tool-schemas: tools.json:1:2"),
  });
});

test("check with no config says how to get one", async () => {
  expect(await runCli(["check"])).toMatchObject({ code: 2, stderr: expect.stringContaining("init mcp") });
});

describe("a command takes its source's settings", () => {
  const faulty = [tool("delete_book", { tags: { type: "array" } }, { annotations: hints })];
  const settings = { out: "api", ignore: ["array-items", "write-declared-read-only:delete_*"] };

  test.each([
    ["src", ["lint"], 0],
    ["src", ["lint", "--max-tokens", "5"], 1],
    ["src", ["annotate", "../api"], 0],
    [".", ["annotate", "tools.json"], 1],
    [".", ["lint", "tools.json", "--config", configFile], 0],
  ])("from %s: %j", async (folder, args, code) => {
    const { cwd } = await project(settings, faulty);
    expect(await runCli(args, { cwd: join(cwd, folder) })).toMatchObject({ code, stderr: "" });
  });

  test("import takes the file names", async () => {
    const { run } = await project({ fileNames: { find_books: "find" } });
    expect((await run("import", "tools.json", "--check")).code).toBe(0);
  });

  test("readme takes the options, and flags win", async () => {
    const { cwd, run } = await project({ readme: [{ style: "reference", preset: "words", tokens: true }] });
    expect(await runCli(["readme", "--check"], { cwd: join(cwd, "src") })).toMatchObject({
      code: 0,
      stdout: "../README.md is up to date.\n",
    });
    expect((await run("readme", "--check", "--style", "list")).code).toBe(1);
  });
});
