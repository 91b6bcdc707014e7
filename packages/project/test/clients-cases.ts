import { resolve } from "node:path";
import { runCli } from "#test-support/cli";
import { tempFolder, writeFiles } from "#test-support/folders";
import { token, witnesses } from "./clients-support.ts";

type Case = {
  title: string;
  file: string;
  /** PROGRAM and ADDRESS stand for the witnesses. */
  text: string;
  files?: Record<string, unknown>;
  /** PROJECT and HOME stand for those folders. */
  args: string[];
  cwd?: string;
  env?: Record<string, string | undefined>;
  tools?: string[];
};

export const cases: Case[] = [
  {
    title: "Claude Code",
    file: ".mcp.json",
    text: `{ "mcpServers": {
      "local": { "type": "stdio", "command": "\${RUNTIME:-node}", "cwd": "sub",
        "args": ["PROGRAM", "\${REGION}", "$REGION", "\${UNSET}", "\${EMPTY:-full}", "\${CLAUDE_PLUGIN_ROOT}"],
        "env": { "API_TOKEN": "\${MY_TOKEN}" } },
      "remote": { "type": "http", "url": "\${UNSET:-ADDRESS}", "headersHelper": "node headers.js" },
      "off": { "command": "missing" }
    } }`,
    files: {
      ".claude/settings.json": { disabledMcpjsonServers: ["off"] },
      "headers.js": `console.log(JSON.stringify({ Authorization: "Bearer ${token}" }))`,
    },
    args: ["eu", "$REGION", "${UNSET}", "", "PROJECT"],
    env: { CLAUDE_PROJECT_DIR: "PROJECT", MY_TOKEN: token },
  },
  {
    title: "Claude Code",
    file: "~/.claude.json",
    text: `{ "numStartups": 7,
      "mcpServers": { "local": { "command": "shadowed" }, "off": { "command": "missing" },
        "remote": { "type": "http", "url": "ADDRESS", "headers": { "Authorization": "Bearer \${MY_TOKEN}" } } },
      "projects": {
        "/elsewhere": { "mcpServers": { "other": { "command": "missing" } } },
        "PROJECT": { "disabledMcpServers": ["off"],
          "mcpServers": { "local": { "command": "node", "args": ["PROGRAM"], "env": { "API_TOKEN": "${token}" } } } }
    } }`,
    args: [],
  },
  {
    title: "Claude Desktop",
    file: "~/Library/Application Support/Claude/claude_desktop_config.json",
    text: `\uFEFF{\r\n "globalShortcut": "", "mcpServers": {\r
      "local": { "command": "node", "args": ["PROGRAM", "\${REGION}"], "env": { "API_TOKEN": "${token}" } },\r
      "remote": { "url": "ADDRESS", "headers": { "Authorization": "Bearer ${token}" } }\r\n} }`,
    args: ["${REGION}"],
    env: { REGION: undefined, HOME: "HOME" },
  },
  {
    title: "Cursor",
    file: ".cursor/mcp.json",
    text: `{ "mcpServers": {
      "local": { "command": "node", "envFile": ".env", "env": { "MODE": "own" },
        "args": ["PROGRAM", "\${workspaceFolder}\${/}data", "\${userHome}", "\${env:REGION}\${env:UNSET}", "\${REGION}"] },
      "remote": { "url": "ADDRESS", "headers": { "Authorization": "Bearer \${env:MY_TOKEN}" } },
      "off": { "command": "missing", "disabled": true }
    } }`,
    files: { ".env": `# Keys\r\n  # and more\r\nexport API_TOKEN="${token}"\r\nMODE=file\r\nREGION=us\r\n` },
    args: ["PROJECT/data", "HOME", "eu", "${REGION}"],
    env: { MODE: "own", REGION: "us" },
  },
  {
    title: "VS Code",
    file: ".vscode/mcp.json",
    text: `{
      // The editor asks for these.
      "inputs": [
        { "type": "promptString", "id": "api-key", "password": true },
        { "type": "pickString", "id": "size", "options": ["s", "m"], "default": "m" },
      ],
      "servers": {
        "local": { "type": "stdio", "command": "node", "args": ["PROGRAM", "\${input:size}", "~/notes"],
          "cwd": "\${workspaceFolder}/sub", "envFile": "\${workspaceFolder}/.env",
          "env": { "API_TOKEN": "\${input:api-key}", "PORT": 8080, "REGION": null, "PATH": "/more" } },
        "remote": { "type": "http", "url": "ADDRESS", "headers": { "Authorization": "Bearer \${input:api-key}" } },
      },
    }`,
    files: { ".env": "MODE=file" },
    args: ["m", "HOME/notes"],
    cwd: "PROJECT/sub",
    env: { PORT: "8080", REGION: undefined, MODE: "file" },
  },
  {
    title: "Codex",
    file: ".codex/config.toml",
    text: `model = "gpt-5"

      [mcp_servers.local] # Mine
      command = "node"
      args = [
        'PROGRAM',
        "\${REGION}",
      ]
      cwd = "sub"
      env_vars = ["API_TOKEN", { name = "EMPTY", source = "local" }]
      enabled_tools = ["read", "write"]
      disabled_tools = ["write"]
      startup_timeout_sec = 20

      [mcp_servers.local.env]
      MODE = "own"

      [mcp_servers."remote"]
      url = "ADDRESS"
      bearer_token_env_var = "MY_TOKEN"
      env_http_headers = { "X-Region" = "REGION", "X-Unset" = "UNSET" }

      [mcp_servers.off]
      command = "missing"
      enabled = false`,
    files: { "~/.codex/.env": `API_TOKEN=${token}` },
    args: ["${REGION}"],
    cwd: "PROJECT/sub",
    env: { MODE: "own", EMPTY: "", REGION: undefined, MY_TOKEN: undefined },
    tools: ["read"],
  },
  {
    title: "Gemini CLI",
    file: ".gemini/settings.json",
    text: `{ "ui": { "theme": "GitHub" }, "mcp": { "excluded": ["off"] }, "mcpServers": {
      "local": { "command": "node", "args": ["PROGRAM", "$REGION", "\${MODE}", "$UNSET", "\${EMPTY:-full}"], "cwd": "./sub",
        "env": { "API_TOKEN": "$MY_TOKEN", "GONE": "$UNSET" }, "timeout": 30000, "includeTools": ["read"] },
      "remote": { "httpUrl": "ADDRESS", "headers": { "Authorization": "Bearer $MY_TOKEN" } },
      "off": { "command": "missing" }
    } }`,
    files: { ".env": "MODE=file\nREGION=us" },
    args: ["eu", "file", "$UNSET", "full"],
    cwd: "PROJECT/sub",
    env: { GONE: "", MODE: "file", REGION: "eu", MY_TOKEN: undefined },
    tools: ["read"],
  },
  {
    title: "OpenCode",
    file: "opencode.jsonc",
    text: `{ "$schema": "https://opencode.ai/config.json", "mcp": {
      "local": { "type": "local", "command": ["node", "PROGRAM", "{env:REGION}{env:UNSET}", "\${REGION}"], "cwd": "sub",
        "environment": { "API_TOKEN": "{file:~/token}" }, "enabled": true },
      "remote": { "type": "remote", "url": "ADDRESS", "oauth": false, "headers": { "Authorization": "Bearer {env:MY_TOKEN}" } },
      /* The team's */ "off": { "enabled": false },
    } }`,
    files: { "~/token": `${token}\n` },
    args: ["eu", "${REGION}"],
    cwd: "PROJECT/sub",
  },
  {
    title: "Windsurf",
    file: "~/.codeium/windsurf/mcp_config.json",
    text: `{ "mcpServers": {
      "local": { "command": "node", "args": ["PROGRAM", "\${env:REGION}"], "env": { "API_TOKEN": "\${file:~/token}" },
        "disabled": false, "disabledTools": ["write"] },
      "remote": { "serverUrl": "ADDRESS", "headers": { "Authorization": "Bearer \${env:MY_TOKEN}" } },
      "off": { "command": "missing", "disabled": true }
    } }`,
    files: { "~/token": `${token}\n` },
    args: ["eu"],
    tools: ["read"],
  },
  {
    title: "Zed",
    file: ".zed/settings.json",
    text: `// Project settings
    { "tab_size": 2, "context_servers": {
      "local": { "command": { "path": "node", "args": ["PROGRAM", "\${REGION}"], "env": { "API_TOKEN": "${token}" } } },
      "remote": { "url": "ADDRESS", "headers": { "Authorization": "Bearer ${token}" }, },
      "off": { "command": "missing", "enabled": false },
      "extension": { "settings": {} },
    } }`,
    args: ["${REGION}"],
  },
  {
    title: "OpenCode",
    file: "opencode.json",
    text: `{ "mcp": { "timeout": { "startup": 9000 },
      "local": { "type": "local", "command": ["node", "PROGRAM"], "environment": { "API_TOKEN": "{env:MY_TOKEN}" } },
      "servers": {
        "remote": { "type": "remote", "url": "ADDRESS", "headers": { "Authorization": "Bearer {env:MY_TOKEN}" } },
        "off": { "type": "local", "command": ["missing"], "disabled": true } }
    } }`,
    args: [],
  },
  {
    title: "Cursor",
    file: "~/.cursor/mcp.json",
    text: `{ "mcpServers": {
      "local": { "command": "node PROGRAM \\"two words\\" --quiet", "env": { "API_TOKEN": "\${env:MY_TOKEN}" } },
      "remote": { "type": "sse", "url": "ADDRESS", "headers": { "Authorization": "Bearer \${env:MY_TOKEN}" } }
    } }`,
    args: ["two words", "--quiet"],
  },
];

/** Writes a case's files, and gives what it takes to run the command among them. */
export async function setUp(each: Case, respell = (text: string) => text) {
  const { program, url, started, heard } = await witnesses();
  const [cwd, HOME] = [tempFolder({ "sub/.keep": "" }), tempFolder()];
  const fill = (text: string) =>
    text.replace(
      /\b(?:PROGRAM|ADDRESS|PROJECT|HOME)\b/g,
      (word) => ({ PROGRAM: program, ADDRESS: url, PROJECT: cwd, HOME })[word]!,
    );
  for (const [path, content] of Object.entries({ [each.file]: respell(fill(each.text)), ...each.files }))
    writeFiles(path.startsWith("~/") ? HOME : cwd, { [path.replace("~/", "")]: content });
  const env = { HOME, REGION: "eu", EMPTY: "", MY_TOKEN: token, CAPTURE_SCHEMAS_INPUT_API_KEY: token };
  const file = resolve(cwd, each.file.replace("~", HOME));
  return { cwd, env, file, fill, started, heard, run: (...args: string[]) => runCli(args, { cwd, env }) };
}
