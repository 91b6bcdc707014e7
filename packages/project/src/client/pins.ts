// The snapshots of a client source: one folder for each server, inside the source's `out`.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ioFailure } from "@capture-schemas/schema-core/internal";
import { isReservedOnWindows, lockName } from "@capture-schemas/snapshot/internal";
import { storedCatalog } from "../source/snapshot.ts";
import { type Destination, folderOf } from "../source/source.ts";
import type { ClientFile } from "./client-file.ts";

/** A server's name in the client's file, and the folder of its snapshot. */
export type Pin = { readonly name: string; readonly folder: string };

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
 * snapshot that the user made is not among them, and neither is a pin's copy under another name.
 */
export async function formerPins(destination: Destination, clientFile: ClientFile): Promise<Pin[]> {
  const parent = folderOf(destination);
  const current = [...serverFolders(clientFile).values()];
  const pins: Pin[] = [];
  try {
    for (const folder of existsSync(parent) ? readdirSync(parent).sort() : []) {
      const out = join(parent, folder);
      if (current.includes(folder) || !existsSync(join(out, lockName)) || lstatSync(out).isSymbolicLink())
        continue;
      const name = (await storedCatalog({ out }))?.source?.entry;
      if (typeof name === "string" && [plainFolder(name), hashedFolder(name)].includes(folder))
        pins.push({ name, folder });
    }
  } catch (cause) {
    throw ioFailure(`read ${parent}`, cause);
  }
  return pins;
}
