import { jsonEqual } from "@capture-schemas/schema-core/internal";
import { valuesOfShape } from "../examples/values.ts";
import type { Shape } from "../schema/shape.ts";
import { take } from "../sequences.ts";
import { quoted } from "../wording.ts";
import { arrayGaps } from "./arrays.ts";
import { constraintGap, type Gap, type Inclusion, sideOf } from "./gap.ts";
import { exclusionGaps } from "./negation.ts";
import { objectGaps } from "./objects.ts";
import { numberGaps, stringGaps } from "./scalars.ts";

/** The gaps between two shapes of one type, neither of which lists its values. */
export function shapeGaps(inclusion: Inclusion, narrow: Shape, wide: Shape, rivals: readonly Shape[]): Gap[] {
  narrow.workspace.budget.spend(10);
  const keyword = unmatchedKeyword(wide, narrow) ?? unmatchedKeyword(narrow, wide);
  if (keyword !== undefined) {
    const gap = constraintGap(
      `its ${quoted(keyword)} cannot be read`,
      sideOf(narrow),
      sideOf(wide),
      () => [],
    );
    return [{ ...gap, kind: "undecided" }];
  }
  const gaps = [...ownGaps(inclusion, narrow, wide, rivals), ...exclusionGaps(inclusion, narrow, wide)];
  if (narrow.excluded.length === 0 || narrow.type !== "object") return gaps;
  // The smallest object may be one that the shape rules out, so examples also start from some that it allows.
  return gaps.map((gap) => ({
    ...gap,
    *examples(base) {
      yield* take(gap.examples(base), 4);
      for (const other of take(valuesOfShape(narrow), 4)) yield* take(gap.examples(other), 3);
    },
  }));
}

function ownGaps(inclusion: Inclusion, narrow: Shape, wide: Shape, rivals: readonly Shape[]): Iterable<Gap> {
  if (narrow.type === "string") return stringGaps(narrow, wide);
  if (narrow.type === "number") return numberGaps(narrow, wide);
  return narrow.type === "array"
    ? arrayGaps(inclusion, narrow, wide)
    : objectGaps(inclusion, narrow, wide, rivals);
}

/** An unreadable keyword of one shape that the other does not have just as it is. */
function unmatchedKeyword(shape: Shape, other: Shape): string | undefined {
  return shape.parts
    .flatMap(({ unreadable }) => [...unreadable])
    .find(
      ([keyword, value]) => !other.parts.some(({ unreadable }) => jsonEqual(unreadable.get(keyword), value)),
    )?.[0];
}
