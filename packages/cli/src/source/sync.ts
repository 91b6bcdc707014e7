import {
  readCatalog,
  type SnapshotChanges,
  writeSnapshot,
  type WriteOptions,
} from "@capture-schemas/capture";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import { warn } from "../output/terminal.ts";
import type { Loaded } from "./load.ts";
import type { Destination } from "./source.ts";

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
  { out, fileNames }: Destination,
  { check = false, force, signal }: Pick<WriteOptions, "check" | "force" | "signal">,
): Promise<Synced> {
  const files = await writeSnapshot(out, catalog, { check, force, fileNames, signal, onWarning: warn });
  return { catalog, out, files, check };
}

/** The snapshot as it stands. One that is missing or damaged is undefined, and shows up as drift in its files. */
export async function storedCatalog({ out, fileNames }: Destination): Promise<Catalog | undefined> {
  try {
    return await readCatalog(out, { fileNames });
  } catch (error) {
    if (error instanceof CaptureSchemasError) return undefined;
    throw error;
  }
}
