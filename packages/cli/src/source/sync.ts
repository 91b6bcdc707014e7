import { type SnapshotChanges, writeSnapshot } from "@capture-schemas/capture";
import { interruptible } from "../interrupt.ts";
import { warn } from "../output/terminal.ts";
import { type Loaded, loadOrigin } from "./load.ts";
import type { Destination, Origin } from "./source.ts";

export type SyncOptions = { readonly check?: boolean | undefined; readonly force?: boolean | undefined };

export type Synced = {
  readonly catalog: Loaded;
  readonly out: string;
  readonly files: SnapshotChanges;
  /** Nothing was written. */
  readonly check: boolean;
};

/** Brings a snapshot up to date with its source or, with `check`, finds how it differs. */
export function syncSnapshot(
  source: Origin & Destination,
  { check = false, force }: SyncOptions,
): Promise<Synced> {
  const { out, fileNames } = source;
  return interruptible(async (signal) => {
    const catalog = await loadOrigin(source, source, signal);
    const files = await writeSnapshot(out, catalog, { check, force, fileNames, signal, onWarning: warn });
    return { catalog, out, files, check };
  });
}

export function differs({ added, changed, removed }: SnapshotChanges): boolean {
  return added.length + changed.length + removed.length > 0;
}
