import { statSync } from "node:fs";
import { basename } from "node:path";
import { isRunning } from "./system.ts";

// Process ids come round again, so in the end age overrules a live one.
const longestLifeMs = 60 * 60 * 1000;

/** The start of a name for `mkdtemp` that records which process owns the folder. */
export function ownedFolderPrefix(label: string): string {
  return `${label}-${process.pid}-`;
}

/** Whether the process that made such a folder has gone without removing it. */
export function isAbandoned(path: string): boolean {
  const pid = Number(/-(\d+)-\w{6}$/.exec(basename(path))?.[1]);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return false;
  // In a container every run may get the same id.
  if (pid === process.pid) return stats.mtimeMs < Date.now() - process.uptime() * 1000;
  return Date.now() - stats.mtimeMs > longestLifeMs || !isRunning(pid);
}
