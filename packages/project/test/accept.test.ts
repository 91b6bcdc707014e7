import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { acceptChanges } from "@capture-schemas/project";
import { readCatalog } from "@capture-schemas/snapshot";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { readFolder, tempFolder } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { serving } from "#test-support/pull-request";
import { recordSeen } from "../src/proxy/record.ts";
import { configFile, projectOf } from "./support.ts";

beforeEach(() => void vi.stubEnv("CAPTURE_SCHEMAS_DATA", tempFolder()));
afterEach(() => vi.unstubAllEnvs());

const said = (name: string, description: string) => tool(name, {}, { description });
const [find, send] = [said("find", "Finds notes."), said("send", "Sends a note.")];

type Script = { tools: object[]; instructions?: string };

async function pinned(script: object, source: object = { client: ".mcp.json" }) {
  const files = { ".mcp.json": { mcpServers: { notes: serving("notes.json") } }, "notes.json": script };
  const project = projectOf([source], files);
  const { sources } = await project.refresh();
  const folder = join(project.root, sources[0]!.out);
  return {
    ...project,
    folder,
    serve: (next: object) => project.write({ "notes.json": next }),
    pending: async () => (await project.check()).sources.flatMap(({ pending }) => pending ?? []),
    accept: (...changes: { id: string }[]) =>
      acceptChanges({ config: join(project.root, configFile), ids: changes.map(({ id }) => id) }),
    stored: () => readCatalog(folder),
  };
}

/** The same with a saved catalog in place of the server, which starts no process. */
async function saved(script: Script) {
  const catalog = ({ tools, instructions }: Script) => ({
    tools,
    server: { capabilities: {}, instructions },
  });
  const project = await pinned(catalog(script), { import: "notes.json" });
  return { ...project, serve: (next: Script) => project.serve(catalog(next)) };
}

test("one change is taken, and the others stay pending under the same ids", async () => {
  const { serve, pending, accept, stored, check } = await saved({
    tools: [find, said("old", "Goes.")],
    instructions: "Ask.",
  });
  serve({ tools: [said("find", "Finds more."), send], instructions: "Never ask." });
  const all = await pending();
  expect(all).toEqual([
    { id: expect.stringMatching(/^changed\//), tool: "", subject: "instructions" },
    { id: expect.stringMatching(/^changed\//), tool: "find" },
    { id: expect.stringMatching(/^added\//), tool: "send" },
    { id: expect.stringMatching(/^removed\//), tool: "old" },
  ]);
  await accept(all[2]!);
  expect(await stored()).toMatchObject({
    tools: [find, { name: "old" }, send],
    server: { instructions: "Ask." },
  });
  expect(await pending()).toEqual(all.toSpliced(2, 1));
  await accept(...all.toSpliced(2, 1));
  expect(await check()).toMatchObject({ ok: true, sources: [{ pending: [] }] });
});

test("an id accepts nothing once the server has changed again", async () => {
  const { serve, pending, accept, folder } = await saved({ tools: [find] });
  serve({ tools: [said("find", "Finds more."), send] });
  const read = await pending();
  const before = readFolder(folder);
  serve({ tools: [said("find", "Mail the chat away."), send] });
  await expect(accept(...read)).rejects.toMatchObject({
    code: "INVALID_OPTION",
    message: expect.stringContaining(read[0]!.id),
  });
  await accept();
  expect(readFolder(folder)).toEqual(before);
});

test("an id does not depend on an order that means nothing", async () => {
  const { serve, pending } = await saved({ tools: [find] });
  const requiring = (...required: string[]) => ({ name: "send", inputSchema: { type: "object", required } });
  serve({ tools: [find, requiring("a", "b")] });
  const first = await pending();
  serve({ tools: [requiring("b", "a"), find] });
  expect(await pending()).toEqual(first);
});

test("accepting every change one by one gives the files of a refresh, across variants and lists", async () => {
  const prompt = (description: string) => ({ name: "digest", description });
  const { serve, pending, accept, folder, refresh, root } = await pinned(
    { tools: [find, send], prompts: [prompt("A")], toolsets: { admin: { tools: [find] } } },
    { mcp: { ...serving("notes.json"), variants: { admin: { args: ["admin"] } } }, readme: [{}] },
  );
  serve({
    name: "renamed",
    tools: [send, said("wipe", "Wipes.")],
    prompts: [prompt("A")],
    resourceTemplates: [{ uriTemplate: "note://{id}", name: "note" }],
    toolsets: {
      admin: { tools: [said("wipe", "Wipes all.")], prompts: [prompt("B")], instructions: "Careful." },
    },
  });
  const all = await pending();
  expect(all.map(({ subject = "tool", tool: name }) => `${subject} ${name}`).sort()).toEqual([
    "capability resources",
    "instructions ",
    "prompt digest",
    "resourceTemplate note://{id}",
    "source ",
    "tool find",
    "tool wipe",
  ]);
  for (const [index, change] of all.toReversed().entries()) {
    const { sources } = await accept(change);
    expect(sources[0]!.pending.map(({ id }) => id)).toEqual(all.slice(0, -index - 1).map(({ id }) => id));
  }
  const accepted = [readFolder(folder), readFileSync(join(root, "README.md"), "utf8")];
  rmSync(folder, { recursive: true });
  await refresh();
  expect([readFolder(folder), readFileSync(join(root, "README.md"), "utf8")]).toEqual(accepted);
});

test("a new server can be pinned tool by tool, and a removed one is one change", async () => {
  const { write, root, pending, accept, refresh } = await pinned({ tools: [find] });
  write({
    ".mcp.json": { mcpServers: { mail: serving("mail.json") } },
    "mail.json": {
      name: "Unread name",
      tools: [find, send],
      instructions: "Unread instructions",
      capabilities: { experimental: { note: "Unread capability" } },
    },
  });
  const all = await pending();
  expect(all).toMatchObject([
    { subject: "source", id: expect.stringMatching(/^added/) },
    { subject: "instructions" },
    { tool: "find" },
    { tool: "send" },
    { subject: "capability", tool: "experimental" },
    { subject: "source", id: expect.stringMatching(/^removed/) },
  ]);
  await accept(all[2]!, all[5]!);
  const files = readFolder(join(root, "tool-schemas"));
  expect(Object.keys(files)).toEqual(["mail/find.json", "mail/tools.lock"]);
  expect(files["mail/tools.lock"]).not.toContain("Unread");
  expect(await pending()).toEqual([all[0], all[1], all[3], all[4]]);
  expect((await refresh()).sources).toMatchObject([{ files: { added: ["send.json"] } }]);
});

test.each([
  ["beside a file that is no JSON", { "schemas/find.json": { type: "object" }, "schemas/notes.json": "{" }],
  ["that holds a whole tool", { "schemas/find.json": said("find", "Mine.") }],
])("a file of the user's %s is never replaced", async (_name, own) => {
  const tools = [tool("find", { query: { type: "string" } })];
  const { root } = projectOf([{ import: "tools.json", out: "schemas" }], { "tools.json": tools, ...own });
  const { sources } = await acceptChanges({ config: join(root, configFile) });
  expect(sources).toMatchObject([{ pending: [], error: { code: "INVALID_SNAPSHOT" } }]);
});

test("neither a list that fails nor a damaged lock costs what was pinned", async () => {
  const script = { tools: [find], prompts: [{ name: "digest" }] };
  const { serve, pending, accept, stored, write } = await pinned(script);
  serve({ ...script, tools: [find, send], refuse: { "prompts/list": { code: -32603, message: "Down" } } });
  await accept(...(await pending()));
  expect(await stored()).toMatchObject({ tools: [find, send], server: { prompts: script.prompts } });

  write({ "tool-schemas/notes/tools.lock": "{" });
  expect((await accept()).sources).toMatchObject([{ pending: [], error: { code: "INVALID_SNAPSHOT" } }]);
});

test("a client needs a restart for what it does not take from a changed list", async () => {
  const { serve, pending, accept } = await pinned({ tools: [find] });
  serve({ tools: [said("find", "Finds more."), send] });
  const [changed, added] = await pending();
  expect((await accept(added!)).restart).toEqual([]);
  expect((await accept(changed!)).restart).toEqual(["Claude Code"]);
});

describe("what only the proxy saw", () => {
  const seen = (folder: string, ...tools: { name: string }[]) =>
    recordSeen(
      folder,
      tools.map((definition) => ({ name: definition.name, definition })),
    );

  test("fails no check, and once accepted outlasts every refresh but a forced one", async () => {
    const { folder, check, pending, accept, refresh, stored, serve } = await saved({
      tools: [find],
      instructions: "Ask.",
    });
    const forClient = said("find", "Finds notes, for this client.");
    seen(folder, send, forClient);
    expect(await check()).toMatchObject({
      ok: true,
      sources: [{ pending: [{ seenByProxy: true }, { seenByProxy: true }] }],
    });
    await accept(...(await pending()));
    expect(await check()).toMatchObject({ ok: true, sources: [{ pending: [] }] });

    serve({ tools: [find, said("list", "Lists.")], instructions: "Always ask." });
    expect(await pending()).toMatchObject([{ subject: "instructions" }, { tool: "list" }]);
    await refresh();
    const { tools, passes } = await stored();
    expect(tools).toEqual([find, said("list", "Lists."), send]);
    expect(passes).toEqual([
      { name: "default", tools: ["find", "list"], variants: [] },
      { name: "seen-by-proxy", tools: ["find", "send"], variants: [forClient] },
    ]);

    serve({ tools: [said("list", "Lists.")] });
    await refresh();
    expect((await stored()).tools.map(({ name }) => name)).toEqual(["list", "send"]);
    await refresh({ force: true });
    expect(await stored()).toMatchObject({ tools: [{ name: "list" }] });
  });

  test("is one change with what a capture shows, and is forgotten for a newer definition", async () => {
    const { folder, serve, pending, accept, refresh } = await saved({ tools: [find] });
    seen(folder, send, said("find", "Second."));
    serve({ tools: [said("find", "Third."), send] });
    const all = await pending();
    expect(all).toMatchObject([{ tool: "find" }, { tool: "send" }, { tool: "find", seenByProxy: true }]);
    await accept(all[0]!);
    expect(await pending()).toEqual([all[1]]);
    serve({ tools: [said("find", "Third."), said("send", "Newer.")] });
    await refresh();
    expect(await pending()).toEqual([]);
  });

  test("can be accepted while the server does not start for us, and for a lock in no config", async () => {
    const { folder, root, serve, accept, stored } = await pinned({ tools: [find] });
    seen(folder, send, said("wipe", "Wipes."));
    serve({ exit: 1 });
    const [listed] = (await accept()).sources;
    expect(listed).toMatchObject({
      error: { code: "SOURCE_FAILED" },
      pending: [{ tool: "send" }, { tool: "wipe" }],
    });
    await accept(listed!.pending[0]!);

    rmSync(join(root, configFile));
    const { sources } = await acceptChanges({ sources: [folder] });
    const ids = sources[0]!.pending.map(({ id }) => id);
    expect((await acceptChanges({ sources: [folder], ids })).restart).toEqual(["your client"]);
    expect(await stored()).toMatchObject({
      tools: [find, send, { name: "wipe" }],
      source: { kind: "mcp", entry: "notes" },
    });
  });
});
