import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Catalog } from "@capture-schemas/schema-core";
import { lockName } from "@capture-schemas/snapshot/internal";
import type { Config, SourceConfig } from "../../config/config.ts";
import type { Outcome } from "../../source/load-all.ts";
import { storedCatalog } from "../../source/snapshot.ts";
import { type ClientServer, type Destination, folderOf, fromRoot, serverOf } from "../../source/source.ts";
import { type Base, followLinks, inRepository } from "./commit.ts";
import {
  configPath,
  configuredSnapshots,
  deletedSnapshots,
  jsonFilesIn,
  neighbouringSnapshots,
  originOf,
  type Recorded,
  serverOrigin,
  snapshotAt,
} from "./recorded.ts";

/** Which of the base's snapshots each source continues. */
export type Pairing = {
  readonly base: Base;
  /** A source that has none is new. */
  readonly earlier: ReadonlyMap<SourceConfig, Recorded>;
  /** The base's sources that no source continues. */
  readonly dropped: readonly Recorded[];
};

type Current = {
  readonly source: SourceConfig;
  readonly folder: string;
  readonly origin: string;
  readonly catalog: Catalog | undefined;
};

/** Pairs the config's sources with the base's. `live` has the catalogs that were captured, and snapshots stand in for the rest. */
export async function pairSources(
  base: Base,
  config: Config,
  live: readonly Outcome<SourceConfig>[],
): Promise<Pairing> {
  const own = configPath(base, config.file);
  const current: Current[] = [];
  for (const source of config.sources) {
    const server = serverOf(source);
    if (server && server.state !== "listed") continue;
    current.push({
      source,
      folder: await followLinks(base, inRepository(base, folderOf(source))),
      origin: server ? serverOrigin(own, server.file, source.out) : originOf(own, source),
      catalog: live.find((each) => each.source === source)?.catalog ?? (await storedCatalog(source)),
    });
  }
  const configured = await configuredSnapshots(base, own);
  const inPlace: Recorded[] = [];
  for (const one of current) {
    const old = snapshotAt(base, one.folder, one.source.fileNames);
    if (old && !(await holdsOnlyUsersFiles(base, one))) inPlace.push(old);
  }

  const earlier = new Map<SourceConfig, Recorded>();
  const isTaken = ({ folder }: Recorded): boolean =>
    [...earlier.values()].some((each) => each.folder === folder);
  /** Pairs what is still single, the best scores first. A score of 0 makes no pair. */
  const pair = async (
    candidates: readonly Recorded[],
    score: (one: Current, old: Recorded) => boolean | Promise<number>,
  ): Promise<void> => {
    const scored = [];
    for (const one of current.filter(({ source }) => !earlier.has(source)))
      for (const old of candidates) scored.push({ one, old, score: Number(await score(one, old)) });
    for (const { one, old } of scored.filter((each) => each.score > 0).sort((a, b) => b.score - a.score))
      if (!earlier.has(one.source) && !isTaken(old)) earlier.set(one.source, old);
  };
  // The surest signs come first.
  await pair(configured, (one, old) => sameOrigin(one, old) && sameFolder(one, old));
  await pair(configured, async (one, old) => (sameOrigin(one, old) ? 1 + (await likeness(one, old)) : 0));
  await pair(configured, (one, old) => sameFolder(one, old) && likeness(one, old));
  await pair(configured, likeness);
  await pair([...configured, ...inPlace], sameFolder);
  if (earlier.size < current.length) {
    await pair(await deletedSnapshots(base), likeness);
    await pair(await neighbouringSnapshots(base, own), sameOrigin);
  }
  // Another source took over this folder's history, but whoever reads the folder still gets these tools.
  for (const one of current.filter(({ source }) => !earlier.has(source))) {
    const old = inPlace.find((each) => sameFolder(one, each));
    if (old && (await likeness(one, old)) > 0) earlier.set(one.source, old);
  }

  // A config that is gone is this one's earlier self if a source lives on here, or if nothing else can be.
  const continued = new Set([...earlier.values()].flatMap((old) => old.config ?? []));
  if (base.files.has(own) || base.links.has(own)) continued.add(own);
  const dropped = configured.filter(
    (old) =>
      !isTaken(old) &&
      (continued.size === 0 || continued.has(old.config ?? "")) &&
      !isLeftAlone(base, config, old),
  );
  return { base, earlier, dropped };
}

function sameOrigin(one: Current, old: Recorded): boolean {
  return one.origin === old.origin;
}

function sameFolder(one: Current, old: Recorded): boolean {
  return one.folder === old.folder;
}

/** Whether the base has no lock in a source's folder, and only files that are still there and are not the snapshot's. */
async function holdsOnlyUsersFiles(base: Base, { source, folder }: Current): Promise<boolean> {
  if (base.files.has(posix.join(folder, lockName))) return false;
  const own = (await storedCatalog(source))?.files?.map(({ file }) => posix.join(folder, file));
  return jsonFilesIn(base, folder).every((file) => !own?.includes(file) && existsSync(join(base.top, file)));
}

/** Above 0 if a snapshot may be an earlier state of a source: by the server's name, and the share of tools that stay. */
async function likeness({ catalog }: Current, old: Recorded): Promise<number> {
  const before = await old.read().catch(() => undefined);
  if (!catalog || !before) return 0;
  const names = new Set(catalog.tools.map(({ name }) => name));
  const share = before.tools.filter(({ name }) => names.has(name)).length / Math.max(before.tools.length, 1);
  const [was, is] = [before.source?.name, catalog.source?.name];
  if (was === undefined || is === undefined) return share;
  // Unrelated servers often share a name such as "search".
  return was === is ? 1 + share : share >= 0.5 ? share : 0;
}

/** Whether a snapshot among a client's servers is not run, and yet may not have been given up. */
function isLeftAlone(base: Base, { sources, skipped = [] }: Config, { client, folder }: Recorded): boolean {
  if (!client) return false;
  const isOfClient = (server: Pick<ClientServer, "file" | "group">, { root }: Destination): boolean =>
    server.file === client.file || inRepository(base, fromRoot({ root }, server.group)) === client.folder;
  const hasName = ({ out }: Destination): boolean => posix.basename(out) === posix.basename(folder);
  const inState = (state: ClientServer["state"]): SourceConfig[] =>
    sources.filter(
      (source) => "server" in source && source.server.state === state && isOfClient(source.server, source),
    );
  const mayBeUsersOwn =
    !client.isCertain &&
    !inState("removed").some(hasName) &&
    inState("listed").some((source) =>
      existsSync(join(folderOf(source), "..", posix.basename(folder), lockName)),
    );
  return (
    mayBeUsersOwn ||
    inState("unread").length > 0 ||
    skipped.some((server) => isOfClient(server, server) && hasName(server))
  );
}
