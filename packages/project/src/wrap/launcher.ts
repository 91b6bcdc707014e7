// The words that start capture-schemas itself. In a committed file, they must work in every checkout.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { ClientFile } from "../client/client-file.ts";
import type { Entry } from "../client/entry.ts";
import { foldersFrom, isPersonal } from "../client/files.ts";
import { Refusal } from "./refusal.ts";

/** The copy of the command that is wrapping. */
export type Copy = { readonly version: string; readonly script?: string | undefined };

export const program = "capture-schemas";

export function launcher(clientFile: ClientFile, { version, script }: Copy): string[] {
  // A build from source is in no registry, so npx must never fetch a package in its place.
  const isRelease = version !== "0.0.0";
  const installed = foldersFrom(clientFile.workspace)
    .map((folder) => join(folder, "node_modules/.bin", program))
    .find((path) => existsSync(path));
  if (isPersonal(clientFile)) {
    if (installed) return [installed];
    if (script && isLasting(script)) return ["node", script];
  }
  // Given a version, npx would miss the project's copy from a subfolder that has a package.json of its own.
  if (installed) return ["npx", isRelease ? "-y" : "--no-install", program];
  // With no network, npx would retry for over a minute before it takes what it has cached.
  return isRelease ? ["npx", "-y", "--fetch-retries=0", `${program}@${version}`] : [program];
}

/** A copy that npx or `pnpm dlx` fetched is in a cache, which may be emptied. */
function isLasting(script: string): boolean {
  return !/[\\/](?:_npx|dlx|bunx-[^\\/]*)[\\/]/.test(script);
}

export function isOnPath(command: string, path = ""): boolean {
  return path.split(delimiter).some((folder) => existsSync(resolve(folder, command)));
}

/** An entry's own PATH is also where the client looks for its command. */
export function assertFound(command: string, { env, url }: Entry, { client }: ClientFile): void {
  if (!env.PATH || url !== undefined || client.name === "vscode" || /[${%]/.test(env.PATH)) return;
  if (!isOnPath(command, env.PATH))
    throw new Refusal(`Its own PATH does not lead to ${command}. Add that folder to it.`);
}
