import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { ioFailure, ownValue } from "@capture-schemas/schema-core/internal";
import { isReservedOnWindows, lockName } from "@capture-schemas/snapshot/internal";
import type { Config, SourceConfig, WrittenConfig, WrittenSource } from "../config/config.ts";
import { storedCatalog } from "../source/snapshot.ts";
import { type ClientServer, type Destination, folderOf } from "../source/source.ts";
import { captureServer } from "./capture-server.ts";
import { type ClientFile, readClientFile } from "./client-file.ts";

/** A config in which each `client` source has become one source for each server, whether it is in the file or only pinned. */
export async function expandClients({ file, sources: written }: WrittenConfig): Promise<Config> {
  const taken = written.map((source) => resolve(folderOf(source)));
  const sources: SourceConfig[] = [];
  const skipped: string[] = [];
  for (const source of written) {
    if ("client" in source) sources.push(...(await serversOf(source, taken, skipped)));
    else sources.push(source);
  }
  return { file, sources, skipped };
}

async function serversOf(
  { client, ...settings }: Extract<WrittenSource, { client: unknown }>,
  taken: readonly string[],
  skipped: string[],
): Promise<SourceConfig[]> {
  const sourceAt = (folder: string, server: Omit<ClientServer, "file" | "group">): SourceConfig => ({
    ...settings,
    out: posix.join(settings.out, folder),
    server: { ...server, file: client.file, group: settings.out },
  });
  const isTaken = (folder: string): boolean => taken.includes(resolve(folderOf(settings), folder));
  try {
    const clientFile = readClientFile(client, settings.root);
    const folders = serverFolders(clientFile);
    const listed = clientFile.servers.flatMap(({ name, written, state }) => {
      if (state === "skipped") skipped.push(name);
      if (state !== "enabled") return [];
      const folder = folders.get(name) ?? name;
      const capture: ClientServer["capture"] = isTaken(folder)
        ? () => Promise.reject(folderTaken())
        : (options) => captureServer(clientFile, written, client, options);
      return sourceAt(folder, { state: "listed", isCommand: Boolean(ownValue(written, "command")), capture });
    });
    const removed = (await otherSnapshots(settings, clientFile))
      .filter((folder) => !isTaken(folder))
      .map((folder) => sourceAt(folder, { state: "removed", capture: async () => ({ tools: [] }) }));
    return [...listed, ...removed];
  } catch (error) {
    if (!(error instanceof CaptureSchemasError)) throw error;
    // It fails when it is run, and so not for a command that wants another source.
    return [sourceAt("", { state: "unread", capture: () => Promise.reject(error) })];
  }
}

function folderTaken(): CaptureSchemasError {
  return new CaptureSchemasError("INVALID_CONFIG", "Another source writes to this server's folder.", {
    remedy: 'Give one of the two sources another "out".',
  });
}

/** A folder for each server that has a snapshot: its name, as far as that is safe and its own on every system. */
function serverFolders({ servers }: ClientFile): Map<string, string> {
  const names = servers.filter(({ state }) => state !== "disabled").map(({ name }) => name);
  const plain = (name: string): string =>
    name
      .replace(/[^\w.-]+/g, "-")
      .slice(0, 60)
      .replace(/^[.-]+|[.-]+$/g, "");
  return new Map(
    names.map((name) => {
      const folder = plain(name);
      const isShared = names.some(
        (other) => other !== name && plain(other).toLowerCase() === folder.toLowerCase(),
      );
      const isReserved = folder === "" || folder.toLowerCase() === lockName || isReservedOnWindows(folder);
      if (!isReserved && (!isShared || name === folder.toLowerCase())) return [name, folder];
      const hash = createHash("sha256").update(name).digest("hex").slice(0, 8);
      return [name, `${folder.replaceAll(".", "-") || "server"}-${hash}`];
    }),
  );
}

/** The folders in a source's `out` that hold the snapshot of a server which the file does not have. */
export async function otherSnapshots(destination: Destination, clientFile: ClientFile): Promise<string[]> {
  const parent = folderOf(destination);
  const own = [...serverFolders(clientFile).values()];
  const others: string[] = [];
  try {
    for (const entry of existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : []) {
      if (!entry.isDirectory() || own.includes(entry.name)) continue;
      if ((await storedCatalog({ out: join(parent, entry.name) }))?.server) others.push(entry.name);
    }
  } catch (cause) {
    throw ioFailure(`read ${parent}`, cause);
  }
  return others.sort();
}
