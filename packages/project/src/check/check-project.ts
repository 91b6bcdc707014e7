import { dirname } from "node:path";
import { CaptureSchemasError, type Catalog, type IgnoreEntry } from "@capture-schemas/schema-core";
import { assertIgnore, checkOptions } from "@capture-schemas/schema-core/internal";
import type { Config, SourceConfig } from "../config/config.ts";
import { loadConfig, pickSources, projectOptionKinds, type ProjectOptions } from "../config/find-config.ts";
import { rules } from "../config/schema.ts";
import { planReadmes } from "../readme/configured.ts";
import { readmeResult } from "../readme/result.ts";
import { failure, loadSources, type Outcome, sourceError } from "../source/load-all.ts";
import { asStored, differs } from "../source/snapshot.ts";
import { earlierState, withDropped } from "./against.ts";
import { findBase } from "./base/commit.ts";
import { type Pairing, pairSources } from "./base/pairing.ts";
import { checkSource } from "./check-source.ts";
import { unusedAtTop, unusedInSource } from "./ignores.ts";
import type { Policy } from "./policy.ts";
import type { Checked, CheckResult } from "./result.ts";
import { type Client, clientsOf, totalTokens } from "./together.ts";

export type CheckOptions = ProjectOptions &
  Policy & {
    /** A git ref. A break or an undecided change since its snapshots then fails, unless it is accepted. */
    readonly against?: string | undefined;
    /** Entries to ignore in every source, besides its own. */
    readonly ignore?: readonly IgnoreEntry[] | undefined;
  };

/** A check's result, and beside it what a report needs. */
export type Inspection = {
  readonly result: CheckResult;
  /** The config's file. */
  readonly config: string;
  /** One for each of the result's sources. */
  readonly checked: readonly Checked[];
  readonly errors: readonly CaptureSchemasError[];
};

/** Verifies all that a config names, and changes nothing. It runs the config's commands. */
export async function checkProject(options: CheckOptions = {}): Promise<CheckResult> {
  return (await inspectProject(options)).result;
}

export async function inspectProject(options: CheckOptions): Promise<Inspection> {
  checkOptions("checkProject", options, {
    ...projectOptionKinds,
    against: "text",
    ignore: "list",
    failOn: ["breaking", "review", "any", "never"],
    onlyNew: "flag",
  });
  const { against, ignore = [], failOn, onlyNew } = options;
  if (against === undefined && (failOn !== undefined || onlyNew)) {
    const what = onlyNew ? "Telling which findings are new" : "A level of change to fail on";
    throw new CaptureSchemasError("INVALID_OPTION", `${what} needs a ref to compare with.`, {
      remedy: "Name the base branch.",
      option: "against",
    });
  }
  assertIgnore(ignore, "such", rules);
  const config = await loadConfig(options.config);
  const picked = pickSources(config, options);
  const base = against === undefined ? undefined : await findBase(against, dirname(config.file));
  const outcomes = await loadSources(picked, options);
  const pairing = base && (await pairSources(base, config, outcomes));

  const clients = await clientsOf(config, outcomes);
  let all: Checked[] = [];
  for (const outcome of outcomes) all.push(await checkOutcome(outcome, pairing, clients, options));
  if (pairing) all = await withDropped(all, pairing, config, options);
  const checked = all.map(({ check, ...rest }) => ({
    ...rest,
    check:
      rest.source && !rest.error
        ? { ...check, unusedIgnores: unusedInSource(config, all, rest.source) }
        : check,
  }));
  const unusedIgnores = unusedAtTop(config, checked);
  const { readmes, error } = await checkReadmes(config, checked);
  const sources = checked.map(({ check }) => check);
  const totals = clients.map(totalTokens);
  const result = {
    ok:
      !error &&
      [...sources, ...totals].every(({ ok }) => ok) &&
      readmes.every(({ status }) => status === "unchanged"),
    sources,
    readmes,
    ...(totals.length > 0 && { clients: totals }),
    ...(unusedIgnores.length > 0 && { unusedIgnores }),
    ...(error && { error: failure(error) }),
  };
  return {
    result,
    config: config.file,
    checked,
    errors: [...checked, { error }].flatMap((each) => each.error ?? []),
  };
}

async function checkOutcome(
  { source, catalog, error }: Outcome<SourceConfig>,
  pairing: Pairing | undefined,
  clients: readonly Client[],
  options: CheckOptions,
): Promise<Checked> {
  const failed = (reason: CaptureSchemasError): Checked => ({
    check: { out: source.out, ok: false, error: failure(reason) },
    source,
    error: reason,
  });
  if (error) return failed(error);
  try {
    const settings = { ...source, ignore: [...source.ignore, ...(options.ignore ?? [])] };
    const earlier = pairing && (await earlierState(pairing, source));
    return {
      ...(await checkSource(settings, catalog, { earlier, clients }, options)),
      source,
    };
  } catch (cause) {
    return failed(sourceError(source, cause));
  }
}

/** A README is judged by the snapshot that a refresh would write its sections from. */
async function checkReadmes(
  config: Config,
  checked: readonly Checked[],
): Promise<Pick<CheckResult, "readmes"> & { error?: CaptureSchemasError }> {
  try {
    const snapshots = new Map<SourceConfig, Catalog>();
    for (const { source, catalog, snapshot, check } of checked) {
      if (!source || !catalog || source.readme.length === 0) continue;
      snapshots.set(
        source,
        snapshot && check.files && !differs(check.files) ? snapshot : await asStored(catalog, source),
      );
    }
    return { readmes: (await planReadmes(config, snapshots)).map((plan) => readmeResult(plan, true)) };
  } catch (error) {
    if (error instanceof CaptureSchemasError) return { readmes: [], error };
    throw error;
  }
}
