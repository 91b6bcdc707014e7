import { type CatalogDiff, diffCatalogs } from "@capture-schemas/contract";
import type { Catalog } from "@capture-schemas/schema-core";
import { isJsonObject, jsonEqual } from "@capture-schemas/schema-core/internal";
import type { SnapshotChanges } from "@capture-schemas/snapshot";
import { lockName } from "@capture-schemas/snapshot/internal";
import { differs, removeSnapshot, storedCatalog, storeSnapshot } from "../source/snapshot.ts";
import { type RunOptions, serverOf, type Source } from "../source/source.ts";
import { type Definition, definitionsOf, withDefinitions } from "./definitions.ts";
import {
  type Difference,
  difference,
  differencesOf,
  type Shown,
  withheldDifferences,
} from "./differences.ts";
import { withProxyPass } from "./proxy-pass.ts";
import { withheldFrom } from "./sightings.ts";

/** How a source stands to its snapshot. Both `check` and `accept` start from this. */
export type Standing = {
  /** What a refresh would store. */
  readonly catalog: Catalog;
  readonly snapshot: Catalog | undefined;
  /** The files that a refresh would change. */
  readonly files: SnapshotChanges;
  readonly drift: CatalogDiff | undefined;
  /** What can be accepted one by one. A snapshot that is damaged, or has no lock, has nothing. */
  readonly pending: readonly Difference[];
};

const whole = { subject: "source", tool: "" } as const;
const usualCapabilities = ["tools", "prompts", "resources", "logging", "completions", "experimental"];
const usualFlags = ["listChanged", "subscribe"];

export async function standingOf(
  source: Source,
  live: Catalog,
  {
    signal,
    onWarning,
    compare = diffCatalogs,
  }: RunOptions & { compare?: (old: Catalog, next: Catalog) => CatalogDiff },
): Promise<Standing> {
  const { out } = source;
  const snapshot = await storedCatalog(source);
  if (serverOf(source)?.state === "removed") {
    const files = await removeSnapshot(source, { check: true });
    const pending = [difference(out, whole, snapshot ? identityOf(snapshot) : [], [])];
    return { catalog: live, snapshot, files, drift: undefined, pending };
  }
  const catalog = withProxyPass(live, snapshot);
  const { files } = await storeSnapshot(catalog, source, { check: true, signal, onWarning });
  const drift = snapshot && differs(files) ? compare(snapshot, catalog) : undefined;
  // Accepting writes by force, so a folder with no lock must hold nothing that it would replace.
  const isSound = files.added.includes(lockName) ? !snapshot && !files.needsForce : snapshot !== undefined;
  if (!isSound) return { catalog, snapshot, files, drift, pending: [] };

  const before = snapshot ?? blank(catalog);
  const current = recordedPart(catalog, snapshot);
  const pending = differs(files) ? differencesOf(out, before, current, drift) : [];
  const [was, is] = [identityOf(before), identityOf(catalog)];
  // Whatever else makes the files differ needs an id too, such as a new list that has no tools.
  const needsId = differs(files) && pending.length === 0 && !files.needsForce;
  if (needsId || !jsonEqual(was, is)) {
    const isNew = !snapshot || (before.source?.kind === "mcp" && before.source.name === undefined);
    pending.unshift(difference(out, whole, isNew ? [] : was, is));
  }
  if (snapshot) pending.push(...withheldDifferences(out, withheldFrom(source), snapshot, current));
  return { catalog, snapshot, files, drift, pending };
}

/** A snapshot of format 1 is compared on its tools alone. */
export function recordedPart(catalog: Catalog, snapshot: Catalog | undefined): Catalog {
  if (!snapshot || snapshot.server || !catalog.server) return catalog;
  return withDefinitions(
    { ...catalog, server: undefined },
    definitionsOf(catalog).filter(({ subject }) => !subject),
  );
}

/** A new source before anything of it is accepted. It holds no word that a server chose, not even its name. */
export function blank(catalog: Catalog): Catalog {
  const { name: _name, ...unnamed } = catalog.source ?? { kind: "import" };
  return withDefinitions(
    unnamed.kind === "mcp" ? { ...catalog, source: unnamed } : catalog,
    definitionsOf(catalog).filter(isUsualCapability),
  );
}

function isUsualCapability({ subject, tool, value }: Definition): boolean {
  return (
    subject === "capability" &&
    usualCapabilities.includes(tool) &&
    isJsonObject(value) &&
    Object.entries(value).every(([key, flag]) => usualFlags.includes(key) && typeof flag === "boolean")
  );
}

function identityOf({ source: { kind, name } = { kind: "import" } }: Catalog): Shown[] {
  return [{ pass: "default", value: { kind, ...(name !== undefined && { name }) } }];
}
