import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { readCatalog } from "@capture-schemas/snapshot";
import { lockName } from "@capture-schemas/snapshot/internal";
import { type Config, configName, type SourceConfig } from "../config/config.ts";
import { loadConfig, owningSource, pickSources, type ProjectOptions } from "../config/find-config.ts";
import { loadSources, type Outcome, sourceError } from "../source/load-all.ts";
import { differs, storedCatalog } from "../source/snapshot.ts";
import { fromRoot, type RunOptions } from "../source/source.ts";
import { type Standing, standingOf } from "./pending.ts";

type Reviewed = {
  readonly source: SourceConfig;
  readonly standing?: Standing | undefined;
  readonly error?: CaptureSchemasError | undefined;
};

/** What is pending in each source, as of one capture. */
export type Review = { readonly config: Config | undefined; readonly reviewed: readonly Reviewed[] };

/** Lists the sources and finds what is pending. The proxy names a lock by its folder, from anywhere, and it may be in no config. */
export async function findPending(options: ProjectOptions): Promise<Review> {
  let file = options.config;
  const names: string[] = [];
  const unconfigured: SourceConfig[] = [];
  for (const name of options.sources ?? []) {
    const isLock = options.config === undefined && existsSync(join(name, lockName));
    const owner = isLock ? await owningSource(name) : undefined;
    if (owner) file ??= fromRoot(owner, configName);
    if (isLock && !owner) unconfigured.push(await lockAsSource(name));
    else names.push(name);
  }
  const config = unconfigured.length > 0 && names.length === 0 ? undefined : await loadConfig(file);
  const picked = config ? pickSources(config, { ...options, sources: names }) : [];
  const reviewed: Reviewed[] = [];
  for (const outcome of await loadSources([...picked, ...unconfigured], options))
    reviewed.push(await reviewOf(outcome, options));
  return { config, reviewed };
}

/** Nothing says how to start such a lock's server, so it stands for itself and only the proxy's record can differ. */
async function lockAsSource(folder: string): Promise<SourceConfig> {
  const out = realpathSync(folder);
  const { files = [] } = await readCatalog(out);
  const fileNames = Object.fromEntries(files.map(({ tool, file }) => [tool, file.replace(/\.json$/, "")]));
  return { import: out, out, fileNames, readme: [], ignore: [] };
}

async function reviewOf(
  { source, catalog, error }: Outcome<SourceConfig>,
  options: RunOptions,
): Promise<Reviewed> {
  try {
    // A server that starts only in the real client can still be reviewed from the proxy's record.
    const live = catalog ?? (await storedCatalog(source));
    const standing =
      live && (await standingOf(source, live, { signal: options.signal, onWarning: options.onWarning }));
    if (error || !standing || standing.pending.length > 0 || !differs(standing.files))
      return { source, standing, error };
    const { needsForce } = standing.files;
    throw new CaptureSchemasError(
      "INVALID_SNAPSHOT",
      needsForce ?? "Its snapshot is damaged or has no lock, so no single change can be taken into it.",
      {
        remedy: needsForce ? "Refresh it by force if that is right." : "Restore it from git, or refresh it.",
        option: needsForce && "force",
      },
    );
  } catch (cause) {
    return { source, error: error ?? sourceError(source, cause) };
  }
}
