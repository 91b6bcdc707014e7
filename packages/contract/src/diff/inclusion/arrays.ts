import { plural } from "@capture-schemas/schema-core/internal";
import { arrayWith, valuesOf, valuesOfShape } from "../examples/values.ts";
import { arrayLayoutOf } from "../schema/array-layout.ts";
import type { Part } from "../../schema/part.ts";
import { digestOf } from "../schema/unchanged.ts";
import { type Schema, schemaOfPart, type Shape, stated } from "../schema/shape.ts";
import { flatMap, take } from "../../schema/sequences.ts";
import { largestExample } from "../strings/string-set.ts";
import {
  constraintGap,
  type Gap,
  type Inclusion,
  lifted,
  type Side,
  sideBy,
  sideOf,
  sizeGaps,
} from "./gap.ts";

export function* arrayGaps(inclusion: Inclusion, narrow: Shape, wide: Shape): Generator<Gap> {
  const [inner, outer] = [arrayLayoutOf(narrow), arrayLayoutOf(wide)];
  if (inner.size.min > inner.size.max) return;
  yield* sizeGaps("array", [narrow, inner.size], [wide, outer.size], (min) => () => arrayWith(narrow, min));

  const rest = Math.max(inner.tupleLength, outer.tupleLength);
  const positions = Math.min(rest + 1, inner.size.max, outer.size.max);
  for (let index = 0; index < positions; index++) {
    const gaps = inclusion.gaps(inner.item(index), outer.item(index));
    yield* lifted(gaps, index < rest ? { index } : "items", (gap, base) =>
      withItem(narrow, gap, Array.isArray(base) ? base : [], index, index === rest),
    );
  }

  if (outer.unique && !inner.unique && inner.size.max > 1) {
    const demand = sideBy(wide, stated(wide, "uniqueItems")[0], () => "free of duplicates");
    yield constraintGap("uniqueItems", sideOf(narrow), demand, () => withDuplicate(narrow));
  }

  for (const demand of wide.parts.flatMap(containsOf)) yield* containsGaps(inclusion.exact(), narrow, demand);
}

/** Arrays like `items` that have one of a gap's examples at an index. */
function* withItem(
  shape: Shape,
  gap: Gap,
  items: readonly unknown[],
  index: number,
  mayAppend: boolean,
): Generator<unknown[]> {
  // Another alternative of a union may need the items that are there, so a new one is tried too.
  const places = mayAppend && items.length > index ? [index, items.length] : [index];
  for (const value of gap.examples(items[index])) {
    for (const place of places)
      yield* arrayWith(shape, Math.max(items.length, place + 1), [...items.entries(), [place, value]]);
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

type Contains = { readonly item: Schema; readonly min: number; readonly max: number; readonly side: Side };

function containsOf({ single: { contains: item }, assertions }: Part): Contains[] {
  const { minContains: min = 1, maxContains: max = Infinity } = assertions;
  if (!item || (min === 0 && max === Infinity)) return [];
  const count = max === Infinity ? `at least ${plural(min, "match", "matches")}` : `${min} to ${max} matches`;
  const phrase = `an array with ${count} for its \`contains\` schema`;
  return [
    {
      item: schemaOfPart(item),
      min,
      max,
      side: sideOf(schemaOfPart(item), phrase, {
        minContains: min,
        maxContains: assertions.maxContains,
        contains: digestOf([item]),
      }),
    },
  ];
}

function containsGaps(exact: Inclusion, narrow: Shape, demand: Contains): Gap[] {
  const { size, tupleLength } = arrayLayoutOf(narrow);
  const promises = narrow.parts.flatMap(containsOf);
  const own = promises.find(({ min, max }) => min >= demand.min && max <= demand.max);
  if (own) {
    // Under an upper limit, the demand must not match more items either.
    const gaps = exact.gaps(own.item, demand.item);
    const matchesMore = demand.max < Infinity && exact.gaps(demand.item, own.item).length > 0;
    const length = Math.min(Math.max(size.min, tupleLength + own.min), size.max, largestExample);
    const places = Array.from(
      { length: length - Math.min(tupleLength, length - 1) },
      (_, index) => length - 1 - index,
    );
    if (gaps.length > 0 || !matchesMore) {
      const filledWith = (value: unknown): Iterable<unknown> =>
        arrayWith(
          narrow,
          length,
          places.map((place) => [place, value]),
        );
      return lifted(gaps, "contains", (gap) => flatMap(gap.examples(), filledWith));
    }
  }
  const counterpart = promises.find((promise) => promise !== own)?.side ?? sideOf(narrow);
  return [constraintGap("contains", counterpart, demand.side, () => valuesOfShape(narrow))];
}
