import { groupBy } from "@capture-schemas/schema-core/internal";
import { orElse, plainSteps } from "../../schema/effort.ts";
import { constrains } from "../schema/object-layout.ts";
import type { Schema } from "../schema/shape.ts";
import { unchanged } from "../schema/unchanged.ts";
import { cached, interleave } from "../../schema/sequences.ts";
import { allows } from "../validator.ts";
import { type Gap, type Inclusion, undecidedGap } from "./gap.ts";
import { schemaGaps } from "./schemas.ts";
import { outlineGaps } from "./shapes.ts";

type Entry = { gaps: readonly Gap[] | undefined; wasAssumed: boolean };

/**
 * Proves that one schema allows no more than another, or lists what stands in the way.
 * A pair that comes round again through `$ref` is assumed to hold, which is sound because values are finite.
 */
export function createInclusion({
  heedsInvitations = false,
}: { heedsInvitations?: boolean } = {}): Inclusion {
  // Both ways of comparing share one log, since each may lean on the other's assumptions.
  const proofs: Entry[] = [];
  const withdrawn = new WeakSet<Entry>();

  const create = (declaredOnly: boolean): Inclusion => {
    const entries = new Map<Schema, Map<Schema, Entry>>();
    const inclusion: Inclusion = {
      declaredOnly,
      heedsInvitations,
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
        const compare = (): Gap[] => merged(schemaGaps(inclusion, narrow, wide), narrow, wide);
        entry.gaps = orElse(
          () => budget.sparing(plainSteps, () => budget.nested(compare)),
          (reason) => [
            undecidedGap(reason, narrow, wide),
            ...budget.optional(
              () => budget.nested(() => merged(outlineGaps(inclusion, narrow, wide), narrow, wide)),
              [],
            ),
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

const mostMisses = 64;

/** Joins gaps that are one edit reached by several ways, such as a definition that is used twice. */
function merged(gaps: readonly Gap[], narrow: Schema, wide: Schema): Gap[] {
  narrow.workspace.budget.spend(gaps.length);
  const groups = groupBy(gaps, (gap) => [
    gap.kind,
    gap.topic,
    gap.covered,
    gap.narrow.pointer,
    gap.narrow.phrase,
    gap.wide.pointer,
    gap.wide.phrase,
  ]);
  return groups.map((group) => ({ ...group[0], examples: (base) => checked(group, narrow, wide, base) }));
}

/** Examples are checked at every level, so that none passes for a witness on the strength of a break elsewhere. */
function* checked(group: readonly [Gap, ...Gap[]], narrow: Schema, wide: Schema, base: unknown): Generator {
  narrow.workspace.budget.spend();
  // An example may ignore an unreadable keyword elsewhere, but not one that applies to the value in question.
  const mustBeSure = group[0].where.length === 0 && group[0].kind !== "type";
  let misses = 0;
  for (const value of interleave(group.slice(0, 4).map(({ examples }) => examples(base)))) {
    const isInDoubt = mustBeSure && typeof value !== "object" && allows(narrow, value) !== true;
    if (!isInDoubt && allows(wide, value) === false) yield value;
    else if (++misses > mostMisses) return;
  }
}
