import { annotationRules, type Audit, auditAnnotations } from "@capture-schemas/annotations";
import type { SnapshotChanges } from "@capture-schemas/capture";
import {
  type CatalogDiff,
  type Change,
  diffCatalogs,
  lintCatalog,
  type LintResult,
  lintRules,
} from "@capture-schemas/contract";
import { diffRules, isBlocking } from "@capture-schemas/contract/internal";
import type { CaptureSchemasError, Catalog, Finding, IgnoreEntry } from "@capture-schemas/schema-core";
import { entryText, groupBy, ignores } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import type { SourceConfig } from "../config/config.ts";
import { ignoreFor } from "../config/ignore.ts";
import { type Outcome, sourceError } from "../source/load-all.ts";
import type { RunOptions } from "../source/load.ts";
import { differs, removeSnapshot, storedCatalog, storeSnapshot } from "../source/snapshot.ts";
import { serverOf } from "../source/source.ts";
import type { Recorded } from "./base/recorded.ts";
import { type Budget, tokenBudget } from "./budget.ts";

/** What `check` found for a source that could be listed. A check that the config does not ask for is absent. */
export type Findings = {
  readonly ok: boolean;
  readonly catalog: Catalog;
  readonly files: SnapshotChanges;
  /** How the source differs from its snapshot. */
  readonly drift: CatalogDiff | undefined;
  readonly isStale: boolean;
  /** There is no `diff` if the ref lacks the snapshot. */
  readonly against:
    | { readonly ref: string; readonly diff: CatalogDiff | undefined; readonly blocking: readonly Change[] }
    | undefined;
  readonly lint: LintResult | undefined;
  readonly audit: Audit | undefined;
  readonly budget: Budget | undefined;
  readonly ignored: readonly Finding[];
  readonly unusedIgnores: readonly string[];
};

export type CheckedSource = {
  readonly source: SourceConfig;
  /** As it stands on disk. */
  readonly snapshot: Catalog | undefined;
} & (
  | { readonly found: Findings; readonly error?: undefined }
  | { readonly found?: undefined; readonly error: CaptureSchemasError }
);

type Base = { readonly ref: string; readonly earlier: Recorded | undefined };

export async function checkSource(
  { source, catalog, error }: Outcome<SourceConfig>,
  base: Base | undefined,
  { ignore = [], signal, onWarning }: RunOptions & { readonly ignore?: readonly IgnoreEntry[] | undefined },
): Promise<CheckedSource> {
  const snapshot = await storedCatalog(source);
  if (error) return { source, snapshot, error };
  try {
    if (serverOf(source)?.state === "removed") {
      const files = await removeSnapshot(source, { check: true });
      const none = {
        drift: undefined,
        against: undefined,
        lint: undefined,
        audit: undefined,
        budget: undefined,
      };
      return {
        source,
        snapshot,
        found: { ...none, ok: false, isStale: true, catalog, files, ignored: [], unusedIgnores: [] },
      };
    }
    const { files } = await storeSnapshot(catalog, source, { check: true, signal, onWarning });
    const settings = { ...source, ignore: [...source.ignore, ...ignore] };
    const against = base && (await compareWith(base, settings, catalog));
    const found = judge(settings, snapshot, { catalog, files, against });
    return { source, snapshot, found: { ...found, unusedIgnores: unusedEntries(source, found) } };
  } catch (cause) {
    return { source, snapshot, error: sourceError(source, cause) };
  }
}

/** The live tools stand in for the snapshot, so that a break shows in the same run that finds the snapshot stale. */
async function compareWith(base: Base, source: SourceConfig, catalog: Catalog): Promise<Findings["against"]> {
  const before = await base.earlier?.read();
  const diff = before && diffCatalogs(before, catalog, { ignore: ignoreFor(source, diffRules) });
  return { ref: base.ref, diff, blocking: diff?.changes.filter(isBlocking) ?? [] };
}

function judge(
  source: SourceConfig,
  snapshot: Catalog | undefined,
  known: Pick<Findings, "catalog" | "files" | "against">,
): Omit<Findings, "unusedIgnores"> {
  const { catalog, files, against } = known;
  const drift =
    snapshot && differs(files)
      ? diffCatalogs(snapshot, catalog, { ignore: ignoreFor(source, diffRules) })
      : undefined;
  const isExcused =
    drift?.changes.length === 0 &&
    drift.ignored.length > 0 &&
    drift.ignored.every((change) =>
      source.ignore.some((entry) => excuses(entry, change, against !== undefined)),
    ) &&
    !files.needsForce;
  const isStale = differs(files) && !isExcused;
  const lint = source.lint && lintCatalog(catalog, { ...source.lint, ignore: ignoreFor(source, lintRules) });
  const audit =
    source.annotations &&
    auditAnnotations(catalog, { ...source.annotations, ignore: ignoreFor(source, annotationRules) });
  const budget = source.maxTokens === undefined ? undefined : tokenBudget(catalog, source.maxTokens);
  const ignored = [drift, against?.diff, lint, audit].flatMap(
    (result): readonly Finding[] => result?.ignored ?? [],
  );
  // Someone who only uses a server cannot mend it.
  const faults = serverOf(source) ? [] : [...errorsIn(lint), ...errorsIn(audit)];
  const errors = [...faults, ...(against?.blocking ?? [])];
  return {
    ...known,
    ok: !isStale && errors.length === 0 && budget?.ok !== false,
    drift,
    isStale,
    lint,
    audit,
    budget,
    ignored: groupBy(ignored, ({ id }) => [id]).map(([first]) => first),
  };
}

/** Without a ref, nothing tells whether an entry about a change is still needed. */
function unusedEntries(
  source: SourceConfig,
  { against, lint, audit, ignored }: Omit<Findings, "unusedIgnores">,
): string[] {
  const applied = [
    ...(against ? diffRules : []),
    ...(lint ? lintRules : []),
    ...(audit ? annotationRules : []),
  ];
  return ignoreFor(source, applied)
    .filter((entry) => !ignored.some((finding) => ignores(entry, finding)))
    .map(entryText);
}

/**
 * Whether an entry lets a snapshot lag behind its source, as one does for text that varies. An entry that accepts a
 * break does not, or the break would never be recorded. A whole rule counts as that only where a ref is compared.
 */
function excuses(entry: IgnoreEntry, change: Change, hasRef: boolean): boolean {
  const text = entryText(entry);
  if (text === change.id || !ignores(entry, change)) return false;
  return !isBlocking(change) || (!hasRef && !text.includes(":"));
}

/** Whether a client's file has gained or lost this server since the last refresh. */
export function serverChange({ source, found }: CheckedSource): "added" | "removed" | undefined {
  const server = serverOf(source);
  if (server?.state === "removed") return "removed";
  return server && found?.files.added.includes(lockName) ? "added" : undefined;
}

/** The findings that fail a check. */
export function errorsIn(result: LintResult | Audit | undefined): Finding[] {
  return [...(result?.findings ?? [])].filter(({ severity }) => severity === "error");
}
