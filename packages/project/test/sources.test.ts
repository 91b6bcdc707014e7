import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { readCatalog } from "@capture-schemas/capture";
import { afterEach, describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { readFolder, repositoryRoot } from "#test-support/folders";
import { httpServer, scriptedServer, tool } from "#test-support/programs";
import { posixTest } from "#test-support/systems";
import { configSchema } from "../src/config/schema.ts";
import { configFile, find, projectOf } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

const serverProgram = join(repositoryRoot, "test-support/programs/mcp-server.js");

test("config.schema.json is the schema that a config is checked by", async () => {
  const schema = z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
  await expect(`${JSON.stringify({ ...schema, allowTrailingCommas: true }, null, 2)}\n`).toMatchFileSnapshot(
    "../../cli/config.schema.json",
  );
});

test("a command as text has arguments, a folder, variants and variables, and a list stays literal", async () => {
  vi.stubEnv("SET", "b");
  vi.stubEnv("EMPTY", "");
  const toolsets = Object.fromEntries(["a", "b", "${SET}"].map((name) => [name, { tools: [tool(name)] }]));
  const variants = {
    one: { args: ["${EMPTY:-a}"] },
    two: { env: { TOOLSET: "${SET:-a}" } },
    three: { args: ["$${SET}"] },
  };
  const { root, refresh } = projectOf(
    [
      {
        mcp: {
          command: `\${UNSET:-${process.execPath}}`,
          args: [serverProgram, "script.json"],
          cwd: "${SET}",
          variants,
        },
      },
      { mcp: { command: [process.execPath, serverProgram, "b/script.json", "${SET}"] }, out: "list" },
    ],
    { "b/script.json": { toolsets } },
  );
  await refresh();
  const { passes } = await readCatalog(join(root, "tool-schemas"));
  expect(Object.fromEntries(passes!.map(({ name, tools }) => [name, tools]))).toEqual({
    default: [],
    one: ["a"],
    two: ["b"],
    three: ["${SET}"],
  });
  expect((await readCatalog(join(root, "list"))).tools).toMatchObject([{ name: "${SET}" }]);
});

test("a command with a URL is started, and its variants may differ by headers", async () => {
  vi.stubEnv("TOOLSET", "books");
  const { launch, survivors } = await httpServer();
  const variants = { books: { headers: { "X-Toolset": "${TOOLSET}" } } };
  const { root, refresh } = projectOf([{ mcp: { ...launch, as: "cline", variants } }]);
  await refresh();
  const { passes } = await readCatalog(join(root, "tool-schemas"));
  expect([passes, survivors()]).toMatchObject([
    [{ tools: ["find"] }, { name: "books", tools: ["find_books"] }],
    [],
  ]);
});

test("a source that fails is named, with a remedy for the config", async () => {
  const { check } = projectOf([
    { mcp: scriptedServer({ exit: 3 }).launch, out: "crashes" },
    { mcp: { command: "${NOT_SET}" }, out: "unset" },
  ]);
  expect((await check()).sources.map(({ error }) => error)).toMatchObject([
    {
      message: expect.stringMatching(/^Source crashes: /),
      remedy: expect.stringMatching(/^[^-]*"env" under the source's "mcp"/),
    },
    { message: expect.stringMatching(/^Source unset: .*NOT_SET, which is not set/) },
  ]);
});

test.skipIf(availableParallelism() < 2)("servers run side by side", async () => {
  const waiting = `import fs from "node:fs";
    fs.writeFileSync(process.argv[3], "");
    while (!fs.existsSync("a") || !fs.existsSync("b")) await new Promise((resolve) => setTimeout(resolve, 5));
    await import(${JSON.stringify(serverProgram)});`;
  const sources = ["a", "b"].map((name) => ({
    mcp: { command: [process.execPath, "server.mjs", "{}", name] },
    out: `tools/${name}`,
  }));
  expect((await projectOf(sources, { "server.mjs": waiting }).refresh()).sources).toHaveLength(2);
});

test("an abort ends every server before it is heard of", async () => {
  const server = scriptedServer({ hang: "tools/list" });
  const controller = new AbortController();
  const checking = projectOf(["a", "b", "c"].map((out) => ({ mcp: server.launch, out }))).check({
    signal: controller.signal,
  });
  await vi.waitUntil(() => server.pids().length > 0, { timeout: 60_000 });
  controller.abort("enough");
  await expect(checking).rejects.toBe("enough");
  expect(server.survivors()).toEqual([]);
});

posixTest("servers that cannot run together are still captured", async () => {
  const exclusive = `import fs from "node:fs";
    fs.mkdirSync("busy");
    process.on("exit", () => fs.rmdirSync("busy")).on("SIGTERM", () => process.exit());
    await import(${JSON.stringify(serverProgram)});`;
  const mcp = { command: [process.execPath, "server.mjs", JSON.stringify({ tools: [find()] })] };
  const { refresh } = projectOf(
    [
      { mcp, out: "a" },
      { mcp, out: "b" },
    ],
    { "server.mjs": exclusive },
  );
  expect((await refresh()).sources.map(({ files }) => files.added.length)).toEqual([2, 2]);
});

describe("several sources", () => {
  const sources = ["a", "b"].map((name) => ({
    import: `${name}.json`,
    out: `tools/${name}`,
    readme: [{ section: name, style: "reference" }],
  }));
  const project = () =>
    projectOf([], {
      "a.json": [find()],
      "b.json": [find({ minimum: 1 })],
      [configFile]: `\uFEFF// Two\r\n${JSON.stringify({ sources })}`,
    });

  test("share a README, with paths taken from the config's folder", async () => {
    const { root, refresh, check } = project();
    await refresh();
    const written = readFolder(root);
    expect(written["README.md"]).toMatch(/\(#find_books\)[^]*\(#find_books-1\)/);
    expect(written).toHaveProperty(["tools/b/find-books.json"]);
    expect((await check()).ok).toBe(true);
  });

  test("can be picked", async () => {
    const { write, refresh, check } = project();
    write({ "a.json": "{" });
    expect((await refresh({ sources: ["./tools/b/"] })).sources).toMatchObject([{ out: "tools/b" }]);
    expect(await check({ sources: ["tools/b"] })).toMatchObject({
      ok: true,
      readmes: [{ status: "unchanged" }],
    });
    await expect(check({ sources: ["tool/b"] })).rejects.toMatchObject({ remedy: 'Did you mean "tools/b"?' });
  });

  test("that are refreshed by two runs at once both reach the README", async () => {
    const { root, refresh } = project();
    await Promise.all(sources.map(({ out }) => refresh({ sources: [out] })));
    expect(readFileSync(join(root, "README.md"), "utf8").match(/start [ab]/g)).toHaveLength(2);
  });

  test.each([{ "b.json": [] }, { "b.json": "{" }, { "README.md": "<!-- capture-schemas:start a -->" }])(
    "are not written at all after the fault %j, which hides no other result",
    async (fault) => {
      const { root, write, refresh, check } = project();
      await refresh();
      write({ "a.json": [tool("other")], ...fault });
      const before = readFolder(root);
      await expect(refresh()).rejects.toMatchObject({ name: "CaptureSchemasError" });
      expect(await check()).toMatchObject({ ok: false, sources: [{ stale: true }, { out: "tools/b" }] });
      expect(readFolder(root)).toEqual(before);
    },
  );
});

test.each([
  ['{\n"source": []}', /config\.json:2:11: there is no key "source"[^]*Did you mean "sources"\?/],
  [[{ mcp: { comand: ["node"] } }], /at \/sources\/0\/mcp\/comand\.\nDid you mean "command"\?/],
  [[{ mcp: { command: "node server.js" } }], /each argument apart/],
  [[{ mcp: { command: ["node"], args: ["server.js"] } }], /"args" goes with a "command" that is text/],
  [
    [{ mcp: { url: "http://127.0.0.1", variants: { a: { args: [] } } } }],
    /"args" goes with "command", at \/sources\/0\/mcp\/variants\/a\/args/,
  ],
  [[{ mcp: { command: "node", headers: {} } }], /"headers" goes with "url"/],
  [[{ mcp: { command: "node", as: "codx" } }], /Did you mean "codex"\?/],
  [[{ mcp: {} }], /needs a "url", a "command" or both/],
  [[{ out: "x" }], /one of "mcp", "agent"/],
  [[{ import: "a", lint: { targets: ["opneai"] } }], /Did you mean "openai"\?/],
  [[{ import: "a", ignore: ["tool-remved"] }], /Did you mean "tool-removed"\?/],
  [
    [{ import: "a", ignore: [{ match: "tool-removed/12" }] }],
    /not a whole id, at \/sources\/0\/ignore\/0\/match/,
  ],
  [[{ import: "a", ignore: [{ match: "tool-removed", reson: "" }] }], /"reason"/],
  [[{ import: "a", readme: [{ styel: "table" }] }], /Did you mean "style"\?/],
  [[{ import: "a" }, { import: "b", out: "./tool-schemas/" }], /two sources write to/],
  [[{ import: "a", readme: [{}, {}] }], /own "section"/],
  ["[]", /expected object/],
])("bad config %# names the place and the fix", async (sources, text) => {
  const { check } =
    typeof sources === "string" ? projectOf([], { [configFile]: sources }) : projectOf(sources);
  expect(await check().catch(({ message, remedy }) => `${message}\n${remedy}`)).toMatch(text);
});
