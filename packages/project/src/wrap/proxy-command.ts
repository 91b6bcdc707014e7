// The words that start the proxy for one server. In a committed file, they must work in every checkout.
import { existsSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import type { ClientFile } from "../client/client-file.ts";
import { pluginRoot } from "../client/clients/claude-plugin.ts";
import type { Entry } from "../client/entry.ts";
import { isPersonal, isWithin, pathFrom } from "../client/files.ts";
import { Refusal } from "./editor.ts";

const program = "capture-schemas";

/**
 * A release is named by its exact version. npx then takes the project's own copy or a global one, and fetches it for
 * a teammate who has neither. A build from source is in no registry, so it is named as it is installed here.
 */
export function launcher(clientFile: ClientFile, version: string): string[] {
  if (version !== "0.0.0") return ["npx", "-y", `${program}@${version}`];
  const installed = installedAbove(clientFile.workspace);
  if (installed === undefined) return [program];
  return isPersonal(clientFile) ? [installed] : ["npx", "--no-install", program];
}

function installedAbove(folder: string): string | undefined {
  const path = join(folder, "node_modules/.bin", program);
  if (existsSync(path)) return path;
  return folder === dirname(folder) ? undefined : installedAbove(dirname(folder));
}

/** An entry's own PATH is also where the client looks for its command. */
export function assertFound(
  [command = ""]: readonly string[],
  { env, url }: Entry,
  { client }: ClientFile,
): void {
  if (!env.PATH || url !== undefined || client.name === "vscode" || /[${%]/.test(env.PATH)) return;
  if (env.PATH.split(delimiter).some((folder) => existsSync(resolve(folder, command)))) return;
  throw new Refusal(`Its own PATH does not lead to ${command}. Add that folder to it.`);
}

/** The flags that name the lock, and the tools that it leaves out because the client hides them. */
export function lockFlags(lock: string, entry: Entry, clientFile: ClientFile): string[] {
  const unpinned = entry.included ? ["*"] : entry.excluded;
  return [
    "--lock",
    lockPath(resolve(lock), entry, clientFile),
    ...unpinned.flatMap((glob) => ["--unpinned", glob]),
  ];
}

function lockPath(lock: string, { cwd, words }: Entry, clientFile: ClientFile): string {
  const { client, workspace, root } = clientFile;
  // A user's own file counts in every project, and is not committed.
  if (isPersonal(clientFile)) return lock;
  const plugin = client.name === "claude-code" ? pluginRoot(clientFile) : undefined;
  if (plugin !== undefined && existsSync(join(plugin, ".claude-plugin")))
    return `\${CLAUDE_PLUGIN_ROOT}/${pathFrom(plugin, lock)}`;
  if (client.name === "cursor" || client.name === "vscode")
    return `\${workspaceFolder}/${pathFrom(workspace, lock)}`;
  // The proxy looks for a relative lock in the folder that it starts in, and then in each one above.
  const start = (words.length > 0 && cwd) || ".";
  const above = [workspace, root].find((folder) => isWithin(folder, resolve(workspace, start)));
  if (above !== undefined && !/^[~${]/.test(start)) return pathFrom(above, lock);
  throw new Refusal(`Its "cwd" is outside the project, so only a path of this checkout could name its lock.`);
}
