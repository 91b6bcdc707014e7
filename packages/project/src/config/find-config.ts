import { existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { type OptionKinds, plural, suggestion } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import type { RunOptions } from "../source/load.ts";
import { defaultFolder, folderOf, fromRoot, serverOf } from "../source/source.ts";
import { type Config, configName, type SourceConfig } from "./config.ts";

/** Which project to work on. */
export type ProjectOptions = RunOptions & {
  /** The config's file. The default is the nearest, from the current folder upwards. */
  readonly config?: string | undefined;
  /** Only these sources, each named by its `out`. */
  readonly sources?: readonly string[] | undefined;
};

export const projectOptionKinds: OptionKinds<ProjectOptions> = {
  config: "text",
  sources: "list",
  signal: "any",
  onProgress: "function",
  onWarning: "function",
};

const stickyBit = 0o1000;

/** The configs in a folder and above it, nearest first, as far as the root of its git repository. */
function* configsFrom(start: string): Generator<string> {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    const file = join(folder, configName);
    // A config runs commands, and anybody can leave one in a shared folder such as /tmp.
    if (existsSync(file) && (folder === resolve() || !(statSync(folder).mode & stickyBit)))
      yield relative(".", file);
    if (folder === dirname(folder) || existsSync(join(folder, ".git"))) return;
  }
}

/** The config of the project that the current folder is in. */
export function nearestConfig(): string | undefined {
  const [file] = configsFrom(".");
  return file;
}

/** Reads the named config, or else the nearest. */
export async function loadConfig(file: string = nearestConfig() ?? configName): Promise<Config> {
  // The schema's code is large, and a folder with no config never needs it.
  const { readConfig } = await import("./read-config.ts");
  const written = readConfig(file);
  const sources = written.sources.flatMap((source) => ("client" in source ? [] : source));
  if (sources.length === written.sources.length) return { ...written, sources };
  const { expandClients } = await import("../client/expand.ts");
  return { ...written, ...(await expandClients(written)) };
}

/** The named sources, or all of them. A name is an `out`, or the path from here to that folder. A client's `out` names all its servers. */
export function pickSources(
  { file, sources, skipped = [] }: Config,
  { sources: names = [], onWarning }: ProjectOptions,
): readonly SourceConfig[] {
  if (names.length === 0) {
    if (skipped.length > 0)
      onWarning?.(
        `Skipped ${plural(skipped.length, "server")}: ${skipped.map(({ name }) => name).join(", ")}.`,
      );
    return sources;
  }
  const at = (path: string): SourceConfig[] =>
    sources.filter((source) => isAt(source, path) || isBelow(source, path));
  const picked = names.flatMap((name) => {
    const found = [at(resolve(dirname(file), name)), at(name)].find(({ length }) => length > 0);
    if (found) return found;
    throw new CaptureSchemasError("INVALID_OPTION", `${file} has no source whose "out" is ${name}.`, {
      remedy: suggestion(
        name,
        sources.map(({ out }) => out),
      ),
    });
  });
  return sources.filter((source) => picked.includes(source));
}

function isAt(source: SourceConfig, path: string): boolean {
  // Unlike a comparison of texts, this ignores case on Windows.
  return relative(folderOf(source), path) === "";
}

function isBelow(source: SourceConfig, path: string): boolean {
  const server = serverOf(source);
  return server !== undefined && resolve(fromRoot(source, server.group)) === resolve(path);
}

/** The source whose snapshot is at a location. A config that is named also lends its only source to any other catalog. */
export async function owningSource(location: string, config?: string): Promise<SourceConfig | undefined> {
  const isOwner = (source: SourceConfig): boolean => isAt(source, location);
  if (config !== undefined) {
    const loaded = await loadConfig(config);
    return loaded.sources.find(isOwner) ?? onlySource(loaded);
  }
  if (!existsSync(join(location, lockName))) return undefined;
  for (const file of new Set([...configsFrom(location), ...configsFrom(".")])) {
    const owner = (await loadConfig(file)).sources.find(isOwner);
    if (owner) return owner;
  }
  return undefined;
}

/**
 * The snapshot that is meant when none is named: the usual folder if it is here, or else the config's. With
 * `takesServers`, it may be the folder of a client source that has several.
 */
export async function defaultSnapshot(config?: string, takesServers = false): Promise<string> {
  const file = config ?? (existsSync(join(defaultFolder, lockName)) ? undefined : nearestConfig());
  if (file === undefined) return defaultFolder;
  const loaded = await loadConfig(file);
  const holdsServers = loaded.sources.some((source) => isBelow(source, defaultFolder));
  if (config === undefined && existsSync(defaultFolder) && !holdsServers) return defaultFolder;
  const groups = new Set(loaded.sources.map((source) => serverOf(source)?.group));
  const group = groups.has(defaultFolder) ? defaultFolder : groups.size === 1 ? [...groups][0] : undefined;
  if (takesServers && group !== undefined && loaded.sources.length > 1)
    return fromRoot({ root: dirname(file) }, group);
  return folderOf(loaded.sources.find(({ out }) => out === defaultFolder) ?? onlySource(loaded));
}

function onlySource({ file, sources }: Config): SourceConfig {
  const [only, ...others] = sources;
  if (only && others.length === 0) return only;
  throw new CaptureSchemasError("INVALID_OPTION", `${file} has several sources.`, {
    remedy: `Name the snapshot of one: ${sources.map(folderOf).join(", ")}.`,
  });
}
