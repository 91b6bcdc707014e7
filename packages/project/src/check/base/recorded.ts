import { basename, dirname, isAbsolute, posix, relative, sep } from "node:path";
import type { Catalog } from "@capture-schemas/schema-core";
import { isJsonObject, ownValue, sortedJson } from "@capture-schemas/schema-core/internal";
import { readCatalog } from "@capture-schemas/snapshot";
import { lockName } from "@capture-schemas/snapshot/internal";
import { parse } from "jsonc-parser";
import { defaultFolder, type Destination } from "../../source/source.ts";
import { type Base, deletedFiles, followLinks, inRepository, textAt } from "./commit.ts";

/** A snapshot that the base has. */
export type Recorded = {
  readonly folder: string;
  /** Its source's name in the base's config, or else the folder. */
  readonly out: string;
  /** The base's config that names it, if one does. */
  readonly config?: string;
  /** What that config runs or reads for it. See `originOf`. */
  readonly origin?: string;
  /** For a client's server: the folder of all that client's servers, and the client's file. */
  readonly client?: { readonly folder: string; readonly file: string };
  readonly read: () => Promise<Catalog>;
};

/** A config's path in the repository. Its own name is kept, since its paths start beside it even if it is a link. */
export function configPath(base: Base, file: string): string {
  return posix.join(inRepository(base, dirname(file)), basename(file));
}

/** Text that two sources share if they run or read the same thing from the same folder. */
export function originOf(config: string, source: unknown): string {
  return sortedJson([
    posix.dirname(config),
    ["mcp", "agent", "import"].map((key) => ownValue(source, key) ?? 0),
  ]);
}

/** The same for a client's server. */
export function serverOrigin(config: string, file: string, out: string): string {
  return sortedJson([posix.join(posix.dirname(config), file), posix.basename(out)]);
}

/** The snapshots that a config named in the base, and those of each config that has been moved, renamed or deleted since. */
export async function configuredSnapshots(base: Base, config: string): Promise<Recorded[]> {
  const found = new Map<string, Recorded>();
  for (const file of new Set([config, ...(await deletedFiles(base, '-G"sources"'))]))
    for (const each of await snapshotsOf(base, file))
      if (!found.has(each.folder)) found.set(each.folder, each);
  return [...found.values()];
}

/** The snapshots of the base whose locks are gone, whether or not a config named them. */
export async function deletedSnapshots(base: Base): Promise<Recorded[]> {
  const locks = await deletedFiles(base, "--", `:(top,glob)**/${lockName}`);
  return locks.flatMap((lock) => snapshotAt(base, posix.dirname(lock)) ?? []);
}

/** The snapshot in a folder of the base, which may be schemas with no lock. */
export function snapshotAt(
  base: Base,
  folder: string,
  fileNames?: Destination["fileNames"],
): Recorded | undefined {
  const isSchema = (file: string): boolean => file.endsWith(".json") && posix.dirname(file) === folder;
  if (!base.files.has(posix.join(folder, lockName)) && ![...base.files].some(isSchema)) return undefined;
  let catalog: Promise<Catalog> | undefined;
  const read = (): Promise<Catalog> =>
    (catalog ??= readCatalog(`${base.commit}:./${folder}`, { cwd: base.top, fileNames }));
  return { folder, out: folder, read };
}

/** The base's config is read leniently: a pull request that mends a mistake in it must still be compared. */
async function snapshotsOf(base: Base, config: string): Promise<Recorded[]> {
  const file = await followLinks(base, config);
  const sources = base.files.has(file) ? ownValue(parse(await textAt(base, file)), "sources") : [];
  const single: Recorded[] = [];
  const servers: Recorded[] = [];
  for (const source of Array.isArray(sources) ? sources.filter(isJsonObject) : []) {
    const out = typeof source.out === "string" ? source.out : defaultFolder;
    const path = isAbsolute(out)
      ? relative(base.top, out).replaceAll(sep, "/")
      : posix.join(posix.dirname(config), out.replaceAll(sep, "/"));
    const folder = await followLinks(base, path);
    const clientFile = ownValue(source.client, "file") ?? source.client;
    if (typeof clientFile === "string") {
      servers.push(...serversIn(base, config, out, { folder, file: clientFile }));
    } else if (source.mcp ?? source.agent ?? source.import) {
      const names = Object.entries(isJsonObject(source.fileNames) ? source.fileNames : {});
      const snapshot = snapshotAt(
        base,
        folder,
        Object.fromEntries(names.map(([tool, name]) => [tool, String(name)])),
      );
      if (snapshot) single.push({ ...snapshot, out, config, origin: originOf(config, source) });
    }
  }
  // A source may keep its snapshot among a client's, and the first entry for a folder counts.
  return [...single, ...servers];
}

function serversIn(
  base: Base,
  config: string,
  group: string,
  client: NonNullable<Recorded["client"]>,
): Recorded[] {
  return [...base.files]
    .filter((file) => file.endsWith(`/${lockName}`) && posix.join(file, "../..") === client.folder)
    .flatMap((lock) => snapshotAt(base, posix.dirname(lock)) ?? [])
    .map((snapshot) => {
      const out = posix.join(group, posix.basename(snapshot.folder));
      return { ...snapshot, out, config, client, origin: serverOrigin(config, client.file, out) };
    });
}
