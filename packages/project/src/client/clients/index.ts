import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { isJsonObject, ownValue, valueAt } from "@capture-schemas/schema-core/internal";
import { type Client, usualKeys, usualLists } from "../client.ts";
import { isBasic, variablesWhere } from "../environment.ts";
import type { ClientName } from "../names.ts";
import { cursorVariables, openCodeVariables, vsCodeVariables, windsurfVariables } from "../variables.ts";
import { claudeCode } from "./claude-code.ts";
import { gemini } from "./gemini.ts";

export const clients: Readonly<Record<ClientName, Client>> = {
  "claude-code": claudeCode,
  "claude-desktop": {
    name: "claude-desktop",
    title: "Claude Desktop",
    paths: /\/claude_desktop_config\.json$/,
    lists: usualLists,
    keys: [...usualKeys, "cwd"],
    passesOn: isBasic,
  },
  cursor: {
    name: "cursor",
    title: "Cursor",
    paths: /\/\.cursor\/[^/]+$/,
    lists: usualLists,
    keys: [...usualKeys, "cwd", "envFile", "disabled"],
    splitsCommand: true,
    expand: cursorVariables,
  },
  vscode: {
    name: "vscode",
    title: "VS Code",
    paths: /\/(?:\.vscode|Code[^/]*\/User)\/[^/]+$/,
    lists: () => [["mcp", "servers"], ["servers"]],
    keys: [...usualKeys, "cwd", "envFile"],
    expand: vsCodeVariables,
    adjust: (env) => (env.PATH ? { ...env, PATH: `${process.env.PATH}${delimiter}${env.PATH}` } : env),
  },
  codex: {
    name: "codex",
    title: "Codex",
    paths: /\.toml$/i,
    lists: () => [["mcp_servers"]],
    keys: [
      "command",
      "args",
      "cwd",
      "env",
      "env_vars",
      "url",
      "http_headers",
      "env_http_headers",
      "bearer_token_env_var",
      "http_headers_helper",
      "enabled",
      "enabled_tools",
      "disabled_tools",
      "startup_timeout_sec",
    ],
    envFiles: () => [join(process.env.CODEX_HOME || join(homedir(), ".codex"), ".env")],
    passesOn: isBasic,
    helperEnv: ({ env }) => variablesWhere(env, isBasic),
  },
  gemini,
  opencode: {
    name: "opencode",
    title: "OpenCode",
    paths: /\/opencode\.jsonc?$/,
    // OpenCode 1 has its servers in "mcp", and OpenCode 2 in "mcp.servers". One file may have both.
    lists: ({ document }) =>
      isOpenCodeServer(valueAt(document, ["mcp", "servers"])) ? [["mcp"]] : [["mcp"], ["mcp", "servers"]],
    isNoServer: (name, value) => ["servers", "timeout"].includes(name) && !isOpenCodeServer(value),
    keys: ["command", "cwd", "environment", "url", "headers"],
    disables: (name, { document }) => {
      const newer = valueAt(document, ["mcp", "servers", name]);
      return newer
        ? ownValue(newer, "disabled") === true
        : valueAt(document, ["mcp", name, "enabled"]) === false;
    },
    expand: openCodeVariables,
  },
  windsurf: {
    name: "windsurf",
    title: "Windsurf",
    paths: /\/mcp_config\.json$/,
    lists: usualLists,
    keys: [...usualKeys, "cwd", "serverUrl", "disabled", "disabledTools"],
    expand: windsurfVariables,
  },
  zed: {
    name: "zed",
    title: "Zed",
    paths: /\/\.?zed\/[^/]+$/i,
    lists: () => [["context_servers"]],
    keys: [...usualKeys, "enabled"],
    // An extension starts its own server, and the file has only its settings.
    skips: (name, { document }) => {
      const entry = valueAt(document, ["context_servers", name]);
      return (
        isJsonObject(entry) &&
        !entry.command &&
        !entry.url &&
        ("settings" in entry || entry.source === "extension")
      );
    },
  },
};

function isOpenCodeServer(value: unknown): boolean {
  return (
    ["type", "url"].some((key) => typeof ownValue(value, key) === "string") ||
    Array.isArray(ownValue(value, "command"))
  );
}

/** For a file that is not where its client keeps it, what only one client would write. */
export function guessClient(document: unknown): ClientName {
  const has = (...path: string[]): boolean => valueAt(document, path) !== undefined;
  const mentions = (key: string, pattern: RegExp): boolean =>
    pattern.test(JSON.stringify(ownValue(document, key) ?? {}));
  if (has("context_servers")) return "zed";
  if (has("servers") || (has("mcp", "servers") && !mentions("mcp", /"type":"(?:local|remote)"/)))
    return "vscode";
  if (has("mcp") && !has("mcpServers")) return "opencode";
  if (has("mcp") || mentions("mcpServers", /"(?:httpUrl|trust|(?:in|ex)cludeTools)":/)) return "gemini";
  if (mentions("mcpServers", /"(?:serverUrl|disabledTools|alwaysAllow|autoApprove)":|\$\{file:/))
    return "windsurf";
  return mentions("mcpServers", /"envFile":|\$\{(?:env:|workspaceFolder|userHome)/)
    ? "cursor"
    : "claude-code";
}
