import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { lockName } from "@capture-schemas/snapshot/internal";
import type { LockFolder } from "./options.ts";

/** Finds a lock from this folder or the nearest above it, since a client may be started anywhere in a project. */
export function findLock(path: string): LockFolder {
  for (let base = resolve(); ; base = dirname(base)) {
    const folder = resolve(base, path);
    if (existsSync(join(folder, lockName))) return { folder, base };
    if (base !== dirname(base)) continue;
    const where = isAbsolute(path) ? path : `${path}, from ${resolve()} or any folder above it`;
    throw new CaptureSchemasError("FILE_NOT_FOUND", `There is no ${lockName} in ${where}.`, {
      remedy: 'Name the folder of this server\'s snapshot. To make one, run "capture-schemas mcp".',
    });
  }
}
