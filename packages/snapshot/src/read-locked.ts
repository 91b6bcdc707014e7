import type { Catalog } from "@capture-schemas/schema-core";
import { openFolder } from "./folder.ts";
import { readSnapshot } from "./format/read-snapshot.ts";
import { assertNoUnfinishedWrite } from "./update/transaction.ts";

/** The catalog in a snapshot's folder. Unlike `readCatalog`, it takes nothing else for one, such as schemas with no lock. */
export function readLockedCatalog(path: string): Catalog {
  const folder = openFolder(path);
  assertNoUnfinishedWrite(folder);
  return readSnapshot(folder);
}
