import { annotationRules, auditAnnotations } from "@capture-schemas/annotations";
import { diffCatalogs, lintCatalog, lintRules } from "@capture-schemas/contract";
import { diffRules, isBlocking } from "@capture-schemas/contract/internal";
import type { Catalog, Finding } from "@capture-schemas/schema-core";
import { groupBy } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import type { SourceConfig } from "../config/config.ts";
import { ignoreFor } from "../config/ignore.ts";
import { differs, removeSnapshot, storeSnapshot } from "../source/snapshot.ts";
import { type RunOptions, serverOf } from "../source/source.ts";
import type { Earlier } from "./against.ts";
import { tokenBudget } from "./budget.ts";
import { mayLag } from "./ignores.ts";
import type { Checked } from "./result.ts";

/** Judges a source that could be listed. `earlier` is there if a ref is compared. */
export async function checkSource(
  source: SourceConfig,
  {
    catalog,
    snapshot,
    earlier,
  }: { catalog: Catalog; snapshot: Catalog | undefined; earlier: Earlier | undefined },
  { signal, onWarning }: RunOptions,
): Promise<Omit<Checked, "source">> {
  const { out } = source;
  const server = serverOf(source);
  if (server?.state === "removed") {
    const files = await removeSnapshot(source, { check: true });
    return {
      check: { out, ok: false, stale: true, server: "removed", files, changes: [], ignored: [] },
      snapshot,
    };
  }
  const { files } = await storeSnapshot(catalog, source, { check: true, signal, onWarning });
  const ignore = ignoreFor(source, diffRules);
  const drift = snapshot && differs(files) ? diffCatalogs(snapshot, catalog, { ignore }) : undefined;
  const stale =
    differs(files) && !(drift && !files.needsForce && mayLag(drift, ignore, earlier !== undefined));
  // The live tools stand in for the snapshot, so that a break shows in the same run that finds the snapshot stale.
  const since = earlier?.catalog && diffCatalogs(earlier.catalog, catalog, { ignore });
  const breaks = since?.summary.filter(isBlocking) ?? [];
  const lint = source.lint && lintCatalog(catalog, { ...source.lint, ignore: ignoreFor(source, lintRules) });
  const audit =
    source.annotations &&
    auditAnnotations(catalog, { ...source.annotations, ignore: ignoreFor(source, annotationRules) });
  const budget = source.maxTokens === undefined ? undefined : tokenBudget(catalog, source.maxTokens);

  // Someone who only uses a server cannot mend it.
  const findings = server ? [] : [...(lint?.findings ?? []), ...(audit?.findings ?? [])];
  const failing = [...breaks, ...findings.filter(({ severity }) => severity === "error")].map(({ id }) => id);
  const ignored = [drift, since, lint, audit].flatMap((result): readonly Finding[] => result?.ignored ?? []);
  const check = {
    out,
    ok: !stale && failing.length === 0 && budget?.ok !== false,
    stale,
    ...(server && files.added.includes(lockName) && { server: "added" as const }),
    files,
    changes: drift?.changes ?? [],
    ...(earlier && {
      against: { ...earlier.place, ok: breaks.length === 0, new: !since, changes: [], ...since },
    }),
    ...(lint && { lint: lint.findings }),
    ...(audit && { annotations: audit.findings }),
    ...(budget && { budget }),
    failing,
    ignored: groupBy(ignored, ({ id }) => [id]).map(([first]) => first),
  };
  return { check, catalog, snapshot, drift, since, lint, audit };
}
