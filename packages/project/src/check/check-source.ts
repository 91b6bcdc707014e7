import { auditAnnotations } from "@capture-schemas/annotations";
import { annotationRules } from "@capture-schemas/annotations/internal";
import { type CatalogDiff, diffCatalogs, lintCatalog, lintRules } from "@capture-schemas/contract";
import { diffRules, isBlocking } from "@capture-schemas/contract/internal";
import type { Catalog, Finding } from "@capture-schemas/schema-core";
import { applyIgnore, groupBy } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import { differencesOf } from "../accept/differences.ts";
import { blank, recordedPart, standingOf } from "../accept/pending.ts";
import type { SourceConfig } from "../config/config.ts";
import { ignoreFor } from "../config/ignore.ts";
import { differs } from "../source/snapshot.ts";
import { type RunOptions, serverOf } from "../source/source.ts";
import type { Earlier } from "./against.ts";
import { tokenBudget } from "./budget.ts";
import { mayLag } from "./ignores.ts";
import type { Checked } from "./result.ts";
import { type Client, findingsAmong } from "./together.ts";

/** Judges a source that could be listed. `earlier` is there if a ref is compared. */
export async function checkSource(
  source: SourceConfig,
  live: Catalog,
  { earlier, clients }: { earlier: Earlier | undefined; clients: readonly Client[] },
  { signal, onWarning }: RunOptions,
): Promise<Omit<Checked, "source">> {
  const { out } = source;
  const server = serverOf(source);
  const ignore = ignoreFor(source, diffRules);
  const compare = (before: Catalog, after: Catalog): CatalogDiff => diffCatalogs(before, after, { ignore });
  const standing = await standingOf(source, live, { signal, onWarning, compare });
  const { catalog, snapshot, files, drift } = standing;
  const changes = drift?.changes ?? [];
  const pending = standing.pending.map(
    ({ before: _before, after: _after, changes: _changes, ...named }) => named,
  );
  if (server?.state === "removed") {
    const check = {
      out,
      ok: false,
      stale: true,
      server: "removed",
      files,
      changes,
      pending,
      ignored: [],
    } as const;
    return { check, snapshot, pending: standing.pending };
  }
  const stale =
    differs(files) && !(drift && !files.needsForce && mayLag(drift, ignore, earlier !== undefined));
  // The live tools stand in for the snapshot, so that a break shows in the same run that finds the snapshot stale.
  const since = earlier?.catalog && compare(earlier.catalog, catalog);
  const unread =
    server &&
    earlier &&
    differencesOf(out, earlier.catalog ?? blank(catalog), recordedPart(catalog, earlier.catalog), since);
  const breaks = since?.summary.filter(isBlocking) ?? [];
  const lint = source.lint && lintCatalog(catalog, { ...source.lint, ignore: ignoreFor(source, lintRules) });
  const audit =
    source.annotations &&
    auditAnnotations(catalog, { ...source.annotations, ignore: ignoreFor(source, annotationRules) });
  const budget = source.maxTokens === undefined ? undefined : tokenBudget(catalog, source.maxTokens);
  const own = applyIgnore(findingsAmong(source, clients), source.ignore);

  // Someone who only uses a server cannot mend it.
  const findings = server ? [] : [...(lint?.findings ?? []), ...(audit?.findings ?? [])];
  const failing = [...breaks, ...findings.filter(({ severity }) => severity === "error")].map(({ id }) => id);
  const ignored = [drift, since, lint, audit, own].flatMap(
    (result): readonly Finding[] => result?.ignored ?? [],
  );
  const check = {
    out,
    ok: !stale && failing.length === 0 && budget?.ok !== false,
    stale,
    ...(server && files.added.includes(lockName) && { server: "added" as const }),
    files,
    changes,
    pending,
    ...(earlier && {
      against: { ...earlier.place, ok: breaks.length === 0, new: !since, changes: [], ...since },
    }),
    ...(lint && { lint: lint.findings }),
    ...(audit && { annotations: audit.findings }),
    ...(budget && { budget }),
    ...(server && { findings: own.kept }),
    failing,
    ignored: groupBy(ignored, ({ id }) => [id]).map(([first]) => first),
  };
  return { check, catalog, snapshot, drift, pending: standing.pending, since, unread, lint, audit };
}
