import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Catalog } from "@capture-schemas/schema-core";
import { jsonEqual, messageOf } from "@capture-schemas/schema-core/internal";
import { readLockedCatalog } from "@capture-schemas/snapshot/internal";

export type WatchedLock = {
  /** Undefined while the lock cannot be read. */
  readonly catalog: () => Catalog | undefined;
  readonly watch: (onRenewed: () => void) => void;
};

const pollMs = 400;

/** Reads a lock, which must be whole at the start. It is polled, since a checkout can replace the folder under a watcher. */
export function openLock(folder: string, warn: (message: string) => void): WatchedLock {
  let read = stampOf(folder);
  let catalog: Catalog | undefined = readLockedCatalog(folder);
  let seen = read;

  const look = (onRenewed: () => void): void => {
    const before = seen;
    seen = stampOf(folder);
    // Files move in one by one, so the folder is read only once it has stood still.
    if ((seen === read && catalog) || seen !== before) return;
    const earlier = catalog;
    try {
      const next = readLockedCatalog(folder);
      if (stampOf(folder) !== seen) return;
      if (!jsonEqual(next, earlier)) catalog = next;
    } catch (error) {
      catalog = undefined;
      warn(`All is withheld until the lock can be read. ${messageOf(error)}`);
    }
    read = seen;
    if (catalog !== earlier) onRenewed();
  };
  const watch = (onRenewed: () => void, waitMs = pollMs): void => {
    setTimeout(() => {
      look(onRenewed);
      // A large lock is looked at less often, and a changing one sooner.
      watch(onRenewed, seen === read ? pollMs + seen.length / 20 : pollMs / 4);
    }, waitMs).unref();
  };
  return { catalog: () => catalog, watch };
}

/** A text that changes whenever a file in the folder does. A change to an input schema alone leaves `tools.lock` as it is. */
function stampOf(folder: string): string {
  try {
    const files = readdirSync(folder).map((name) => {
      const { ino, size, ctimeMs } = statSync(join(folder, name), { throwIfNoEntry: false }) ?? {};
      return `${name} ${ino} ${size} ${ctimeMs}`;
    });
    return files.join("\n");
  } catch (error) {
    return messageOf(error);
  }
}
