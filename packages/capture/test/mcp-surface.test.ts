import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { captureMcp, readCatalog, writeSnapshot } from "@capture-schemas/capture";
import type { Catalog } from "@capture-schemas/schema-core";
import { describe, expect, test, vi } from "vitest";
import { codedError } from "#test-support/errors";
import { readFolder, tempFolder, writeFiles } from "#test-support/folders";
import { scriptedServer, tool } from "#test-support/programs";

const instructions = "Always ask before deleting.\nBe brief.";
const prompts = [
  { name: "plan", description: "Plans.\nWell.", arguments: [{ name: "day", required: true }], "x-vendor": 1 },
  { name: "review" },
];
const resourceTemplates = [
  { uriTemplate: "note://{id}", name: "note" },
  { uriTemplate: "tag://{tag}", name: "tag" },
];
const resources = [{ uri: "note://1", size: 4, annotations: { priority: 1, lastModified: "2026-01-01" } }];
const tools = [tool("find")];

describe("a capture", () => {
  const script = { tools, instructions, prompts, resourceTemplates, resources, pageSize: 1 };

  test("has every page and field, and asks for nothing but lists", async () => {
    const server = scriptedServer({ ...script, capabilities: { "x-vendor": { on: true } } });
    expect((await captureMcp(server.launch)).server).toStrictEqual({
      instructions,
      capabilities: { tools: {}, prompts: {}, resources: {}, "x-vendor": { on: true } },
      prompts,
      resourceTemplates,
    });
    expect([...new Set(server.records().flatMap(({ method }) => method ?? []))].slice(2)).toEqual([
      "tools/list",
      "prompts/list",
      "resources/templates/list",
    ]);
  });

  test("has resources on request, without their size and date", async () => {
    const { server } = await captureMcp({ ...scriptedServer(script).launch, resources: true });
    expect(server?.resources).toStrictEqual([{ uri: "note://1", annotations: { priority: 1 } }]);
  });

  test("warns of a list that is advertised and refused, but not of a server without templates", async () => {
    const onWarning = vi.fn();
    const { launch } = scriptedServer({ tools, capabilities: { prompts: {}, resources: {} } });
    const capture = await captureMcp({ ...launch, onWarning });
    expect(capture.server).toStrictEqual({ capabilities: expect.anything(), resourceTemplates: [] });
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/has prompts but.*Method not found/)]]);
  });

  test("hides secrets and the server's folder, and keeps malformed entries", async () => {
    const cwd = tempFolder();
    const { launch } = scriptedServer({
      instructions: `Use open-sesame in ${cwd}/notes, not ${cwd}2.`,
      prompts: [{ name: "p", arguments: [{ name: "a", description: "open-sesame" }] }, 7],
      resourceTemplates: [{ uriTemplate: `file://${cwd}/{path}?key=open-sesame` }],
    });
    const onWarning = vi.fn();
    const { server } = await captureMcp({ ...launch, cwd, env: { API_TOKEN: "open-sesame" }, onWarning });
    expect(server).toMatchObject({
      instructions: `Use <redacted> in <cwd>/notes, not ${cwd}2.`,
      prompts: [{ arguments: [{ description: "<redacted>" }] }, { name: "unnamed", malformed: 7 }],
      resourceTemplates: [{ uriTemplate: "file://<cwd>/{path}?key=<redacted>" }],
    });
    expect(onWarning).toHaveBeenCalledTimes(4);
    expect(String(onWarning.mock.calls)).not.toContain("open-sesame");
  });

  test("declares MCP Apps in a pass of its own", async () => {
    const { launch } = scriptedServer({ tools, toolsFor: { extensions: [tool("chart")] } });
    expect((await captureMcp({ ...launch, passes: ["apps"] })).passes).toMatchObject([
      { name: "default", tools: ["find"] },
      { name: "apps", tools: ["find", "chart"] },
    ]);
  });
});

describe("variants", () => {
  const toolsets = {
    "--pdf": { tools: [...tools, tool("print")], prompts, instructions: "Print with care." },
    admin: { tools: [tool("find", {}, { description: "Takes open-sesame." })] },
    "--broken": { exit: 3 },
  };
  const script = { tools, instructions, prompts: [prompts[1]], toolsets };

  test("are passes of one catalog, which a snapshot keeps", async () => {
    const variants = { pdf: { args: ["--pdf"] }, admin: { env: { TOOLSET: "admin", TOKEN: "open-sesame" } } };
    const capture = await captureMcp({ ...scriptedServer(script).launch, variants });
    expect(capture.passes).toMatchObject([
      { name: "default", tools: ["find"], variants: [], server: { prompts: [prompts[1]] } },
      { name: "pdf", tools: ["find", "print"], instructions: "Print with care.", server: { prompts } },
      { name: "admin", tools: ["find"], variants: [tool("find", {}, { description: "Takes <redacted>." })] },
    ]);
    const folder = tempFolder();
    await writeSnapshot(folder, capture);
    expect(await readCatalog(folder)).toMatchObject({
      passes: capture.passes,
      server: { instructions, prompts },
    });
  });

  test("keep their own definitions of a prompt, and a lock from before that still passes", async () => {
    const admin = { tools, prompts: [{ name: "digest", arguments: [{ name: "tag" }] }] };
    const { launch } = scriptedServer({
      tools,
      prompts: [{ name: "digest" }],
      toolsets: { "--admin": admin },
    });
    const capture = await captureMcp({ ...launch, variants: { admin: { args: ["--admin"] } } });
    const folder = tempFolder();
    await writeSnapshot(folder, capture);
    const { passes } = await readCatalog(folder);
    expect(passes?.map(({ server }) => server?.prompts)).toEqual([[{ name: "digest" }], admin.prompts]);

    const lock = JSON.parse(readFileSync(join(folder, "tools.lock"), "utf8"));
    expect(lock.server.byPass.default).toEqual({
      capabilities: true,
      prompts: { digest: true },
      resourceTemplates: {},
    });
    delete lock.server.byPass;
    writeFileSync(join(folder, "tools.lock"), JSON.stringify(lock));
    const onWarning = vi.fn();
    expect(await writeSnapshot(folder, capture, { check: true, onWarning })).toMatchObject({ changed: [] });
    expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("does not say which pass"));
    expect(await writeSnapshot(folder, capture)).toMatchObject({ changed: ["tools.lock"] });
  });

  test("that cannot run are named", async () => {
    const { launch } = scriptedServer(script);
    await expect(captureMcp({ ...launch, variants: { old: { args: ["--broken"] } } })).rejects.toThrow(
      "Pass old: The server exited with code 3",
    );
    for (const [options, message] of [
      [{ ...launch, variants: { default: {} } }, "name of another pass"],
      [{ ...launch, variants: { pdf: { arg: [] } as never } }, '"arg"'],
      [{ url: "http://127.0.0.1:1", variants: { pdf: {} } }, "started by a command"],
    ] as const)
      await expect(captureMcp(options)).rejects.toMatchObject(codedError("INVALID_OPTION", message));
  });
});

describe("format 2", () => {
  const server = { instructions, capabilities: { tools: {} }, prompts, resourceTemplates, resources };
  const catalog: Catalog = { tools, server, source: { kind: "mcp", name: "notes" } };
  const clean = { added: [], changed: [], removed: [] };
  const written = async (content: Catalog) => {
    const folder = tempFolder();
    await writeSnapshot(folder, content);
    return folder;
  };
  const lockIn = (folder: string) => JSON.parse(readFileSync(join(folder, "tools.lock"), "utf8"));

  test("stores text as lines, whatever the order, and reads back whole", async () => {
    const odd = [{ name: "__proto__" }, prompts[0]!, { name: "review", title: "Again" }, prompts[1]!];
    const folder = await written({ ...catalog, server: { ...server, prompts: odd } });
    expect(lockIn(folder)).toMatchObject({
      format: 2,
      server: {
        instructions: instructions.split("\n"),
        prompts: { plan: { description: ["Plans.", "Well."] } },
      },
    });
    expect((await readCatalog(folder)).server).toStrictEqual({ ...server, prompts: odd });
    const reversed = await written({ ...catalog, server: { ...server, prompts: odd.toReversed() } });
    expect(readFolder(reversed)).toEqual(readFolder(folder));
  });

  test("is read from a capture's JSON", async () => {
    const folder = tempFolder();
    writeFiles(folder, { "capture.json": { tools, server } });
    expect((await readCatalog(join(folder, "capture.json"))).server).toEqual(server);
  });

  test("a change of instructions is drift", async () => {
    const changed = { ...catalog, server: { ...server, instructions: "Never ask." } };
    expect(await writeSnapshot(await written(catalog), changed, { check: true })).toEqual({
      ...clean,
      changed: ["tools.lock"],
    });
  });

  test("format 1 is checked on its tools alone, and upgraded without force", async () => {
    const folder = await written({ ...catalog, server: undefined });
    const onWarning = vi.fn();
    expect(await writeSnapshot(folder, catalog, { check: true, onWarning })).toEqual(clean);
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/format 1.*Refresh/)]]);
    expect(
      await writeSnapshot(folder, { ...catalog, tools: [tool("find", { q: {} })] }, { check: true }),
    ).toEqual({
      ...clean,
      changed: ["find.json"],
    });
    expect(lockIn(folder).format).toBe(1);
    await writeSnapshot(folder, catalog);
    expect(lockIn(folder).format).toBe(2);
  });

  test.each([
    [{ ...server, prompts: undefined }, "drop the prompts"],
    [{ ...server, resources: undefined }, "drop the resources"],
    [undefined, "drop what the server shows"],
  ])("what was not listed is not dropped without force: %#", async (lesser, message) => {
    await expect(writeSnapshot(await written(catalog), { ...catalog, server: lesser })).rejects.toMatchObject(
      codedError("SNAPSHOT_PROTECTED", message),
    );
  });

  test.each([
    [undefined, "/server"],
    [{ ...server, instructions: "one line" }, "/server/instructions"],
    [{ capabilities: {}, prompts: [] }, "/server/prompts"],
    [{ capabilities: {}, prompts: { plan: { description: 1 } } }, "/server/prompts/plan/description"],
  ])("damage %# is placed, and mended by a capture", async (damaged, place) => {
    const folder = await written(catalog);
    writeFileSync(join(folder, "tools.lock"), JSON.stringify({ ...lockIn(folder), server: damaged }));
    await expect(readCatalog(folder)).rejects.toMatchObject(codedError("INVALID_SNAPSHOT", `at ${place}:`));
    await writeSnapshot(folder, catalog);
    expect((await readCatalog(folder)).server).toEqual(server);
  });
});
