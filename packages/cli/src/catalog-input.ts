import { existsSync } from "node:fs";
import { readCatalog, type ReadOptions } from "@capture-schemas/capture";
import {
  defaultSnapshot,
  ignoreFor,
  owningSource,
  type PlacedCatalog,
  type SourceConfig,
} from "@capture-schemas/project/internal";
import { CaptureSchemasError, type Catalog, type IgnoreEntry } from "@capture-schemas/schema-core";
import { compareText } from "@capture-schemas/schema-core/internal";
import { inside, snapshotsIn } from "@capture-schemas/snapshot/internal";
import { warn } from "./output/terminal.ts";

export type CatalogFlags = {
  readonly config?: string | undefined;
  readonly ignore?: readonly string[] | undefined;
};

export type OpenedCatalog = PlacedCatalog & {
  readonly location: string;
  /** The config's source for this catalog. Its settings are the flags' defaults. */
  readonly source: SourceConfig | undefined;
  /** What `--ignore` gives, and those of the source's entries that are about these rules. */
  readonly ignore: (rules: readonly string[]) => IgnoreEntry[];
};

const noServer: Catalog = { tools: [], server: { capabilities: {}, prompts: [], resourceTemplates: [] } };

/** Reads a CATALOG argument, with its warnings on stderr. */
export function loadCatalog(location: string, options: ReadOptions = {}): Promise<Catalog> {
  return readCatalog(location, { ...options, onWarning: warn });
}

/** The same, with the settings of the config that owns it. With no argument, it is the project's snapshot. */
export async function openCatalog(given: string | undefined, flags: CatalogFlags): Promise<OpenedCatalog> {
  const location = given ?? (await defaultSnapshot(flags.config));
  return placed(await loadCatalog(location), location, await owningSource(location, flags.config), flags);
}

function placed(
  catalog: Catalog,
  location: string,
  source: SourceConfig | undefined,
  flags: CatalogFlags,
): OpenedCatalog {
  return {
    catalog,
    location,
    path: catalog !== noServer && existsSync(location) ? location : undefined,
    source,
    ignore: (rules) => [...(flags.ignore ?? []), ...ignoreFor(source, rules)],
  };
}

/** Where each server of a client source's folder is, by name. Any other location is one catalog, with no name. */
export async function catalogsAt(location: string): Promise<Map<string | undefined, string>> {
  const names = await snapshotsIn(location);
  return new Map<string | undefined, string>(
    names.length > 0 ? names.map((name) => [name, inside(location, name)]) : [[undefined, location]],
  );
}

export type CatalogPair = {
  readonly name: string | undefined;
  readonly old: Catalog;
  readonly opened: OpenedCatalog;
  /** Only one of two folders has this server, and the other side stands empty. */
  readonly server?: "added" | "removed" | undefined;
};

/** Two catalogs to compare, or a pair for each server of two folders. */
export async function openPairs(before: string, after: string, flags: CatalogFlags): Promise<CatalogPair[]> {
  const [olds, news] = [await catalogsAt(before), await catalogsAt(after)];
  if (olds.has(undefined) !== news.has(undefined)) {
    const [single, folder, servers] = olds.has(undefined) ? [before, after, news] : [after, before, olds];
    // If it cannot be read at all, that is the better message.
    await loadCatalog(single);
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      `${folder} holds several snapshots, but ${single} is one catalog.`,
      {
        remedy: `Name two such folders, or one of: ${[...servers.values()].join(", ")}.`,
      },
    );
  }
  const pairs: CatalogPair[] = [];
  for (const name of new Set([...olds.keys(), ...news.keys()].sort((a = "", b = "") => compareText(a, b)))) {
    const [from, to] = [olds.get(name), news.get(name)];
    const old = from === undefined ? noServer : await loadCatalog(from);
    const opened =
      to === undefined ? placed(noServer, after, undefined, flags) : await openCatalog(to, flags);
    pairs.push({
      name,
      old,
      opened,
      server: from === undefined ? "added" : to === undefined ? "removed" : undefined,
    });
  }
  return pairs;
}
