import { type CatalogDiff, diffCatalogs } from "@capture-schemas/contract";
import { diffRules } from "@capture-schemas/contract/internal";
import type { Catalog, Finding } from "@capture-schemas/schema-core";
import { applyIgnore, groupBy } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import { differencesSince } from "../accept/differences.ts";
import { blank, recordedPart, standingOf } from "../accept/pending.ts";
import { asClientsSee } from "../accept/proxy-pass.ts";
import type { SourceConfig } from "../config/config.ts";
import { ignoreFor } from "../config/ignore.ts";
import { differs } from "../source/snapshot.ts";
import { type RunOptions, serverOf } from "../source/source.ts";
import type { Earlier } from "./against.ts";
import { tokenBudget } from "./budget.ts";
import { mayLag } from "./ignores.ts";
import { examine, failingEntries, failsOnAllText, type Policy, variantsOf } from "./policy.ts";
import type { Checked, Comparison } from "./result.ts";
import { type Client, findingsAmong } from "./together.ts";

/** Judges a source that could be listed. `earlier` is there if a ref is compared. */
export async function checkSource(
  source: SourceConfig,
  live: Catalog,
  { earlier, clients }: { earlier: Earlier | undefined; clients: readonly Client[] },
  { signal, onWarning, failOn, onlyNew }: RunOptions & Policy,
): Promise<Omit<Checked, "source">> {
  const { out } = source;
  const server = serverOf(source);
  const standing = await standingOf(source, live, {
    signal,
    onWarning,
    compare: (old, next) => compare(source, old, next),
  });
  const { catalog, snapshot, files, drift } = standing;
  const changes = drift?.changes ?? [];
  const pending = standing.pending.map(
    ({ before: _before, after: _after, changes: _changes, ...named }) => named,
  );
  if (server?.state === "removed") {
    const check = { out, ok: false, stale: true, files, changes, pending, ignored: [] };
    return { check: { ...check, server: "removed" }, snapshot, pending: standing.pending };
  }
  const stale =
    differs(files) && !(drift && !files.needsForce && mayLag(drift, source.ignore, earlier !== undefined));
  // The live tools stand in for the snapshot, so that a break shows in the same run that finds the snapshot stale.
  const {
    against,
    since,
    unread,
    failing: breaks = [],
  } = earlier ? compareWithRef(source, catalog, earlier, failOn) : {};
  const { lint, audit } = examine(source, catalog);
  const variants = variantsOf(source, catalog);
  const own = applyIgnore(
    [...variants.flatMap(({ findings }) => findings), ...findingsAmong(source, clients)],
    source.ignore,
  );
  const budget = source.maxTokens === undefined ? undefined : tokenBudget(catalog, source.maxTokens);

  const findings = findingsIn({ lint, audit });
  const old = new Set(idsOf(onlyNew && earlier?.catalog ? findingsIn(examine(source, earlier.catalog)) : []));
  // Someone who only uses a server cannot mend it.
  const faults = [...own.kept, ...(server ? [] : findings)].filter(
    ({ id, severity }) => severity === "error" && !old.has(id),
  );
  const failing = [...breaks, ...idsOf(faults)];
  const budgets = [budget, ...variants.map((variant) => variant.check.budget)];
  const ignored = [drift, since, lint, audit, own].flatMap(
    (result): readonly Finding[] => result?.ignored ?? [],
  );
  const check = {
    out,
    ok: !stale && failing.length === 0 && budgets.every((each) => each?.ok !== false),
    stale,
    ...(server && files.added.includes(lockName) && { server: "added" as const }),
    files,
    changes,
    pending,
    ...(against && { against }),
    ...(lint && { lint: lint.findings }),
    ...(audit && { annotations: audit.findings }),
    ...(onlyNew && { known: idsOf(findings).filter((id) => old.has(id)) }),
    ...(budget && { budget }),
    ...(variants.length > 0 && { variants: variants.map((variant) => variant.check) }),
    ...((server !== undefined || variants.length > 0) && { findings: own.kept }),
    failing,
    ignored: groupBy(ignored, ({ id }) => [id]).map(([first]) => first),
  };
  return { check, catalog, snapshot, drift, pending: standing.pending, since, unread, lint, audit };
}

function compare(source: SourceConfig, before: Catalog, after: Catalog): CatalogDiff {
  return diffCatalogs(before, after, { ignore: ignoreFor(source, diffRules), forbid: source.forbid });
}

function compareWithRef(
  source: SourceConfig,
  catalog: Catalog,
  { place, catalog: old, joinsClient }: Earlier,
  failOn: Policy["failOn"],
): Pick<Checked, "since" | "unread"> & { against: Comparison; failing: string[] } {
  const isStrict = failsOnAllText(source, failOn);
  // Adding a server to a client adds all its tools, which a policy may not allow.
  const before = old ?? (joinsClient && (isStrict || source.forbid) ? blank(catalog) : undefined);
  // The summary leaves out respellings unless they are forbidden, and a definition that nothing refers to is one.
  const forbid = isStrict ? [...(source.forbid ?? []), "respelled"] : source.forbid;
  const since = before && compare({ ...source, forbid }, ...asClientsSee(before, catalog));
  const { failing = [], forbidden = [] } = since ? failingEntries(since, source, failOn) : {};
  return {
    against: {
      ...place,
      ok: failing.length === 0,
      new: !old,
      changes: [],
      ...since,
      ...(source.forbid && { forbidden: idsOf(forbidden) }),
    },
    since,
    unread:
      serverOf(source) &&
      differencesSince(source.out, old ?? blank(catalog), recordedPart(catalog, old), since),
    failing: idsOf(failing),
  };
}

function findingsIn({ lint, audit }: Pick<Checked, "lint" | "audit">): (Finding & { severity: string })[] {
  return [...(lint?.findings ?? []), ...(audit?.findings ?? [])];
}

function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map(({ id }) => id);
}
