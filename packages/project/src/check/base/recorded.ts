import { basename, dirname, isAbsolute, posix, relative, sep } from "node:path";
import type { Catalog } from "@capture-schemas/schema-core";
import { groupBy, isJsonObject, ownValue, sortedJson } from "@capture-schemas/schema-core/internal";
import { readCatalog } from "@capture-schemas/snapshot";
import { lockName } from "@capture-schemas/snapshot/internal";
import { parse } from "jsonc-parser";
import { clientNames } from "../../client/names.ts";
import { type ClientSource, defaultFolder, type Destination } from "../../source/source.ts";
import { type Base, deletedFiles, followLinks, inRepository, textAt } from "./commit.ts";
import { type ListedServers, listedServers } from "./listed-servers.ts";

/** A snapshot that the base has. */
export type Recorded = {
  readonly folder: string;
  /** Its source's name in the base's config, or else the folder. */
  readonly out: string;
  /** The base's config that names it, if one does. */
  readonly config?: string;
  /** What that config runs or reads for it. See `originOf`. */
  readonly origin?: string;
  /** For a client's server. Where the base lacks the client's file, a snapshot of the user's own may pass for one. */
  readonly client?: { readonly file: string; readonly folder: string; readonly isCertain: boolean };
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
  return snapshotsOfAll(base, [config, ...(await deletedFiles(base, '-G"sources"'))]);
}

/** The snapshots of the base's other configs in the same folder, of which this one may be a copy. */
export function neighbouringSnapshots(base: Base, config: string): Promise<Recorded[]> {
  const others = jsonFilesIn(base, posix.dirname(config)).filter((file) => file !== config);
  return snapshotsOfAll(base, others);
}

export function jsonFilesIn({ files }: Base, folder: string): string[] {
  return [...files].filter((file) => /\.jsonc?$/.test(file) && posix.dirname(file) === folder);
}

/** The first entry for a folder counts. */
async function snapshotsOfAll(base: Base, configs: readonly string[]): Promise<Recorded[]> {
  const found: Recorded[] = [];
  for (const config of new Set(configs)) found.push(...(await snapshotsOf(base, config)));
  return groupBy(found, ({ folder }) => [folder]).map(([first]) => first);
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
  if (!base.files.has(posix.join(folder, lockName)) && jsonFilesIn(base, folder).length === 0)
    return undefined;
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
      const as = clientNames.find((name) => name === ownValue(source.client, "as"));
      servers.push(...(await serversIn(base, config, { out, folder }, { file: clientFile, as })));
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
  // A source may keep its snapshot among a client's, and then has the first claim to it.
  return [...single, ...servers];
}

async function serversIn(
  base: Base,
  config: string,
  group: Pick<Recorded, "out" | "folder">,
  source: ClientSource,
): Promise<Recorded[]> {
  const listed = await listedServers(base, config, source);
  const client = { file: source.file, folder: group.folder, isCertain: listed !== undefined };
  const present = [...base.files]
    .filter((file) => file.endsWith(`/${lockName}`) && posix.join(file, "../..") === group.folder)
    .map((lock) => posix.basename(posix.dirname(lock)));
  const servers: Recorded[] = [];
  for (const name of new Set([...present, ...(listed?.folders ?? [])])) {
    const snapshot = snapshotAt(base, await followLinks(base, posix.join(group.folder, name)));
    const out = posix.join(group.out, name);
    if (snapshot && (!listed || (await isPinOf(listed, name, snapshot))))
      servers.push({ ...snapshot, out, config, client, origin: serverOrigin(config, source.file, out) });
  }
  return servers;
}

/** The settings that disable a server are read from disk, so they may be newer than the base. A pin's entry then tells. */
async function isPinOf(
  { folders, disabled }: ListedServers,
  folder: string,
  { read }: Recorded,
): Promise<boolean> {
  if (folders.includes(folder)) return true;
  const entry = (await read().catch(() => undefined))?.source?.entry;
  return entry !== undefined && disabled.includes(entry);
}
