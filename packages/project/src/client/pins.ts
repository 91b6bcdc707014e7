// The snapshots of a client source: one folder for each server, inside the source's `out`.
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { ioFailure, plural, valueAt } from "@capture-schemas/schema-core/internal";
import { isReservedOnWindows, lockName } from "@capture-schemas/snapshot/internal";
import { storedCatalog } from "../source/snapshot.ts";
import { type ClientServer, type Destination, folderOf } from "../source/source.ts";
import type { ClientFile, ListedServer } from "./client-file.ts";
import { soundEntry } from "./entry.ts";

/** A server's name in the client's file, and the folder of its snapshot. */
export type Pin = Pick<ClientServer, "name" | "mayBeOwn"> & { readonly folder: string };

function plainFolder(name: string): string {
  return name
    .replace(/[^\w.-]+/g, "-")
    .slice(0, 60)
    .replace(/^[.-]+|[.-]+$/g, "");
}

function hashedFolder(name: string): string {
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 8);
  return `${plainFolder(name).replaceAll(".", "-") || "server"}-${hash}`;
}

/** A folder for each server that has a snapshot: its name, as far as that is safe and its own on every system. */
export function serverFolders({ servers = [] }: ClientFile): Map<string, string> {
  const names = servers.filter(({ state }) => state !== "disabled").map(({ name }) => name);
  return new Map(
    names.map((name) => {
      const folder = plainFolder(name);
      const isShared = names.some(
        (other) => other !== name && plainFolder(other).toLowerCase() === folder.toLowerCase(),
      );
      const isReserved = folder === "" || folder.toLowerCase() === lockName || isReservedOnWindows(folder);
      const isFree = !isReserved && (!isShared || name === folder.toLowerCase());
      return [name, isFree ? folder : hashedFolder(name)];
    }),
  );
}

/**
 * The snapshots that were pinned for servers which the file no longer runs. A pin's lock names its entry, so a
 * snapshot that the user made is not among them, and neither is a pin's copy under another name. Where the pins do
 * not name their entries, they cannot be told from the user's own snapshots.
 */
export async function formerPins(destination: Destination, clientFile: ClientFile): Promise<Pin[]> {
  const parent = folderOf(destination);
  const current = [...serverFolders(clientFile).values()];
  const folders = snapshotFolders(parent);
  if (folders.every((folder) => current.includes(folder))) return [];
  const stored = await Promise.all(
    folders.map(async (folder) => ({
      folder,
      source: (await storedCatalog({ out: join(parent, folder) }))?.source,
    })),
  );
  const mayHaveUnnamedPins =
    stored.every(({ source }) => source?.entry === undefined) &&
    (clientFile.servers === undefined || folders.some((folder) => current.includes(folder)));
  return stored.flatMap(({ folder, source }): Pin | [] => {
    if (current.includes(folder)) return [];
    const name = source?.entry;
    if (typeof name === "string")
      return [plainFolder(name), hashedFolder(name)].includes(folder) ? { name, folder } : [];
    return mayHaveUnnamedPins && source?.kind === "mcp" ? { name: folder, folder, mayBeOwn: true } : [];
  });
}

/** Refuses a file that seems to have lost its pinned servers by a mistake, so that their pins are not deleted. */
export function assertNoMistake(clientFile: ClientFile, removed: readonly Pin[]): void {
  const { file, servers, client, document } = clientFile;
  const absent = removed.filter(({ name }) => !servers?.some((server) => server.name === name));
  // Servers are also parked on purpose, under keys such as "_mcpServers" or "mcpServersDisabled".
  const misspelt = Object.keys(document ?? {}).find(
    (key) =>
      /^m[cp]{1,2}[-_. ]?s\w{4,7}$/i.test(key) && absent.some(({ name }) => valueAt(document, [key, name])),
  );
  if (misspelt !== undefined) {
    throw new CaptureSchemasError(
      "INVALID_CONFIG",
      `${file} has a pinned server under "${misspelt}", which ${client.title} does not read.`,
      { remedy: "Mend the key, or remove that server." },
    );
  }
  const isSound = ({ written, state }: ListedServer): boolean =>
    state !== "enabled" || soundEntry(written, clientFile) !== undefined;
  if (absent.length === 0 || servers?.length === 0 || servers?.some(isSound)) return;
  throw new CaptureSchemasError(
    "INVALID_CONFIG",
    `${file} has no server that ${client.title} could start, although ${plural(absent.length, "server")} from it ${absent.length === 1 ? "is" : "are"} pinned.`,
    { remedy: "Mend the file. If you removed its servers on purpose, delete their snapshots too." },
  );
}

function snapshotFolders(parent: string): string[] {
  try {
    return (existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : [])
      .filter((each) => each.isDirectory() && existsSync(join(parent, each.name, lockName)))
      .map(({ name }) => name)
      .sort();
  } catch (cause) {
    throw ioFailure(`read ${parent}`, cause);
  }
}
