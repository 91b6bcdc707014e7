import { rmSync } from "node:fs";
import stubborn from "stubborn-fs";
import { systemCode } from "../error.ts";

export const isWindows: boolean = process.platform === "win32";

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

/** Renames a file or folder. Windows refuses while a virus scanner, an editor or another run has it open. */
export function move(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: isWindows ? 5000 : 0 })(from, to);
}

/** Deletes a file or folder if it is there. It may be locked too, or get a last file from a process that was just killed. */
export function remove(path: string): void {
  rmSync(path, removal);
}

export const removal = { recursive: true, force: true, maxRetries: 10 } as const;
