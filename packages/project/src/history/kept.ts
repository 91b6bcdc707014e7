import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalog, writeSnapshot } from "@capture-schemas/capture";
import type { Publisher } from "@capture-schemas/capture/internal";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import {
  decodeText,
  groupsByKey,
  ioFailure,
  isJsonObject,
  jsonEqual,
  ownValue,
  parseJson,
  replaceSecretArguments,
  replaceSecrets,
  sortedJson,
} from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import { replaceFile } from "../shared-file.ts";
import type { RunOptions } from "../source/load.ts";
import { asStored, storedCatalog } from "../source/snapshot.ts";

/** Where the releases' snapshots are kept. */
export type Kept = {
  /** Whether a release has a folder that may spare its capture. */
  readonly has: (version: string) => boolean;
  /** A release's snapshot, unless it is missing, damaged or not known to be that release's. */
  readonly read: (version: string) => Promise<Catalog | undefined>;
  /** Keeps a capture, and gives it as a later run will read it, so that both runs report the same. */
  readonly write: (version: string, catalog: Catalog) => Promise<Catalog>;
};

/** For each release that a history captured, the name that its source gave itself. */
type Recorded = Record<string, unknown>;

const settingsName = "history.lock";

export const keptNowhere: Kept = {
  has: () => false,
  read: async () => undefined,
  write: (version, catalog) => asStored(catalog, { out: version }),
};

const nameOf = ({ source }: Catalog): string => source?.name ?? "";

/** A folder with a snapshot for each release. It holds one source under one set of settings, as a mix would show false changes. */
export async function keptIn(
  out: string,
  publisher: Publisher,
  { signal, onWarning }: RunOptions,
): Promise<Kept> {
  const file = join(out, settingsName);
  const settings = settingsOf(publisher);
  const lock = existsSync(file) ? readLock(file, settings) : undefined;
  const has = (version: string): boolean => existsSync(join(out, version, lockName));
  const stored = async (version: string): Promise<Catalog | undefined> =>
    has(version) ? storedCatalog({ out: join(out, version) }) : undefined;
  const isOfKind = ({ source }: Catalog): boolean =>
    "agent" in publisher
      ? source?.kind === "agent" && source.name === publisher.agent && !source.inherited
      : source?.kind === "mcp";

  /** For a lock without a list of releases. A server's name is not its package's, so that of the majority counts. */
  const recognised = async (): Promise<Recorded> => {
    const found: [version: string, name: string][] = [];
    for (const version of existsSync(out) ? readdirSync(out) : []) {
      const catalog = await stored(version);
      if (catalog && isOfKind(catalog)) found.push([version, nameOf(catalog)]);
    }
    const groups = [...groupsByKey(found, ([, name]) => name).values()];
    return Object.fromEntries(groups.find(({ length }) => length > found.length / 2) ?? []);
  };
  const listed = ownValue(lock, "releases");
  const recorded: Recorded = isJsonObject(listed)
    ? { ...listed }
    : lock || "agent" in publisher
      ? await recognised()
      : {};
  const isOurs = (version: string, catalog: Catalog): boolean =>
    isOfKind(catalog) && recorded[version] === nameOf(catalog);

  return {
    has,
    async read(version) {
      const catalog = await stored(version);
      if (catalog && !isOfKind(catalog)) throw notThatRelease(out, version, settings);
      if (!catalog || !isOurs(version, catalog)) return undefined;
      // The prompt changes no tool, so it is no setting: a snapshot without it is captured again.
      if ("agent" in publisher && publisher.systemPrompt)
        return catalog.systemPrompt === undefined ? undefined : catalog;
      return { ...catalog, systemPrompt: undefined };
    },
    async write(version, catalog) {
      const [folder, earlier] = [join(out, version), await stored(version)];
      // A snapshot that no history recorded is taken over only if this capture confirms it.
      if (earlier && !isOurs(version, earlier)) {
        const fresh = await asStored(catalog, { out: version });
        if (nameOf(fresh) !== nameOf(earlier) || !jsonEqual(fresh.tools, earlier.tools))
          throw notThatRelease(out, version, settings);
      }
      // A damaged snapshot cannot say whose it is, so the lock must.
      const force = version in recorded || (lock !== undefined && !listed && has(version));
      await writeSnapshot(folder, catalog, { force, signal, onWarning });
      recorded[version] = nameOf(catalog);
      await replaceFile(file, `${sortedJson({ ...settings, releases: recorded }, 2)}\n`);
      return readCatalog(folder);
    },
  };
}

function notThatRelease(
  out: string,
  version: string,
  { source }: Record<string, unknown>,
): CaptureSchemasError {
  return new CaptureSchemasError(
    "SNAPSHOT_PROTECTED",
    `${join(out, version)} holds a snapshot of another source than ${String(source)}@${version}.`,
    { remedy: "Move that snapshot away, or keep the releases in another folder." },
  );
}

/** All that decides which tools a release shows. A secret may change, and no path is written down. */
function settingsOf(publisher: Publisher): Record<string, unknown> {
  const sorted = (names: readonly string[] = []): string[] | undefined =>
    names.length > 0 ? [...new Set(names)].sort() : undefined;
  const passes = sorted(publisher.passes);
  if ("agent" in publisher) {
    const { agent, model, skipPasses } = publisher;
    return { source: agent, passes, skippedPasses: sorted(skipPasses), model };
  }
  const { npmPackage, bin, args = [], env = {} } = publisher;
  const variables = Object.entries(env).map(
    ([name, value]) => `${name}=${replaceSecrets(name, value, () => "")}`,
  );
  return {
    source: npmPackage,
    passes,
    command: bin,
    arguments: digest(replaceSecretArguments(args, () => "")),
    variables: digest(variables.sort()),
  };
}

function digest(texts: readonly string[]): string | undefined {
  if (texts.length === 0) return undefined;
  return createHash("sha256").update(sortedJson(texts)).digest("hex").slice(0, 8);
}

/** The content of a lock, which must have been written with the same settings. */
function readLock(file: string, settings: Record<string, unknown>): unknown {
  let earlier: unknown;
  try {
    earlier = parseJson(decodeText(readFileSync(file), file), file);
  } catch (error) {
    throw ioFailure(`read ${file}`, error);
  }
  const source = ownValue(earlier, "source");
  if (source !== settings.source) {
    throw new CaptureSchemasError(
      "SNAPSHOT_PROTECTED",
      `${file} says that this folder holds the releases of ${String(source)}.`,
      { remedy: "Use another folder." },
    );
  }
  const differing = Object.keys(settings).filter(
    (key) => JSON.stringify(ownValue(earlier, key)) !== JSON.stringify(settings[key]),
  );
  if (differing.length === 0) return earlier;
  throw new CaptureSchemasError(
    "SNAPSHOT_PROTECTED",
    `The releases in this folder were captured with other settings: ${differing.join(", ")}.`,
    { remedy: `Use the same settings, or another folder. If these give the same tools, delete ${file}.` },
  );
}
