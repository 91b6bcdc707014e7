import { dirname } from "node:path";
import { CaptureSchemasError, type Catalog, type IgnoreEntry } from "@capture-schemas/schema-core";
import { assertIgnore } from "@capture-schemas/schema-core/internal";
import type { SourceConfig } from "../config/config.ts";
import { loadConfig, pickSources, type ProjectOptions } from "../config/find-config.ts";
import { rules } from "../config/schema.ts";
import { planReadmes } from "../readme/configured.ts";
import { type ReadmeResult, readmeResult } from "../readme/result.ts";
import { loadSources } from "../source/load-all.ts";
import { asStored, differs } from "../source/snapshot.ts";
import { serverOf } from "../source/source.ts";
import { type Comparison, removalOf } from "./against.ts";
import { findBase } from "./base/commit.ts";
import { pairSources } from "./base/pairing.ts";
import { type CheckedSource, checkSource } from "./check-source.ts";

export type CheckOptions = ProjectOptions & {
  /** A git ref. A break or an undecided change since its snapshots then fails, unless it is accepted. */
  readonly against?: string | undefined;
  /** Entries to ignore in every source, besides its own. */
  readonly ignore?: readonly IgnoreEntry[] | undefined;
};

/** All that a check learns, with the catalogs that a report needs. */
export type Inspection = {
  readonly ok: boolean;
  /** The config's file. */
  readonly config: string;
  readonly sources: readonly CheckedSource[];
  readonly dropped: readonly { readonly out: string; readonly against: Comparison }[];
  readonly readmes: readonly ReadmeResult[];
  /** Why the Markdown files could not be checked. */
  readonly error?: CaptureSchemasError;
};

export async function inspectProject(options: CheckOptions): Promise<Inspection> {
  assertIgnore(options.ignore ?? [], "such", rules);
  const config = await loadConfig(options.config);
  const picked = pickSources(config, options);
  const base =
    options.against === undefined ? undefined : await findBase(options.against, dirname(config.file));
  const outcomes = await loadSources(picked, options);
  const pairing =
    base &&
    (await pairSources(base, config, new Map(outcomes.map(({ source, catalog }) => [source, catalog]))));
  const checked: CheckedSource[] = [];
  for (const outcome of outcomes) {
    const against = base && { ref: base.ref, earlier: pairing?.earlier.get(outcome.source) };
    checked.push(await checkSource(outcome, against, options));
  }
  const ignore = [...(config.ignore ?? []), ...(options.ignore ?? [])];
  const dropped = [];
  for (const old of pairing?.dropped ?? [])
    dropped.push({ out: old.out, against: await removalOf(options.against ?? "", old, ignore) });
  const sources = checked.map((each) => withSharedIgnores(each, checked, config.sources));
  try {
    const documented = new Map<SourceConfig, Catalog | undefined>();
    for (const each of sources) documented.set(each.source, await toDocument(each));
    const readmes = (await planReadmes(config, documented)).map((plan) => readmeResult(plan, true));
    const ok =
      sources.every(({ found }) => found?.ok) &&
      dropped.every(({ against }) => against.ok) &&
      readmes.every(({ status }) => status === "unchanged");
    return { ok, config: config.file, sources, dropped, readmes };
  } catch (error) {
    if (!(error instanceof CaptureSchemasError)) throw error;
    return { ok: false, config: config.file, sources, dropped, readmes: [], error };
  }
}

/** A client's servers share one `ignore`. The last of them reports the entries that none of them needs. */
function withSharedIgnores(
  one: CheckedSource,
  checked: readonly CheckedSource[],
  all: readonly SourceConfig[],
): CheckedSource {
  const group = serverOf(one.source)?.group;
  if (group === undefined || one.found === undefined) return one;
  const siblings = all.filter((source) => serverOf(source)?.group === group);
  const isUnusedIn = (entry: string, sibling: SourceConfig): boolean | undefined =>
    checked.find(({ source }) => source === sibling)?.found?.unusedIgnores.includes(entry);
  const unusedIgnores = one.found.unusedIgnores.filter(
    (entry) => one.source === siblings.at(-1) && siblings.every((sibling) => isUnusedIn(entry, sibling)),
  );
  return { ...one, found: { ...one.found, unusedIgnores } };
}

/** The snapshot from which a refresh would write the source's sections. */
async function toDocument({ source, snapshot, found }: CheckedSource): Promise<Catalog | undefined> {
  if (found === undefined || source.readme.length === 0) return undefined;
  return snapshot && !differs(found.files) ? snapshot : asStored(found.catalog, source);
}
