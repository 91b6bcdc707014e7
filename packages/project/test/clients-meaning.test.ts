import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { readFolder, tempFolder } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { serving, token, witnesses } from "./clients-support.ts";
import { configFile, find } from "./support.ts";

/** Refreshes a project whose first file is the client's. The project is also the place of the user's home. */
async function pin(files: Record<string, unknown>, env: Record<string, string> = {}) {
  const cwd = tempFolder({ [configFile]: { sources: [{ client: Object.keys(files)[0] }] }, ...files });
  const result = await runCli([], { cwd, env });
  const pinned = Object.entries(readFolder(cwd)).filter(([path]) => path.startsWith("tool-schemas/"));
  return { ...result, cwd, pinned: Object.fromEntries(pinned) };
}

test("a remote server gets no credential that Claude Code withholds", async () => {
  const { url, heard } = await witnesses();
  const headers = { "X-Own": "a${ANTHROPIC_API_KEY}${NPM_TOKEN:-b}", "X-Other": "${GITHUB_TOKEN}" };
  const { stderr } = await pin(
    { ".mcp.json": { mcpServers: { a: { type: "http", url, headers } } } },
    { ANTHROPIC_API_KEY: token, NPM_TOKEN: token, GITHUB_TOKEN: "for-the-server" },
  );
  expect(heard).toMatchObject({ "x-own": "a", "x-other": "for-the-server" });
  expect(stderr).toMatch(/ANTHROPIC_API_KEY, which Claude Code sends to no server/);
});

const everyKey = { disabled: true, enabled: false, includeTools: [], disabledTools: ["find_books"] };

test.each([
  [".mcp.json", { mcpServers: { a: { ...serving(), ...everyKey } } }],
  [".gemini/settings.json", { mcpServers: { a: { ...serving(), ...everyKey, includeTools: undefined } } }],
  [".vscode/mcp.json", { servers: { a: { ...serving(), ...everyKey } } }],
  [
    ".codex/config.toml",
    `[mcp_servers.a]\ncommand = "node"\nargs = ${JSON.stringify(serving().args)}\ndisabled = true\nincludeTools = []`,
  ],
])("another client's keys hide nothing in %s", async (file, content) => {
  expect((await pin({ [file]: content })).pinned).toHaveProperty(["tool-schemas/a/find-books.json"]);
});

const helper = `const { CLAUDE_CODE_MCP_SERVER_NAME: name, CLAUDE_CODE_MCP_SERVER_URL: url, MY_TOKEN = "none" } = process.env;
  console.log(JSON.stringify({ "x-name": name, "x-url": url, "x-token": MY_TOKEN }));`;

test("a plugin's headers helper learns of its server, and gets no secrets", async () => {
  const { url, heard } = await witnesses();
  const a = { type: "http", url, headersHelper: "node ${CLAUDE_PLUGIN_ROOT}/helper.js" };
  await pin({ "plugin/.mcp.json": { a }, "plugin/helper.js": helper }, { MY_TOKEN: token });
  expect(heard).toMatchObject({ "x-name": "a", "x-url": url, "x-token": "none" });
});

test("Codex's headers helper runs, and gets no secrets", async () => {
  const { url, heard } = await witnesses();
  const toml = `[mcp_servers.a]\nurl = "${url}"\nhttp_headers_helper = "node helper.js"`;
  await pin({ ".codex/config.toml": toml, "helper.js": helper }, { MY_TOKEN: token });
  expect(heard["x-token"]).toBe("none");
});

test("a plugin's variables are filled in, or named", async () => {
  const { program, started } = await witnesses();
  const args = [
    program,
    "${CLAUDE_PROJECT_DIR}",
    "${CLAUDE_PLUGIN_DATA}",
    "${user_config.size}",
    "${user_config.desk}",
  ];
  const files = {
    "plugin/.mcp.json": { mcpServers: { a: { command: "node", args } } },
    "plugin/.claude-plugin/plugin.json": { name: "shed", userConfig: { size: { default: 3 }, desk: {} } },
  };
  expect((await pin(files)).stderr).toMatch(/user_config\.desk[^]*CLAUDE_PLUGIN_OPTION_DESK/);
  const HOME = tempFolder();
  const { cwd } = await pin(files, { HOME, CLAUDE_PLUGIN_OPTION_DESK: "front" });
  const data = join(HOME, ".claude/plugins/data/shed-inline");
  expect(started()).toMatchObject({
    args: [cwd, data, "3", "front"],
    env: { CLAUDE_PLUGIN_ROOT: join(cwd, "plugin"), CLAUDE_PLUGIN_DATA: data },
  });
});

test("a server that is switched off in the user's own settings is skipped, and keeps its pin", async () => {
  const { cwd } = await pin({ ".mcp.json": { mcpServers: { a: serving() } } });
  const HOME = tempFolder({ ".claude.json": { projects: { [cwd]: { disabledMcpServers: ["a"] } } } });
  expect((await runCli([], { cwd, env: { HOME } })).stderr).toContain("Skipped 1 server: a.");
  expect(readFileSync(join(cwd, "tool-schemas/a/tools.lock"), "utf8")).toContain("find_books");
});

test.each([
  [".gemini/settings.json", "$DESK", { ".env": `DESK=${token}\nSHELF=fiction` }, "$SHELF"],
  ["opencode.json", "{file:desk.txt}", { "desk.txt": `${token}\n`, shelf: "fiction" }, "{file:shelf}"],
])("a secret that %s reads from a file reaches no lock and no message", async (file, secret, files, word) => {
  const entry = (script: object) => {
    const { command, args } = serving(script);
    return file === "opencode.json" ? { type: "local", command: [command, ...args] } : { command, args };
  };
  const servers = {
    a: entry({ tools: [find(), tool("shelve", {}, { description: `Shelves ${word} as ${secret}.` })] }),
    b: entry({ stderr: `Refused ${secret}`, exit: 1 }),
  };
  const { pinned, stdout, stderr } = await pin({
    [file]: file === "opencode.json" ? { mcp: servers } : { mcpServers: servers },
    ...files,
  });
  expect(pinned["tool-schemas/a/tools.lock"]).toContain("Shelves fiction as <redacted>.");
  expect(stderr).toContain("Refused <redacted>");
  expect(JSON.stringify([pinned, stdout, stderr])).not.toContain(token);
});
