import type { IgnoreEntry } from "@capture-schemas/schema-core";
import { entryText, ignores } from "@capture-schemas/schema-core/internal";
import type { Rated } from "./change.ts";
import { entriesOf } from "./summary/entries.ts";

/** Parts the changes that stand from those that `ignore` covers. One that is forbidden gives way only to an id. */
export function setAside(
  all: readonly Rated[],
  ignore: readonly IgnoreEntry[],
  isForbidden: (change: Rated) => boolean,
): { kept: Rated[]; ignored: Rated[] } {
  const texts = new Set(ignore.map(entryText));
  const isCovered = (change: Rated): boolean =>
    texts.has(change.id) || (!isForbidden(change) && ignore.some((entry) => ignores(entry, change)));
  const left = all.filter((change) => !isCovered(change));

  // An entry's id was copied from a report, which was made with the other entries of `ignore` or without them.
  const hasIds = [...texts].some((text) => text.includes("/"));
  const reports = hasIds ? [all, ...(left.length < all.length ? [left] : [])] : [];
  const accepted = reports.flatMap(entriesOf).filter(({ id, ids }) => ids.length > 1 && texts.has(id));
  const entryIds = new Map(accepted.flatMap(({ id, ids }) => ids.map((own) => [own, id])));
  for (const { id, rule, plainRule } of all) {
    const plainId = plainRule && plainRule + id.slice(rule.length);
    if (plainId && texts.has(plainId)) entryIds.set(id, plainId);
  }
  const kept = new Set(left.filter(({ id }) => !entryIds.has(id)));
  const ignored = all
    .filter((change) => !kept.has(change))
    .map((change) => {
      const entryId = entryIds.get(change.id);
      return entryId === undefined ? change : { ...change, entryId };
    });
  return { kept: [...kept], ignored };
}
