import { mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { dirname, resolve, toNamespacedPath } from "node:path";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import {
  assertCatalog,
  checkOptions,
  ioFailure,
  type RunOptions,
  runOptions,
} from "@capture-schemas/schema-core/internal";
import { claimFolder, remove, stagingFolders } from "@capture-schemas/schema-core/internal/files";
import { openFolder } from "./folder.ts";
import type { FileNames } from "./format/file-names.ts";
import { lockName } from "./format/lock-format.ts";
import { planSnapshot, type SnapshotChanges, type SnapshotPlan } from "./update/plan.ts";
import { commit, hasUnfinishedWrite, isStaged, stage } from "./update/transaction.ts";

export type WriteOptions = RunOptions & {
  /** Writes nothing, and only reports what differs. */
  readonly check?: boolean | undefined;
  /** Allows replacing another source's snapshot, dropping passes, lists or inherited tools, and emptying it. */
  readonly force?: boolean | undefined;
  readonly fileNames?: FileNames | undefined;
};

/** Makes a folder the snapshot of a catalog, and reports the files that differed. Your own files in it are left alone. */
export async function writeSnapshot(
  directory: string,
  catalog: Catalog,
  options: WriteOptions = {},
): Promise<SnapshotChanges> {
  checkOptions("writeSnapshot", options, {
    ...runOptions,
    check: "flag",
    force: "flag",
    fileNames: "object",
  });
  options.signal?.throwIfAborted();
  assertCatalog(catalog);
  try {
    return options.check
      ? checkFolder(directory, catalog, options)
      : await updateFolder(directory, catalog, options);
  } catch (error) {
    options.signal?.throwIfAborted();
    throw ioFailure(`write the snapshot in ${directory}`, error);
  }
}

function checkFolder(
  directory: string,
  catalog: Catalog,
  { fileNames = {}, onWarning }: WriteOptions,
): SnapshotChanges {
  const folder = openFolder(directory);
  const { changes: files, warnings, loss } = planSnapshot(folder, catalog, fileNames, "check");
  for (const warning of warnings) onWarning?.(warning);
  const changes = { ...files, ...(loss && { needsForce: `Writing to ${directory} would ${loss}.` }) };
  if (!hasUnfinishedWrite(folder)) return changes;
  onWarning?.(`A write to ${directory} was interrupted. The next capture completes it.`);
  return { ...changes, changed: [...new Set([...changes.changed, lockName])] };
}

async function updateFolder(
  directory: string,
  catalog: Catalog,
  options: WriteOptions,
): Promise<SnapshotChanges> {
  const { fileNames = {}, force, onWarning, signal } = options;
  const planAllowed = (): SnapshotPlan => {
    const plan = planSnapshot(openFolder(directory), catalog, fileNames, "write");
    if (plan.loss === undefined || force) return plan;
    throw new CaptureSchemasError("SNAPSHOT_PROTECTED", `Writing to ${directory} would ${plan.loss}.`, {
      remedy: "Write to another folder, or force the write if you mean it.",
      option: "force",
    });
  };
  const report = ({ warnings, changes }: SnapshotPlan): SnapshotChanges => {
    for (const warning of warnings) onWarning?.(warning);
    return changes;
  };

  // A folder that is up to date is not touched at all, so it may be read-only.
  const before = openFolder(directory);
  if (before.entries.has(lockName) && stagingFolders(directory).length === 0) {
    const plan = planAllowed();
    if (plan.writes.size === 0) return report(plan);
  }

  const created = mkdirSync(directory, { recursive: true });
  let staging: string | undefined;
  try {
    const claim = await claimFolder(directory, signal);
    staging = claim.staging;
    for (const abandoned of claim.abandoned) {
      if (isStaged(abandoned)) {
        onWarning?.(`An earlier write to ${directory} was interrupted, and is now completed.`);
        commit(directory, abandoned);
      }
      remove(abandoned);
    }
    const plan = planAllowed();
    stage(staging, plan);
    commit(directory, staging);
    return report(plan);
  } finally {
    if (staging !== undefined && !isStaged(staging)) remove(staging);
    if (created !== undefined) removeIfEmpty(resolve(directory), resolve(created));
  }
}

/** Takes back the folders that a failed write made, from `directory` up to `top`. */
function removeIfEmpty(directory: string, top: string): void {
  if (readdirSync(directory).length > 0) return;
  rmdirSync(directory);
  // On Windows, mkdir names the first folder that it made in the long form, \\?\C:\….
  if (toNamespacedPath(directory) !== toNamespacedPath(top)) removeIfEmpty(dirname(directory), top);
}
