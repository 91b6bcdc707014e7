import { readCatalog, type SnapshotChanges } from "@capture-schemas/capture";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import { checkOptions } from "@capture-schemas/schema-core/internal";
import { withProxyPass } from "./accept/proxy-pass.ts";
import { forgetSeen, outdatedSightings } from "./accept/sightings.ts";
import type { Config, SourceConfig } from "./config/config.ts";
import { loadConfig, pickSources, projectOptionKinds, type ProjectOptions } from "./config/find-config.ts";
import { planReadmes } from "./readme/configured.ts";
import { writeReadme } from "./readme/plan.ts";
import { type ReadmeResult, readmeResult } from "./readme/result.ts";
import { type Failure, failure, loadSources } from "./source/load-all.ts";
import { removeSnapshot, storedCatalog, storeSnapshot, type Synced } from "./source/snapshot.ts";
import { folderOf, type Loaded, serverOf } from "./source/source.ts";

export type RefreshOptions = ProjectOptions & {
  /** Allows replacing another source's snapshot, dropping passes or inherited tools, and emptying it. */
  readonly force?: boolean | undefined;
};

/** One source's changed files. A client's server may instead have an `error`, and its snapshot is then as it was. */
type Refreshed = {
  readonly out: string;
  readonly files: SnapshotChanges;
  /** The client's file no longer has this server, so its snapshot was deleted. */
  readonly server?: "removed";
  readonly error?: Failure;
};

/** The files that a refresh changed. */
export type RefreshResult = {
  readonly sources: readonly Refreshed[];
  readonly readmes: readonly ReadmeResult[];
};

/**
 * Brings a config's snapshots and README sections up to date. If anything would be refused, nothing is written,
 * except that one server of a client does not hold up the rest.
 */
export async function refreshProject(options: RefreshOptions = {}): Promise<RefreshResult> {
  return (await refresh(options)).result;
}

/** The same, and beside the result what a report needs. */
export async function refresh(
  options: RefreshOptions,
): Promise<{ result: RefreshResult; stored: readonly Synced[]; errors: readonly CaptureSchemasError[] }> {
  checkOptions("refreshProject", options, { ...projectOptionKinds, force: "flag" });
  const { force, signal, onWarning } = options;
  const config = await loadConfig(options.config);
  const picked = pickSources(config, options);
  const removed = picked.filter((source) => serverOf(source)?.state === "removed");
  const listed = picked.filter((source) => !removed.includes(source));
  const failed = new Map<SourceConfig, CaptureSchemasError>();
  const loaded = new Map<SourceConfig, Loaded>();
  for (const { source, catalog: live, error } of await loadSources(listed, options)) {
    const catalog = live && (force ? live : withProxyPass(live, await storedCatalog(source)));
    const obstacle = catalog && !force ? await refusalToStore(catalog, source) : error;
    if (obstacle && serverOf(source)?.state !== "listed") throw obstacle;
    if (obstacle) failed.set(source, obstacle);
    else if (catalog) loaded.set(source, catalog);
  }
  // This throws if a README would be refused, before any snapshot is written.
  await planReadmes(config, loaded);

  const sources: Refreshed[] = [];
  // Deletions come first, since on some systems a server that is renamed only in case keeps its folder.
  for (const source of removed) {
    const { out } = source;
    if (serverOf(source)?.mayBeOwn)
      onWarning?.(
        `${out} is kept, since it may be your own snapshot. Delete it if it was a removed server's pin.`,
      );
    else sources.push({ out, files: await removeSnapshot(source), server: "removed" });
  }
  const stored: Synced[] = [];
  for (const [source, catalog] of loaded) {
    const outdated = await outdatedSightings(source, catalog, force);
    stored.push(await storeSnapshot(catalog, source, { force, signal, onWarning }));
    forgetSeen(source, outdated);
  }
  sources.push(...stored.map(({ out, files }) => ({ out, files })));
  for (const [{ out }, error] of failed)
    sources.push({ out, files: { added: [], changed: [], removed: [] }, error: failure(error) });
  const readmes = await updateReadmes(config, [...loaded.keys()]);
  return { result: { sources, readmes }, stored, errors: [...failed.values()] };
}

/** Writes the sections of these sources from their snapshots. */
export async function updateReadmes(
  config: Config,
  sources: readonly SourceConfig[],
): Promise<ReadmeResult[]> {
  const snapshots = new Map<SourceConfig, Catalog>();
  for (const source of sources.filter(({ readme }) => readme.length > 0))
    snapshots.set(source, await readCatalog(folderOf(source)));
  const results = [];
  for (const plan of await planReadmes(config, snapshots))
    results.push(readmeResult(await writeReadme(plan), false));
  return results;
}

async function refusalToStore(
  catalog: Loaded,
  source: SourceConfig,
): Promise<CaptureSchemasError | undefined> {
  const { needsForce } = (await storeSnapshot(catalog, source, { check: true })).files;
  if (needsForce === undefined) return undefined;
  const remedy = serverOf(source)
    ? "Force the write if that is right."
    : 'Give the source another "out", or force the write if you mean it.';
  return new CaptureSchemasError("SNAPSHOT_PROTECTED", needsForce, { remedy, option: "force" });
}
