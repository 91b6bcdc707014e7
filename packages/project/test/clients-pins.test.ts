import { cpSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFolder } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { serving, usersProject } from "./clients-support.ts";
import { configFile, find } from "./support.ts";

test("a file that is empty, misspelt or of the wrong shape costs no pin", async () => {
  const a = serving();
  const { out, write, check, refresh } = usersProject({ a });
  await refresh();
  const before = readFolder(out);
  const mistakes = [
    ["", "no server"],
    [{}, "no server"],
    [{ mcpServers: null }, "no server"],
    [{ mcpservers: { a } }, '"mcpservers"'],
    [{ mcpServers: {}, mcp_servers: { a } }, '"mcp_servers"'],
    [{ mcpServers: {}, mcpSevrers: { a } }, '"mcpSevrers"'],
    [{ mcpServers: { b: a }, mcpservers: { a } }, '"mcpservers"'],
    [{ mcpServers: [{ name: "a", ...a }] }, 'no object under "mcpServers"'],
    [[a], "no object at its top"],
    [{ mcpServers: a }, "no server"],
    [{ mcpServers: { mcpServers: { a } } }, "no server"],
  ] as const;
  for (const [content, cause] of mistakes) {
    write({ ".mcp.json": content });
    await expect(refresh({ force: true })).rejects.toThrow(cause);
    expect((await check()).ok).toBe(false);
    expect(readFolder(out)).toEqual(before);
  }
  write({ ".mcp.json": { mcpServers: {} } });
  await refresh();
  expect(readdirSync(out)).toEqual([]);
});

test("a snapshot that the user made or copied beside the pins stays", async () => {
  const { command, args } = serving();
  const { out, use, run, check, refresh } = usersProject({ a: serving(), b: serving() });
  await refresh();
  await run("mcp", "--out", "tool-schemas/mine", "--", command, ...args);
  cpSync(join(out, "a"), join(out, "a-before"), { recursive: true });
  use({ b: serving() });
  await refresh();
  expect(readdirSync(out)).toEqual(["a-before", "b", "mine"]);
  expect((await check()).ok).toBe(true);
});

test("a pin that does not name its entry passes, and the next refresh names it", async () => {
  const { command, args } = serving();
  const { out, run, check, refresh } = usersProject({ a: serving() });
  await run("mcp", "--out", "tool-schemas/a", "--", command, ...args);
  expect((await check()).ok).toBe(true);
  await refresh();
  expect(JSON.parse(readFileSync(join(out, "a/tools.lock"), "utf8")).source.entry).toBe("a");
});

test("such a pin is reported when its server goes, and only the user deletes it", async () => {
  const { command, args } = serving();
  const { out, run, use, write, check, refresh } = usersProject({ a: serving(), b: serving() });
  await run("mcp", "--out", "tool-schemas/a", "--", command, ...args);
  cpSync(join(out, "a"), join(out, "b"), { recursive: true });
  write({ ".mcp.json": "" });
  await expect(refresh()).rejects.toThrow("2 servers from it are pinned");
  use({ a: serving() });
  expect((await check()).sources).toMatchObject([{ ok: true }, { ok: false, server: "removed" }]);
  expect(await run()).toMatchObject({ code: 0, stderr: expect.stringContaining("tool-schemas/b is kept") });
  expect(readdirSync(out)).toEqual(["a", "b"]);
});

test("a server is listed as its client would, and a pin that this changes says why", async () => {
  const a = serving({ tools: [find()], toolsFor: { elicitation: [tool("ask")] } });
  const { run } = usersProject({ a });
  await run("mcp", "--out", "tool-schemas/a", "--", a.command, ...a.args);
  expect(await run("check")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("ask"),
    stderr: expect.stringContaining("now listed as Claude Code would"),
  });
  await run();
  expect(await run("check")).toMatchObject({ code: 0, stderr: "" });
});

test.each([configFile, ".mcp.json"])("a %s past the size limit is refused", async (name) => {
  const { root, refresh } = usersProject({});
  truncateSync(join(root, name), 70 * 2 ** 20);
  await expect(refresh()).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
});
