import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isJsonObject, valueAt } from "@capture-schemas/schema-core/internal";
import { type Client, type Expand, type Setting, usualKeys } from "../client.ts";
import { isNoSecret, variablesWhere } from "../environment.ts";
import { isListed, isPersonal, optionalSettings } from "../files.ts";
import { unset } from "../variables.ts";
import { pluginFolders, pluginValue } from "./claude-plugin.ts";

/** The credentials of Claude Code itself, of clouds, of CI and of package registries. */
const ownCredential = new RegExp(
  `^(?:INPUT_)?(?:${[
    "ANTHROPIC_\\w*(?:API_KEY|TOKEN|HEADERS)",
    "CLAUDE_CODE_(?:OAUTH_\\w*TOKEN|CLIENT_KEY\\w*)",
    "AWS_(?:SECRET_ACCESS_KEY|\\w*TOKEN\\w*)",
    "AZURE_(?:PASSWORD|CLIENT_(?:SECRET|CERTIFICATE_\\w+))",
    "GOOGLE_(?:APPLICATION_CREDENTIALS|OAUTH_ACCESS_TOKEN)",
    "ACTIONS_(?:ID_TOKEN_\\w+|RUNTIME_TOKEN)",
    "(?:NPM|NODE_AUTH|PYPI|CARGO_REGISTRY|UV_PUBLISH|VAULT|CLOUDSDK_AUTH_ACCESS)_TOKEN",
    "OTEL_\\w+_HEADERS|(?:ALL|HTTPS?)_PROXY|PIP_\\w*INDEX_URL|TWINE_PASSWORD|MCP_CLIENT_SECRET|SSH_SIGNING_KEY",
  ].join("|")})$`,
  "i",
);

const reference = /\$\{([\w.]+)(?::-([^}]*))?\}/g;

/** The first variable in a remote server's address or header that Claude Code would leave empty. */
export function withheldIn(text: string): string | undefined {
  return [...text.matchAll(reference)].map(([, name = ""]) => name).find((name) => ownCredential.test(name));
}

/** Unlike a shell, Claude Code keeps a value that is empty. */
const expand: Expand = (text, scope, field) =>
  text.replace(reference, (whole, name: string, fallback: string | undefined) => {
    if (field === "remote" && ownCredential.test(name)) {
      scope.warn(
        `${scope.file} refers to ${name}, which Claude Code sends to no server, so it is left empty.`,
      );
      return "";
    }
    return pluginValue(name, scope) ?? scope.read(name) ?? fallback ?? unset(name, scope, whole);
  });

/** A status line or a hook has a command too, and says so in its type. */
function isServer(value: unknown): boolean {
  return (
    valueAt(value, ["type"]) !== "command" &&
    typeof (valueAt(value, ["command"]) ?? valueAt(value, ["url"])) === "string"
  );
}

/** A plugin's file may be the list itself. */
function isBareList(document: unknown): boolean {
  return (
    isJsonObject(document) &&
    !document.mcpServers &&
    !document.projects &&
    Object.values(document).some(isServer)
  );
}

function isSwitchedOff(name: string, document: unknown, workspace: string): boolean {
  return isListed(document, ["projects", workspace, "disabledMcpServers"], name);
}

function isProjectFile({ file, workspace }: Setting): boolean {
  return resolve(file) === join(workspace, ".mcp.json");
}

function isRejected(name: string, { workspace }: Setting, settings: string): boolean {
  return isListed(optionalSettings(join(workspace, ".claude", settings)), ["disabledMcpjsonServers"], name);
}

/** The user's own file can be many megabytes, so it is read once for all the servers of a project's file. */
const ownSettings = new WeakMap<Setting, unknown>();

function isOffHere(name: string, setting: Setting): boolean {
  const file = join(process.env.CLAUDE_CONFIG_DIR || homedir(), ".claude.json");
  if (!ownSettings.has(setting)) ownSettings.set(setting, optionalSettings(file));
  return (
    isSwitchedOff(name, ownSettings.get(setting), setting.workspace) ||
    isRejected(name, setting, "settings.local.json")
  );
}

export const claudeCode: Client = {
  name: "claude-code",
  title: "Claude Code",
  paths: /\/\.(?:mcp|claude)\.json$/,
  lists: ({ document, workspace }) =>
    isBareList(document) ? [[]] : [["mcpServers"], ["projects", workspace, "mcpServers"]],
  keys: [...usualKeys, "headersHelper"],
  expand,
  disables: (name, setting) =>
    isSwitchedOff(name, setting.document, setting.workspace) ||
    (isProjectFile(setting) && isRejected(name, setting, "settings.json")),
  skips: (name, setting) => isProjectFile(setting) && isOffHere(name, setting),
  adjust: (env, scope) => ({ CLAUDE_PROJECT_DIR: scope.workspace, ...pluginFolders(scope), ...env }),
  // Only a helper that the user wrote may read the user's secrets.
  helperEnv: (scope) => ({
    ...(isPersonal(scope) ? scope.env : variablesWhere(scope.env, isNoSecret)),
    ...pluginFolders(scope),
  }),
  relists: "new",
};
