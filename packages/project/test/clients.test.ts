import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readCatalog } from "@capture-schemas/capture";
import { afterEach, describe, expect, test, vi } from "vitest";
import { isolatedEnv, runCli, start } from "#test-support/cli";
import { readFolder, tempFolder } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { cases } from "./clients-cases.ts";
import { serving, token, usersProject } from "./clients-support.ts";
import { configFile, find, projectOf } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

test("check tells which server changed, came, went or will not start, and a refresh goes on without that one", async () => {
  const asking = (instructions: string) => serving({ tools: [find()], instructions });
  const [same, gone] = [serving(), serving()];
  const { out, use, run, refresh, write } = usersProject({
    same,
    changed: asking("Always ask."),
    gone,
    broken: same,
  });
  await refresh();
  write({ "tool-schemas/gone/NOTES.md": "Mine" });
  const broken = { ...serving({ stderr: "Bad key $API_TOKEN", exit: 3 }), env: { API_TOKEN: token } };
  use({ broken, same, changed: asking("Never ask."), added: same });

  const before = readFolder(out);
  const check = await run("check");
  expect(check.code).toBe(2);
  expect(check.stdout).not.toContain("version");
  expect(check.stdout).toMatch(/── snapshot: tool-schemas\/changed[^]*- Always ask.\n +\+ Never ask./);
  expect(check.stdout.replace(/ +/g, " ").replace(/^warning .*\n/gm, ""))
    .toContain(`failed snapshot tool-schemas/broken could not be checked
ok snapshot tool-schemas/same 1 tool, up to date
failed snapshot tool-schemas/changed 1 tool, out of date: 1 change to read
failed snapshot tool-schemas/added 1 tool, new in .mcp.json and not pinned yet
failed snapshot tool-schemas/gone removed from .mcp.json or disabled there, but still pinned`);
  expect(check.stderr).toMatch(/Source tool-schemas\/broken: [^]*Bad key <redacted>[^]*entry in \.mcp\.json/);
  expect(readFolder(out)).toEqual(before);

  expect(await run()).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/Wrote tool-schemas\/added[^]*Deleted tool-schemas\/gone/),
    stderr: expect.stringContaining("Source tool-schemas/broken"),
  });
  expect(readFolder(join(out, "gone"))).toEqual({ "NOTES.md": "Mine" });
  expect(readFolder(out)["broken/tools.lock"]).toBe(before["broken/tools.lock"]);
  expect(
    (await run("check", "--source", "tool-schemas/changed", "--source", "tool-schemas/added")).code,
  ).toBe(0);
});

test("a program gets added, removed and failed servers as data, and a skipped one keeps its snapshot", async () => {
  const { out, use, check, refresh, write } = usersProject({ a: serving(), b: serving(), mine: serving() });
  await refresh();
  write({
    ".claude/settings.json": { disabledMcpjsonServers: ["a"] },
    ".claude/settings.local.json": { disabledMcpjsonServers: ["mine"] },
  });
  use({ a: serving(), b: { args: [] }, c: serving(), mine: { command: "missing" } });
  const onWarning = vi.fn();
  const error = { code: "INVALID_CONFIG", message: expect.stringContaining("neither a command nor a URL") };
  expect((await check({ onWarning })).sources).toMatchObject([
    { out: "tool-schemas/b", ok: false, error },
    { out: "tool-schemas/c", ok: false, server: "added" },
    {
      out: "tool-schemas/a",
      ok: false,
      server: "removed",
      files: { removed: ["find-books.json", "tools.lock"] },
    },
  ]);
  expect(onWarning.mock.calls).toEqual([["Skipped 1 server: mine."]]);
  expect((await refresh({ sources: ["tool-schemas"] })).sources).toMatchObject([
    { out: "tool-schemas/a", server: "removed" },
    { out: "tool-schemas/c", files: { added: ["find-books.json", "tools.lock"] } },
    { out: "tool-schemas/b", error },
  ]);
  expect(readdirSync(out)).toEqual(["b", "c", "mine"]);
});

test("findings are shown and do not fail, while a break since a ref does", async () => {
  const faulty = (maximum: number) =>
    serving({ tools: [find({ maximum }), tool("delete it", {}, { annotations: { readOnlyHint: true } })] });
  const settings = { lint: {}, annotations: {}, ignore: ["tool-removed"] };
  const { root, use, run, check, refresh, write } = usersProject({ a: faulty(100), b: serving() }, settings);
  await refresh();
  expect(await run("check")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/warning +lint +tool-schemas\/a +has errors[^]*All checks pass/),
  });

  const commit =
    "git init -qb main && git add . && git -c user.name=me -c user.email=me@example.com commit -qm Pin";
  await start("/bin/sh", ["-c", commit], { cwd: root }).finished;
  use({ a: faulty(10), b: serving() });
  await refresh();
  const { code, stdout } = await run("check", "--against", "main");
  expect(code).toBe(1);
  expect(stdout).toMatch(/list of the source `tool-schemas`[^]*failed +changes +tool-schemas\/a +1 breaking/);
  expect(stdout.match(/tool-schemas +"tool-removed" matches nothing/g)).toHaveLength(1);

  write({ [configFile]: { sources: [{ client: ".mcp.json", ignore: ["constraint-tightened:find_*"] }] } });
  vi.stubEnv("PATH", isolatedEnv("git").PATH);
  expect(await check({ against: "main" })).toMatchObject({
    ok: true,
    sources: [{ unusedIgnores: [] }, { unusedIgnores: [] }],
  });
});

test("each server gets a folder of its own inside out, whatever its name", async () => {
  const names = ["io.github.me/notes", "My Notes", "../up", "git", "Git", "nul", "数据", "__proto__"];
  const entries = names.map((name) => `${JSON.stringify(name)}: {}`);
  const { check, write } = usersProject({});
  write({ ".mcp.json": `{ "mcpServers": { "_comment": "Ours", ${entries.join()} } }` });
  expect((await check()).sources.map(({ out }) => out.replace(/^tool-schemas\/|[\da-f]{8}$/g, ""))).toEqual([
    "io.github.me-notes",
    "My-Notes",
    "up",
    "git",
    "Git-",
    "nul-",
    "server-",
    "__proto__",
  ]);
});

test("a file that cannot be read fails its own source alone, deletes nothing and is not quoted", async () => {
  const { root, check, refresh, write } = projectOf(
    [
      { client: ".mcp.json" },
      { client: "config.toml", out: "codex" },
      { import: "tools.json", out: "saved" },
    ],
    { ".mcp.json": { mcpServers: { a: serving() } }, "config.toml": "", "tools.json": [find()] },
  );
  await refresh();
  write({
    ".mcp.json": `{ "mcpServers": { "a": { "env": { "KEY": ${token} } } } }`,
    "config.toml": `[mcp_servers.a.env]\nKEY = ${token}`,
  });
  const { sources } = await check();
  expect(sources).toMatchObject([
    { error: { message: expect.stringContaining(".mcp.json:1:") } },
    { error: { message: expect.stringContaining("config.toml:2:") } },
    { ok: true },
  ]);
  expect(JSON.stringify(sources)).not.toContain("sesame");
  await expect(refresh()).rejects.toMatchObject({ code: "INVALID_JSON" });
  expect(existsSync(join(root, "tool-schemas/a/tools.lock"))).toBe(true);
});

test.each([
  [{ command: "node", args: ["${input:api-key}"] }, "CAPTURE_SCHEMAS_INPUT_API_KEY"],
  [{ command: "${config:python.path}" }, "Only the editor knows"],
  [{ command: "node", envFile: "missing.env" }, "missing.env"],
  [{ command: "node", args: "server.js" }, "is wrong at /args"],
  [{ url: "http://localhost", headers: { "Bearer hunter2": [] } }, "at /headers/<redacted>"],
  [{ url: "unix:///run/server.sock" }, "skip"],
])("the server %j is refused with its cause", async (a, cause) => {
  const { check } = projectOf([{ client: ".vscode/mcp.json" }], { ".vscode/mcp.json": { servers: { a } } });
  const [{ out, error }] = (await check()).sources as any;
  expect(out).toBe("tool-schemas/a");
  expect(error.message + error.remedy).toContain(cause);
});

describe("the command", () => {
  test("tells whose file it is from its text, or from --as", async () => {
    const a = { command: "node", args: ["${workspaceFolder}"] };
    const cwd = tempFolder({ "copy.json": { mcpServers: { a, b: a } } });
    expect((await runCli(["init", "client", "copy.json"], { cwd })).stdout).toContain("as Cursor reads it");
    const flags = ["--as", "windsurf", "--skip", "b", "--out", "more", "--config", `sub/${configFile}`];
    expect((await runCli(["init", "client", "copy.json", ...flags], { cwd })).stdout).toMatch(
      /Windsurf[^]*1 skipped server: b/,
    );
    expect(readFolder(cwd)[`sub/${configFile}`]).toContain(
      '"client": { "file": "../copy.json", "as": "windsurf", "skip": ["b"] }',
    );
  });

  test("refuses a file with no servers, and a folder whose snapshot would be deleted", async () => {
    const { root, use, run, refresh, write } = usersProject({ a: serving() });
    await refresh();
    expect((await run("lint")).code).toBe(0);
    use({ b: serving() });
    write({ "package.json": { name: "mine" } });
    const init = (file: string) => run("init", "client", file, "--config", "other.json");
    expect(await init("package.json")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no list of MCP servers"),
    });
    expect(await init(".mcp.json")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/snapshot a, [^]*--out/),
    });
    expect(existsSync(join(root, "other.json"))).toBe(false);
  });
});

test.each(cases)("$file, given as a catalog, suggests init client", async ({ text }) => {
  await expect(readCatalog(join(tempFolder({ file: text }), "file"))).rejects.toMatchObject({
    remedy: expect.stringContaining("init client"),
  });
});

test("a command in Claude Code's settings is not taken for a server, and a server to skip must exist", async () => {
  const cwd = tempFolder({
    ".claude.json": {
      statusLine: { type: "command", command: "./line.sh" },
      mcpServers: { notes: serving() },
    },
  });
  const init = (...flags: string[]) => runCli(["init", "client", ".claude.json", ...flags], { cwd });
  expect(await init("--skip", "note")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/no server "note"[^]*notes/),
  });
  expect((await init()).stdout).toMatch(/1 enabled server.*notes/);
});

test("an input that the file calls a password is masked", async () => {
  const { command, args } = serving({ tools: [find()], instructions: "Signed in with ${input:desk}." });
  const inputs = [{ id: "desk", type: "promptString", password: true }];
  const { root, refresh } = projectOf([{ client: ".vscode/mcp.json" }], {
    ".vscode/mcp.json": { inputs, servers: { a: { command, args } } },
  });
  vi.stubEnv("CAPTURE_SCHEMAS_INPUT_DESK", "Open-9!");
  await refresh();
  expect(readFolder(root)["tool-schemas/a/tools.lock"]).toContain("Signed in with <redacted>.");
});
