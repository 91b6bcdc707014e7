import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  readCatalog,
  type SnapshotChanges,
  type WriteOptions,
  writeSnapshot,
} from "@capture-schemas/capture";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import { ioFailure } from "@capture-schemas/schema-core/internal";
import { fromFiles, toFiles } from "@capture-schemas/snapshot";
import { inStoredOrder, lockName } from "@capture-schemas/snapshot/internal";
import type { Loaded } from "./load.ts";
import { type Destination, folderOf } from "./source.ts";

export { readCatalog };

export type Synced = {
  readonly catalog: Loaded;
  readonly out: string;
  readonly files: SnapshotChanges;
  /** Nothing was written. */
  readonly check: boolean;
};

/** Brings a snapshot up to date with a catalog or, with `check`, finds how it differs. */
export async function storeSnapshot(
  catalog: Loaded,
  destination: Destination,
  { check = false, force, signal, onWarning }: Omit<WriteOptions, "fileNames">,
): Promise<Synced> {
  const { out, fileNames } = destination;
  const options = { check, force, fileNames, signal, onWarning };
  return { catalog, out, files: await writeSnapshot(folderOf(destination), catalog, options), check };
}

/** Deletes the files that a snapshot's lock names, and the folder if nothing else is in it. With `check`, it only lists them. */
export async function removeSnapshot(
  destination: Destination,
  { check = false }: Pick<WriteOptions, "check"> = {},
): Promise<SnapshotChanges> {
  const folder = folderOf(destination);
  // Emptied in one step, and still a server's, it is whole at every moment.
  const empty = { tools: [], source: { kind: "mcp" }, server: { capabilities: {} } } as const;
  const { removed } = await writeSnapshot(folder, empty, { check, force: true });
  try {
    if (!check) rmSync(join(folder, lockName));
    if (!check && readdirSync(folder).length === 0) rmdirSync(folder);
  } catch (cause) {
    throw ioFailure(`delete the snapshot in ${folder}`, cause);
  }
  return { added: [], changed: [], removed: [...removed, lockName] };
}

/** The snapshot as it stands. One that is missing or damaged is undefined, and shows up as drift in its files. */
export async function storedCatalog(destination: Destination): Promise<Catalog | undefined> {
  try {
    return await readCatalog(folderOf(destination), { fileNames: destination.fileNames });
  } catch (error) {
    if (error instanceof CaptureSchemasError) return undefined;
    throw error;
  }
}

/** A catalog as its snapshot would give it back: in that order, and with its files. */
export async function asStored(catalog: Catalog, destination: Destination): Promise<Catalog> {
  const stored = await storedCatalog(destination);
  return fromFiles(
    toFiles(stored ? inStoredOrder(catalog, stored) : catalog, { fileNames: destination.fileNames }),
  );
}

export function differs({ added, changed, removed }: SnapshotChanges): boolean {
  return added.length + changed.length + removed.length > 0;
}
