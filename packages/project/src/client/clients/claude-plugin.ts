// The variables that Claude Code fills in for a plugin's servers alone.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { ownValue, valueAt } from "@capture-schemas/schema-core/internal";
import type { Scope, Setting } from "../client.ts";
import { optionalSettings } from "../files.ts";

const manifestPath = ".claude-plugin/plugin.json";

/** The folder of the plugin that a file belongs to. A plugin need not have a manifest, so its variables give it away too. */
export function pluginRoot({ file, document }: Setting): string | undefined {
  const root = resolve(dirname(file), basename(dirname(file)) === ".claude-plugin" ? ".." : ".");
  const isPlugin =
    existsSync(join(root, manifestPath)) ||
    (basename(file) !== ".claude.json" &&
      /\$\{(?:CLAUDE_PLUGIN_|user_config\.)/.test(JSON.stringify(document)));
  return isPlugin ? root : undefined;
}

/** The folders that a plugin's commands are told of. */
export function pluginFolders(scope: Scope): NodeJS.ProcessEnv {
  const root = pluginRoot(scope);
  if (root === undefined) return {};
  const name = ownValue(optionalSettings(join(root, manifestPath)), "name");
  const id = (typeof name === "string" ? name : basename(root)).replace(/[^\w-]/g, "-");
  const data = join(homedir(), ".claude/plugins/data", `${id}-inline`);
  return {
    CLAUDE_PLUGIN_ROOT: root,
    CLAUDE_PLUGIN_DATA: scope.env.CLAUDE_PLUGIN_DATA ?? data,
    CLAUDE_PROJECT_DIR: resolve(scope.root),
  };
}

export function pluginValue(name: string, scope: Scope): string | undefined {
  if (name.startsWith("user_config.")) return option(name.slice("user_config.".length), scope);
  return name.startsWith("CLAUDE_") ? pluginFolders(scope)[name] : undefined;
}

/** Claude Code would ask for this when the plugin is enabled. Here a variable answers, or else the manifest's default. */
function option(key: string, scope: Scope): string {
  const variable = `CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`;
  const manifest = optionalSettings(join(pluginRoot(scope) ?? "", manifestPath));
  const declared = valueAt(manifest, ["userConfig", key]);
  const value = scope.read(variable) ?? ownValue(declared, "default");
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") {
    throw new CaptureSchemasError("INVALID_CONFIG", `Claude Code would ask you for \${user_config.${key}}.`, {
      remedy: `Set the variable ${variable} to your answer.`,
    });
  }
  if (ownValue(declared, "sensitive") === true) scope.secrets.push(String(value));
  return String(value);
}
