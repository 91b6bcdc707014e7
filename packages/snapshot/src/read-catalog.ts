import { createReadStream, existsSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { addAbortSignal, type Readable } from "node:stream";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import {
  checkOptions,
  decodeText,
  ioFailure,
  type RunOptions,
  runOptions,
} from "@capture-schemas/schema-core/internal";
import { readLimited } from "@capture-schemas/schema-core/internal/files";
import { type Folder, openFolder } from "./folder.ts";
import type { FileNames } from "./format/file-names.ts";
import { lockName } from "./format/lock-format.ts";
import { readSnapshot } from "./format/read-snapshot.ts";
import { readFromGit } from "./git/git.ts";
import { readBareSchemas } from "./saved/bare-schemas.ts";
import { parseCatalog, type ReadResult } from "./saved/catalog-document.ts";
import { assertNoUnfinishedWrite } from "./update/transaction.ts";

export type ReadOptions = RunOptions & {
  /** The folder at which a relative path starts, and whose repository a GITREF is in. */
  readonly cwd?: string | undefined;
  /** For a folder with no lock: the tools whose names cannot be guessed from their files'. */
  readonly fileNames?: FileNames | undefined;
};

/** Reads a snapshot folder, a JSON file of tools in any usual shape, `-` for standard input, or `GITREF:PATH`. */
export async function readCatalog(location: string, options: ReadOptions = {}): Promise<Catalog> {
  checkOptions("readCatalog", options, { ...runOptions, fileNames: "object", cwd: "text" });
  options.signal?.throwIfAborted();
  const label = location === "-" ? "standard input" : location;
  const content = await open(location, options).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    throw ioFailure(`read ${label}`, error);
  });
  const { catalog, warnings } =
    content instanceof Uint8Array
      ? parseCatalog(decodeText(content, label), label)
      : readFolder(content, options);
  for (const warning of warnings) options.onWarning?.(warning);
  return catalog;
}

/**
 * The names of the snapshots inside a folder that is none itself, such as a client source's, on disk or in git.
 * A location that is a catalog, or that cannot be opened, has none.
 */
export async function snapshotsIn(location: string): Promise<string[]> {
  const entriesAt = async (place: string): Promise<Folder["entries"]> => {
    // A pipe can be read only once.
    const isStream = place === "-" || (existsSync(place) && !statSync(place).isDirectory());
    const content = isStream ? undefined : await open(place, {}).catch(() => undefined);
    return content === undefined || content instanceof Uint8Array ? new Map() : content.entries;
  };
  const entries = [...(await entriesAt(location))];
  if (entries.some(([name, kind]) => kind !== "other" && (name === lockName || name.endsWith(".json"))))
    return [];
  const names: string[] = [];
  for (const [name, kind] of entries) {
    const place = inside(location, name);
    if (kind === "other" && (existsSync(join(place, lockName)) || (await entriesAt(place)).has(lockName)))
      names.push(name);
  }
  return names.sort();
}

/** The location of a folder's member. */
export function inside(location: string, name: string): string {
  return /[:/]$/.test(location) ? location + name : `${location}/${name}`;
}

async function open(location: string, { cwd = ".", signal }: ReadOptions): Promise<Folder | Uint8Array> {
  const gather = (stream: Readable, label: string): Promise<Buffer> =>
    readLimited(signal ? addAbortSignal(signal, stream) : stream, label);
  if (location === "-") return gather(process.stdin, "Standard input");
  const place = cwd === "." || isAbsolute(location) ? location : join(cwd, location);
  if (existsSync(place)) {
    if (!statSync(place).isDirectory()) return gather(createReadStream(place), place);
    const folder = openFolder(place);
    assertNoUnfinishedWrite(folder);
    return folder;
  }
  // Neither a Windows drive nor a URL is a ref.
  const [, ref, path] = /^(?![A-Za-z]:[\\/])([^:\n]+):(?!\/\/)(.*)$/.exec(location) ?? [];
  if (ref !== undefined && path !== undefined) return readFromGit(ref, path, cwd, signal);
  throw new CaptureSchemasError("FILE_NOT_FOUND", `There is no file or folder at ${place}.`, {
    remedy:
      'Name a snapshot folder, a JSON file, - or GITREF:PATH. To make a snapshot, run "capture-schemas mcp" or "capture-schemas agent".',
  });
}

function readFolder(folder: Folder, { fileNames = {} }: ReadOptions): ReadResult {
  return folder.entries.has(lockName)
    ? { catalog: readSnapshot(folder), warnings: [] }
    : readBareSchemas(folder, fileNames);
}
