import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalog, writeSnapshot } from "@capture-schemas/capture";
import type { Publisher } from "@capture-schemas/capture/internal";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import {
  decodeText,
  ioFailure,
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
  /** A release's snapshot, unless it is missing or damaged. */
  readonly read: (version: string) => Promise<Catalog | undefined>;
  /** Keeps a capture, and gives it as a later run will read it, so that both runs report the same. */
  readonly write: (version: string, catalog: Catalog) => Promise<Catalog>;
};

const settingsName = "history.lock";

export const keptNowhere: Kept = {
  read: async () => undefined,
  write: (version, catalog) => asStored(catalog, { out: version }),
};

/** A folder with a snapshot for each release. It holds one source under one set of settings, as a mix would show false changes. */
export function keptIn(out: string, publisher: Publisher, { signal, onWarning }: RunOptions): Kept {
  const file = join(out, settingsName);
  const settings = settingsOf(publisher);
  if (existsSync(file)) assertSameSettings(file, settings);
  return {
    read: async (version) =>
      existsSync(join(out, version, lockName)) ? storedCatalog({ out: join(out, version) }) : undefined,
    async write(version, catalog) {
      if (!existsSync(file)) await replaceFile(file, `${sortedJson(settings, 2)}\n`);
      // Only a snapshot that could not be read is ever replaced.
      await writeSnapshot(join(out, version), catalog, { force: true, signal, onWarning });
      return readCatalog(join(out, version));
    },
  };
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

function assertSameSettings(file: string, settings: Record<string, unknown>): void {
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
  if (differing.length === 0) return;
  throw new CaptureSchemasError(
    "SNAPSHOT_PROTECTED",
    `The releases in this folder were captured with other settings: ${differing.join(", ")}.`,
    { remedy: `Use the same settings, or another folder. If these give the same tools, delete ${file}.` },
  );
}
