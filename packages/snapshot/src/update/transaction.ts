// A write first stages all its files in a hidden folder, the lock last. Until that lock is there the snapshot is
// untouched. Once it is, only renames and deletions remain, and the next writer finishes them after a crash.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { move, remove, stagingFolders } from "@capture-schemas/schema-core/internal/files";
import { type Folder, openFolder } from "../folder.ts";
import { isSchemaFileName } from "../format/file-names.ts";
import { lockName, promptName } from "../format/lock-format.ts";
import { damagedSnapshot } from "../format/parse-lock.ts";
import type { SnapshotPlan } from "./plan.ts";
import { readPrevious } from "./previous-snapshot.ts";

// So that no half-written file ever ends in .json.
const stagedSuffix = ".new";

export function stage(staging: string, { writes, lockText }: SnapshotPlan): void {
  for (const [file, text] of writes) writeFileSync(join(staging, file + stagedSuffix), text);
  writeFileSync(join(staging, "lock.partial"), lockText);
  move(join(staging, "lock.partial"), join(staging, lockName));
}

export function isStaged(staging: string): boolean {
  return existsSync(join(staging, lockName));
}

/** Moves a staged write into place. It is safe to repeat after a crash at any point. */
export function commit(directory: string, staging: string): void {
  const staged = readdirSync(staging)
    .filter((name) => name.endsWith(stagedSuffix))
    .map((name) => name.slice(0, -stagedSuffix.length));
  // A rename replaces a symbolic link rather than writing through it.
  const moveIn = (file: string): void => move(join(staging, file + stagedSuffix), join(directory, file));
  for (const file of staged.filter((name) => name === promptName || isSchemaFileName(name))) moveIn(file);

  if (staged.includes(lockName)) {
    const folder = openFolder(directory);
    const earlier = readPrevious(folder)?.files;
    const kept = earlier && readPrevious(openFolder(staging))?.files;
    for (const file of earlier ?? []) {
      if (!kept?.has(file) && folder.entries.get(file) !== "other") remove(join(directory, file));
    }
    moveIn(lockName);
  }
  remove(join(staging, lockName));
}

export function hasUnfinishedWrite(folder: Folder): boolean {
  return stagingFolders(folder.label).some(isStaged);
}

export function assertNoUnfinishedWrite(folder: Folder): void {
  if (hasUnfinishedWrite(folder))
    throw damagedSnapshot(`A write to ${folder.label} was interrupted, or is still going on.`);
}
