import { orElse } from "../effort.ts";
import { constrains } from "../schema/object-layout.ts";
import type { Schema } from "../schema/shape.ts";
import { unchanged } from "../schema/unchanged.ts";
import { cached } from "../sequences.ts";
import { constraintGap, type Gap, type Inclusion, merged, sideOf } from "./gap.ts";
import { schemaGaps } from "./schemas.ts";

type Entry = { gaps: readonly Gap[] | undefined; wasAssumed: boolean };

/**
 * Proves that one schema allows no more than another, or lists what stands in the way.
 * A pair that comes round again through `$ref` is assumed to hold, which is sound because values are finite.
 */
export function createInclusion(): Inclusion {
  // Both ways of comparing share one log, since each may lean on the other's assumptions.
  const proofs: Entry[] = [];
  const withdrawn = new WeakSet<Entry>();

  const create = (declaredOnly: boolean): Inclusion => {
    const entries = new Map<Schema, Map<Schema, Entry>>();
    const inclusion: Inclusion = {
      declaredOnly,
      exact: () => exact,
      gaps(narrow, wide) {
        if (unchanged(narrow.parts, wide.parts)) return [];
        if (!narrow.parts.some(constrains) && !wide.parts.some(constrains)) return [];
        const row = cached(entries, narrow, () => new Map());
        const known = row.get(wide);
        if (known && !withdrawn.has(known)) {
          known.wasAssumed ||= known.gaps === undefined;
          return known.gaps ?? [];
        }
        const entry: Entry = { gaps: undefined, wasAssumed: false };
        row.set(wide, entry);
        const { budget } = narrow.workspace;
        const earlierProofs = proofs.length;
        entry.gaps = orElse(
          () => budget.nested(() => merged(schemaGaps(inclusion, narrow, wide), budget)),
          (reason) => [
            { ...constraintGap(reason, sideOf(narrow), sideOf(wide), () => []), kind: "undecided" },
          ],
        );
        if (entry.gaps.length === 0) proofs.push(entry);
        else if (entry.wasAssumed) for (const proof of proofs.splice(earlierProofs)) withdrawn.add(proof);
        return entry.gaps;
      },
    };
    return inclusion;
  };
  const exact = create(false);
  return create(true);
}
