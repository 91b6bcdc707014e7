import { plural } from "@capture-schemas/schema-core/internal";
import { arrayWith, valuesOf, valuesOfShape } from "../examples/values.ts";
import { arrayLayoutOf } from "../schema/array-layout.ts";
import type { Part } from "../schema/part.ts";
import { schemaOfPart, type Shape, stated } from "../schema/shape.ts";
import { take } from "../sequences.ts";
import { constraintGap, type Gap, type Inclusion, lifted, sideBy, sideOf, sizeGaps } from "./gap.ts";

export function* arrayGaps(inclusion: Inclusion, narrow: Shape, wide: Shape): Generator<Gap> {
  const [inner, outer] = [arrayLayoutOf(narrow), arrayLayoutOf(wide)];
  if (inner.size.min > inner.size.max) return;
  yield* sizeGaps("array", [narrow, inner.size], [wide, outer.size], (min) => () => arrayWith(narrow, min));

  const rest = Math.max(inner.tupleLength, outer.tupleLength);
  const positions = Math.min(rest + 1, inner.size.max, outer.size.max);
  for (let index = 0; index < positions; index++) {
    const gaps = inclusion.gaps(inner.item(index), outer.item(index));
    yield* lifted(gaps, index < rest ? { index } : "items", function* (gap, base) {
      const items: unknown[] = Array.isArray(base) ? base : [];
      // Another alternative of a union may need the items that are there, so a new one is tried too.
      const places = index === rest && items.length > index ? [index, items.length] : [index];
      for (const value of gap.examples(items[index])) {
        for (const place of places) {
          yield* arrayWith(narrow, Math.max(items.length, place + 1), [...items.entries(), [place, value]]);
        }
      }
    });
  }

  if (outer.unique && !inner.unique && inner.size.max > 1) {
    const demand = sideBy(wide, stated(wide, "uniqueItems")[0], () => "free of duplicates");
    yield constraintGap("uniqueItems", sideOf(narrow), demand, () => withDuplicate(narrow));
  }

  for (const part of wide.parts) {
    const demand = containsOf(part);
    if (!demand || narrow.parts.some((own) => guarantees(inclusion.exact(), containsOf(own), demand)))
      continue;
    const counterpart = narrow.parts.map(containsOf).find(Boolean) ?? sideOf(narrow);
    const side = ({ pointer, phrase }: Gap["wide"]): Gap["wide"] => ({ pointer, phrase });
    yield constraintGap("contains", side(counterpart), side(demand), () => valuesOfShape(narrow));
  }
}

function* withDuplicate(shape: Shape): Generator<unknown[]> {
  const { item, tupleLength, size } = arrayLayoutOf(shape);
  const last = Math.min(tupleLength + 1, size.max - 1, 8);
  for (let second = last; second > 0; second--) {
    for (const value of take(valuesOf(item(second)), 3)) {
      for (let first = second - 1; first >= 0; first--) {
        yield* arrayWith(shape, second + 1, [
          [first, value],
          [second, value],
        ]);
      }
    }
  }
}

type Contains = { item: Part; min: number; max: number; pointer: string; phrase: string };

function containsOf({ single: { contains: item }, assertions }: Part): Contains | undefined {
  const { minContains: min = 1, maxContains: max = Infinity } = assertions;
  if (!item || (min === 0 && max === Infinity)) return undefined;
  const count = max === Infinity ? `at least ${plural(min, "match", "matches")}` : `${min} to ${max} matches`;
  return {
    item,
    min,
    max,
    pointer: item.pointer,
    phrase: `an array with ${count} for its \`contains\` schema`,
  };
}

function guarantees(exact: Inclusion, own: Contains | undefined, demand: Contains): boolean {
  if (!own || own.min < demand.min || own.max > demand.max) return false;
  const within = (a: Contains, b: Contains): boolean =>
    exact.gaps(schemaOfPart(a.item), schemaOfPart(b.item)).length === 0;
  return within(own, demand) && (demand.max === Infinity || within(demand, own));
}
