import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { ClientFile } from "../client/client-file.ts";
import { pluginRoot } from "../client/clients/claude-plugin.ts";
import type { Entry } from "../client/entry.ts";
import { isPersonal, isWithin, pathFrom } from "../client/files.ts";
import { Refusal } from "./refusal.ts";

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
