import type { ChildProcess } from "node:child_process";
import { isWindows } from "@capture-schemas/schema-core/internal/files";
import type { Descendants, Kinship } from "./kinship.ts";
import { descendantsInProc } from "./proc-files.ts";
import { descendantsInTable } from "./process-table.ts";

/** Follows a program that was just spawned. `intervalMs` is how often to look for descendants. On Windows that costs too much. */
export function followDescendants(
  child: ChildProcess,
  spawnedAt: number,
  kinship: Kinship,
): Descendants & { readonly intervalMs?: number } {
  return process.platform === "linux"
    ? { ...descendantsInProc(Number(child.pid), kinship), intervalMs: kinship.isCompanion ? 1000 : 100 }
    : { ...descendantsInTable(child, spawnedAt), ...(!isWindows && { intervalMs: 1000 }) };
}
