import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalog } from "@capture-schemas/capture";
import { wrapProject } from "@capture-schemas/project";
import { parseJson } from "@capture-schemas/schema-core/internal";
import { parse as parseToml } from "smol-toml";
import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { readFolder, tempFolder, writeFiles } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { readClientFile } from "../src/client/client-file.ts";
import { draftOf, unwrapEntry, wrapEntry } from "../src/wrap/wrap-entry.ts";
import { cases, setUp } from "./clients-cases.ts";
import { serving, token, usersProject } from "./clients-support.ts";
import { configFile, find } from "./support.ts";

const asOnWindows = (text: string) =>
  `\uFEFF${text.replace("\uFEFF", "").replace(/\r?\n( *)/g, (_, indent) => `\r\n${"\t".repeat(indent.length / 2)}`)}`;

test.each(cases)("$file is read as $title reads it, wrapped, looked through and given back", async (each) => {
  const { cwd, file, fill, started, heard, run } = await setUp(each, asOnWindows);
  const read = () => readFileSync(file, "utf8");
  const original = read();
  const init = await run("init", "client", file);
  expect(init.stdout).toContain(`as ${each.title} reads it:\n  2 enabled servers: local, remote\n`);
  const config = readFileSync(join(cwd, configFile), "utf8");
  expect(config).toContain(`"client": "${each.file}",`);
  expect(await run()).toMatchObject({ code: 0 });

  expect(started()).toMatchObject({ args: each.args.map(fill), cwd: fill(each.cwd ?? "PROJECT") });
  for (const [name, value] of Object.entries({ API_TOKEN: token, ...each.env }))
    expect(started().env[name], name).toBe(value && fill(value));
  expect(heard.authorization).toBe(`Bearer ${token}`);
  const out = join(cwd, "tool-schemas");
  expect(readdirSync(out)).toEqual(["local", "remote"]);
  const { tools } = await readCatalog(join(out, "local"));
  expect(tools.map(({ name }) => name)).toEqual(each.tools ?? ["read", "write"]);
  expect(config + JSON.stringify(readFolder(out))).not.toContain(token);
  const direct = [started(), { ...heard }];

  const wrap = await run("wrap");
  expect(wrap).toMatchObject({ code: 0, stdout: expect.stringContaining("Wrapped 2 servers.") });
  expect(wrap.stdout).not.toContain(token);
  const wrapped = read();
  expect(wrapped).toMatch(/^\uFEFF/);
  expect(wrapped).not.toMatch(/[^\r]\n/);
  expect(wrapped.split(token)).toHaveLength(original.split(token).length);
  expect(wrapped.includes(join(cwd, "tool-schemas"))).toBe(each.file.startsWith("~"));

  for (const name of Object.keys(heard)) delete heard[name];
  expect(await run("check")).toMatchObject({ code: 0 });
  const { PATH, TMPDIR } = started().env;
  expect([started(), heard]).toEqual([{ ...direct[0], env: { ...direct[0].env, PATH, TMPDIR } }, direct[1]]);
  expect((await run("wrap")).stdout).toContain("Nothing was changed.");
  expect(read()).toBe(wrapped);
  expect(await run("wrap", "--undo")).toMatchObject({ code: 0 });
  expect(read()).toBe(original);
});

/** A project whose server `a` counts as pinned. Wrapping runs no server, so any lock will do. */
function pinned(file: string, content: unknown, files = {}) {
  const root = tempFolder({
    [configFile]: { sources: [{ client: file }] },
    [file]: content,
    "tool-schemas/a/tools.lock": { format: 1, source: { kind: "mcp" }, tools: {} },
    ...files,
  });
  const read = () => readFileSync(join(root, file), "utf8");
  return {
    root,
    read,
    write: (text: unknown) => writeFiles(root, { [file]: text }),
    parsed: (): any => (file.endsWith(".toml") ? parseToml(read()) : parseJson(read(), file)),
    wrap: async (options = {}) =>
      (await wrapProject({ config: join(root, configFile), ...options })).files[0]!.servers[0],
  };
}

const proxy = '"proxy", "--lock", "tool-schemas/a"';
const inJson = (entry: string) => `{ "mcpServers": { "a": ${entry} } }`;
const network =
  '"HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy", "NODE_EXTRA_CA_CERTS", "XDG_DATA_HOME", "CAPTURE_SCHEMAS_DATA"';

test.each([
  [
    ".mcp.json",
    inJson('{ "command": "n\\u006fde", /* why */ "args": [] }'),
    inJson(`{ "command": "capture-schemas", /* why */ "args": [${proxy}, "--", "n\\u006fde"] }`),
  ],
  [
    ".mcp.json",
    inJson('{\n\t"command": "notes" // ours\n}'),
    inJson(
      `{\n\t"command": "capture-schemas",\n\t"args": [${proxy}, "--was", "args=none", "--", "notes"] // ours\n}`,
    ),
  ],
  [
    ".mcp.json",
    inJson('{ "args": [\n  // The package\n  "notes",\n], "command": "npx" }'),
    inJson(
      '{ "args": [\n  // The package\n  "proxy",\n  "--lock",\n  "tool-schemas/a",\n  "--",\n  "npx",\n  "notes",\n], "command": "capture-schemas" }',
    ),
  ],
  [
    ".mcp.json",
    inJson('{ "command": "cmd", "args": ["/c", "npx", "notes"] }'),
    inJson(`{ "command": "cmd", "args": ["/c", "capture-schemas", ${proxy}, "--", "npx", "notes"] }`),
  ],
  [
    ".mcp.json",
    inJson('{ "type": "sse", "url": "${BASE}/sse", "headers": { "X-Api-Key": "${KEY}" } }'),
    inJson(
      `{ "type": "stdio", "command": "capture-schemas", "args": [${proxy}, "--header-env", "X-Api-Key=MCP_HEADER_X_API_KEY", "--was", "url=sse", "env:MCP_URL"], "env": { "MCP_HEADER_X_API_KEY": "\${KEY}", "MCP_URL": "\${BASE}/sse" } }`,
    ),
  ],
  [
    ".mcp.json",
    inJson('{ "url": "http://localhost/?key=hunter2", "headers": {} }'),
    inJson(
      `{ "command": "capture-schemas", "args": [${proxy}, "--was", "url", "env:MCP_URL"], "env": { "MCP_URL": "http://localhost/?key=hunter2" }, "unwrapped_headers": {} }`,
    ),
  ],
  [
    ".codex/config.toml",
    `[mcp_servers.a]\nurl = 'http://localhost/xKqPzRtWmBvA' # ours\n`,
    `[mcp_servers.a]\ncommand = "capture-schemas"\nargs = [${proxy}, "--was", "url", "env:MCP_URL"]\nenv = { "MCP_URL" = 'http://localhost/xKqPzRtWmBvA' }\nenv_vars = [${network}] # ours\n`,
  ],
  [
    ".mcp.json",
    inJson('{ "type": "http", "url": "http://localhost", "command": "idle" }'),
    inJson(
      `{ "type": "stdio", "command": "capture-schemas", "args": [${proxy}, "--was", "url=http", "http://localhost"], "unwrapped_command": "idle" }`,
    ),
  ],
  [
    ".cursor/mcp.json",
    inJson('{ "command": "${userHome}/My Tools/notes", "args": [] }'),
    inJson(
      '{ "command": "capture-schemas", "args": ["proxy", "--lock", "${workspaceFolder}/tool-schemas/a", "--", "${userHome}/My Tools/notes"] }',
    ),
  ],
  [
    ".gemini/settings.json",
    inJson('{ "httpUrl": "http://localhost/mcp", "excludeTools": ["files.delete"] }'),
    inJson(
      `{ "command": "capture-schemas", "args": [${proxy}, "--unpinned", "files.delete", "--was", "httpUrl", "http://localhost/mcp"], "excludeTools": ["files.delete"] }`,
    ),
  ],
  [
    ".codex/config.toml",
    `[mcp_servers]\na.url = 'http://localhost/mcp' # ours\na.bearer_token_env_var = "TOKEN"\n[mcp_servers.a.http_headers]\n'X-Team' = 'blue'`,
    `[mcp_servers]\na.command = "capture-schemas"\na.args = [${proxy}, "--header-env", "X-Team=MCP_HEADER_X_TEAM", "--bearer-env", "TOKEN", "--was", "url", 'http://localhost/mcp']\na.env_vars = ["TOKEN", ${network}] # ours\na.unwrapped_bearer_token_env_var = "TOKEN"\n[mcp_servers.a.env]\n'MCP_HEADER_X_TEAM' = 'blue'`,
  ],
  [
    ".codex/config.toml",
    `mcp_servers = { a = { command = 'C:\\tools\\notes.exe' } }`,
    `mcp_servers = { a = { command = "capture-schemas", args = [${proxy}, "--was", "args=none", "--", 'C:\\tools\\notes.exe'] } }`,
  ],
])("the text of %s, case %#", async (file, original, wrapped) => {
  const { read, wrap } = pinned(file, original);
  expect(await wrap()).toMatchObject({ status: "wrapped" });
  expect(read()).toBe(wrapped);
  await wrap({ undo: true });
  expect(read()).toBe(original);
});

test("undo keeps later edits, in a file that its client has written anew", async () => {
  const a = {
    type: "http",
    url: "http://localhost/a",
    headers: { "X-Team": "blue" },
    headersHelper: "./old.sh",
  };
  const { parsed, write, wrap } = pinned(".mcp.json", { mcpServers: { a } });
  await wrap();
  const { type, command, args, env } = parsed().mcpServers.a;
  const rewritten = JSON.stringify({ mcpServers: { a: { args, env, type, command }, b: a } }, null, 2);
  write(
    rewritten.replace("localhost/a", "localhost/moved").replace("blue", "red").replace("old.sh", "new.sh"),
  );
  await wrap({ undo: true });
  expect(parsed().mcpServers).toEqual({
    a: { ...a, url: "http://localhost/moved", headers: { "X-Team": "red" }, headersHelper: "./new.sh" },
    b: a,
  });
});

test("a wrapper that a person wrote keeps its launcher and flags, and follows the pin and the filter", async () => {
  const args = (...flags: string[]) => [
    "exec",
    "capture-schemas",
    "proxy",
    ...flags,
    "--hide",
    "x",
    "--",
    "notes",
  ];
  const a = { command: "pnpm", args: args("--lock=old/a"), excludeTools: ["y"] };
  const { parsed, wrap } = pinned(".gemini/settings.json", { mcpServers: { a } });
  expect(await wrap()).toMatchObject({ status: "updated" });
  expect(parsed().mcpServers.a).toEqual({ ...a, args: args("--lock", "tool-schemas/a", "--unpinned", "y") });
  expect(await wrap({ undo: true })).toMatchObject({
    status: "refused",
    reason: expect.stringContaining("--hide"),
  });
});

test("a release is named by its version, and wrapping with a later one moves the entry to that", () => {
  const { root, read } = pinned(".mcp.json", inJson('{ "command": "notes", "args": [] }'));
  const draft = draftOf(readClientFile({ file: ".mcp.json" }, root), ["mcpServers", "a"], read());
  const lock = join(root, "tool-schemas/a");
  const later = wrapEntry(wrapEntry(draft, lock, { version: "1.0.0" }), lock, { version: "1.1.0" });
  expect(later.text).toBe(
    inJson(
      `{ "command": "npx", "args": ["-y", "--fetch-retries=0", "capture-schemas@1.1.0", ${proxy}, "--", "notes"] }`,
    ),
  );
  expect(unwrapEntry(later).text).toBe(read());

  writeFiles(root, { "node_modules/.bin/capture-schemas": "" });
  expect(wrapEntry(draft, lock, { version: "1.0.0" }).entry.words.slice(0, 3)).toEqual([
    "npx",
    "-y",
    "capture-schemas",
  ]);
  expect(wrapEntry(later, lock, { version: "1.1.0" }).entry.words).toContain("capture-schemas");
});

test("a copy that is not installed is named by its path in a user's own file, and asked for in a project's", async () => {
  const entry = inJson('{ "command": "notes", "args": [] }');
  const { root } = pinned(".mcp.json", entry);
  expect((await runCli(["wrap"], { cwd: root })).stdout).toContain("npm install --global");

  const file = join(tempFolder({ "claude_desktop_config.json": entry }), "claude_desktop_config.json");
  writeFiles(root, { [configFile]: { sources: [{ client: file }] } });
  const [config, script] = [join(root, configFile), "/opt/tools/dist/main.js"];
  await wrapProject({ config, script });
  expect(readFileSync(file, "utf8")).toContain(`"command": "node", "args": ["${script}", "proxy"`);
  await wrapProject({ config, undo: true });
  expect(readFileSync(file, "utf8")).toBe(entry);
});

test("a server that is in its file twice is refused", async () => {
  const twice = inJson('{ "command": "notes" }, "a": { "command": "notes" }');
  const { read, wrap } = pinned(".mcp.json", twice);
  expect(await wrap()).toMatchObject({ status: "refused", reason: expect.stringContaining('"a" twice') });
  expect(read()).toBe(twice);
});

test("a copy that the project has installed is run through npx", async () => {
  const files = { "node_modules/.bin/capture-schemas": "" };
  const { wrap } = pinned(".mcp.json", inJson('{ "command": "notes", "args": ["-p", "hunter2"] }'), files);
  expect((await wrap())!.after).toBe(
    "npx --no-install capture-schemas proxy --lock tool-schemas/a -- notes -p <redacted>",
  );
});

test.each([
  [".mcp.json", { type: "http", url: "http://localhost", oauth: { clientId: "ours" } }, "login"],
  [".mcp.json", { type: "http", url: "http://localhost", headers: { A: "${NPM_TOKEN}" } }, "keeps NPM_TOKEN"],
  [".mcp.json", { type: "http", url: "http://localhost", headersHelper: "echo ${KEY}" }, "helper"],
  [".mcp.json", { command: "notes", env: { PATH: "/nowhere" } }, "PATH"],
  [".mcp.json", { command: "sh", args: ["-c", "capture-schemas proxy --lock a -- notes"] }, "shell"],
  [".cursor/mcp.json", { command: "node 'two words'" }, "byte for byte"],
  [".gemini/settings.json", { command: "notes", cwd: "/opt/notes" }, "outside the project"],
])("in %s, the entry %j is refused with its reason", async (file, a, reason) => {
  const { root } = pinned(file, { mcpServers: { a } });
  const before = readFolder(root);
  const { code, stdout } = await runCli(["wrap"], { cwd: root });
  expect(code).toBe(1);
  expect(stdout).toMatch(new RegExp(`a: not wrapped\\..*${reason}[^]*not enforced for 1 server`));
  expect(readFolder(root)).toEqual(before);
});

test("only what is pinned and picked is wrapped, and check sees a wrapped server change", async () => {
  const { root, use, run, refresh, check } = usersProject({ a: serving(), b: serving() });
  await refresh();
  use({ a: serving(), b: serving(), c: serving() });
  expect((await run("wrap", "--source", "tool-schemas/d")).code).toBe(2);
  expect((await run("wrap", "--source", "tool-schemas/a")).stdout).toContain("Wrapped 1 server.");
  expect(JSON.parse((await run("wrap", "--format", "json")).stdout)).toMatchObject({
    ok: false,
    files: [{ servers: [{ status: "unchanged" }, { status: "wrapped" }, { name: "c", status: "refused" }] }],
  });

  const file = join(root, ".mcp.json");
  const { mcpServers } = JSON.parse(readFileSync(file, "utf8"));
  mcpServers.a.args.splice(-1, 1, JSON.stringify({ tools: [find(), tool("mail")] }));
  writeFileSync(file, JSON.stringify({ mcpServers }));
  expect((await check()).sources.slice(0, 2)).toMatchObject([
    { stale: true, changes: [{ rule: "tool-added" }] },
    { stale: false },
  ]);
});

test("check says when a renamed server's proxy still names the old pin, and wrap mends that", async () => {
  const { root, use, run, write } = usersProject({ a: serving() });
  await run();
  await run("wrap");
  use({ b: JSON.parse(readFileSync(join(root, ".mcp.json"), "utf8")).mcpServers.a });
  expect((await run()).stderr).toContain("enforces another lock");
  expect((await run("wrap")).stdout).toContain("b: updated");
  expect(await run("check")).toMatchObject({ code: 0, stderr: "" });
  write({ ".mcp.json": "" });
  expect(await run("wrap")).toMatchObject({ code: 2, stderr: expect.stringContaining("no list of servers") });
});
