import { annotationRules } from "@capture-schemas/annotations/internal";
import { type CatalogDiff, type Change, lintRules } from "@capture-schemas/contract";
import { diffRules, isBlocking } from "@capture-schemas/contract/internal";
import type { IgnoreEntry } from "@capture-schemas/schema-core";
import { entryRules, entryText, ignores } from "@capture-schemas/schema-core/internal";
import type { Config, SourceConfig } from "../config/config.ts";
import { serverOf } from "../source/source.ts";
import type { Checked } from "./result.ts";
import { checkRules } from "./rules.ts";

/**
 * Whether `ignore` lets a snapshot lag behind its source, as it does for text that varies. An entry that accepts a
 * break does not, or the break would never be recorded. A whole rule counts as such only where a ref is compared.
 */
export function mayLag(
  { changes, ignored }: CatalogDiff,
  entries: readonly IgnoreEntry[],
  hasRef: boolean,
): boolean {
  const excuses = (entry: IgnoreEntry, change: Change): boolean => {
    const text = entryText(entry);
    const isId = /^[^:]*\//.test(text);
    return !isId && ignores(entry, change) && (!isBlocking(change) || (!hasRef && !text.includes(":")));
  };
  return (
    changes.length === 0 &&
    ignored.length > 0 &&
    ignored.every((change) => entries.some((entry) => excuses(entry, change)))
  );
}

/** The entries of a source's own `ignore` that cover nothing. A client's servers share one list, and the last reports it. */
export function unusedInSource(config: Config, all: readonly Checked[], source: SourceConfig): string[] {
  const group = serverOf(source)?.group;
  const sharers =
    group === undefined ? [source] : config.sources.filter((each) => serverOf(each)?.group === group);
  if (source !== sharers.at(-1)) return [];
  const own = source.ignore.slice(0, source.ignore.length - (config.ignore?.length ?? 0));
  return unused(
    own,
    sharers,
    all.filter((each) => each.source && sharers.includes(each.source)),
  );
}

/** The entries at the top of the config that cover nothing. */
export function unusedAtTop(config: Config, all: readonly Checked[]): string[] {
  return unused(config.ignore ?? [], config.sources, all);
}

/** An entry is known to be unused only if every source that has it was checked, and its rule was applied. */
function unused(
  entries: readonly IgnoreEntry[],
  sources: readonly SourceConfig[],
  checked: readonly Checked[],
): string[] {
  if (!sources.every((source) => checked.some((each) => each.source === source && !each.error))) return [];
  const applied = checked.flatMap(({ check }) => [
    ...(check.against ? [...diffRules, "source-removed"] : []),
    ...(check.findings ? checkRules.filter((rule) => rule !== "source-removed") : []),
    ...(check.lint ? lintRules : []),
    ...(check.annotations ? annotationRules : []),
  ]);
  const ignored = checked.flatMap(({ check, since }) => [
    ...(check.ignored ?? []),
    ...(since?.ignored ?? []),
  ]);
  return entries
    .filter(
      (entry) => entryRules(entry, applied).length > 0 && !ignored.some((finding) => ignores(entry, finding)),
    )
    .map(entryText);
}
