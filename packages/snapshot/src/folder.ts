import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  decodeText,
  ioFailure,
  limitExceeded,
  limits,
  systemCode,
} from "@capture-schemas/schema-core/internal";

export type EntryKind = "file" | "link" | "other";

/** The top level of a folder, on disk or in git. */
export type Folder = {
  /** How messages name it. */
  readonly label: string;
  readonly entries: ReadonlyMap<string, EntryKind>;
  readonly bytes: (name: string) => Uint8Array;
};

/** A folder that does not exist yet is empty. */
export function openFolder(path: string): Folder {
  return { label: path, entries: listEntries(path), bytes: (name) => readBytes(join(path, name)) };
}

export function readText(folder: Folder, name: string): string {
  return decodeText(folder.bytes(name), join(folder.label, name));
}

function listEntries(path: string): Map<string, EntryKind> {
  try {
    const entries = readdirSync(path, { withFileTypes: true });
    return new Map(
      entries.map((entry) => [
        entry.name,
        entry.isFile() ? "file" : entry.isSymbolicLink() ? "link" : "other",
      ]),
    );
  } catch (error) {
    if (systemCode(error) === "ENOENT") return new Map();
    throw ioFailure(`read the folder ${path}`, error);
  }
}

function readBytes(path: string): Uint8Array {
  try {
    if (statSync(path).size > limits.bytes) throw limitExceeded("bytes", path);
    return readFileSync(path);
  } catch (error) {
    throw ioFailure(`read ${path}`, error);
  }
}
