// A staging folder is also its writer's claim on the folder around it. It is named after the writer's process, so that one
// left by a crash is known at once, where a lock file with a heartbeat would hold up the next run.
import { existsSync, mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CaptureSchemasError } from "../error.ts";
import { isAbandoned, ownedFolderPrefix } from "./owned-folder.ts";
import { remove } from "./system.ts";

const label = ".capture-schemas";
const patienceMs = 30_000;

/** The staging folders that writers, living or dead, have in a folder. */
export function stagingFolders(directory: string): string[] {
  return (existsSync(directory) ? readdirSync(directory, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory() && /^\.capture-schemas-\d+-\w{6}$/.test(entry.name))
    .map(({ name }) => join(directory, name));
}

/** Waits to be the only writer of a folder. It also returns the staging folders that dead writers left. */
export async function claimFolder(
  directory: string,
  signal: AbortSignal | undefined,
): Promise<{ staging: string; abandoned: string[] }> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    // Each writer shows itself before it looks, so two can never both find themselves alone.
    const staging = mkdtempSync(join(directory, ownedFolderPrefix(label)));
    const others = stagingFolders(directory).filter((other) => other !== staging);
    const rival = others.find((other) => !isAbandoned(other));
    if (rival === undefined) return { staging, abandoned: others };
    remove(staging);
    if (Date.now() > deadline) {
      throw new CaptureSchemasError("SNAPSHOT_BUSY", `Another run is writing to ${directory}.`, {
        remedy: `Wait for it to end. If none is running, delete ${rival}.`,
      });
    }
    await sleep(20 + Math.random() * 80);
    signal?.throwIfAborted();
  }
}
