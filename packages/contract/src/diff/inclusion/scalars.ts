import { numbersIn } from "../examples/numbers.ts";
import { exceeds, isEmptyRange, isMultiple, type NumberRange, rangeOf } from "../schema/number-range.ts";
import { isInteger, type Shape, sizeOf, type Stated, stated } from "../schema/shape.ts";
import { isEmptySet, type StringSet, stringSetOf, stringsIn } from "../strings/string-set.ts";
import { quoted } from "../wording.ts";
import { constraintGap, type Gap, type Side, sideBy, sizeGaps } from "./gap.ts";

export function* stringGaps(narrow: Shape, wide: Shape): Generator<Gap> {
  const inner = stringSetOf(narrow);
  const those = (change: Partial<StringSet>): Gap["examples"] | undefined =>
    isEmptySet({ ...inner, ...change }) ? undefined : () => stringsIn({ ...inner, ...change });

  yield* sizeGaps("string", [narrow, sizeOf(narrow, "Length")], [wide, sizeOf(wide, "Length")], (min, max) =>
    those({ min, max }),
  );
  const outer = stringSetOf(wide);
  const kinds = [
    ["pattern", outer.patterns, "notPatterns", ({ value }: Stated<string>) => `a match for ${quoted(value)}`],
    ["format", outer.formats, "notFormats", ({ value }: Stated<string>) => `in ${value} format`],
  ] as const;
  for (const [keyword, demands, negation, phrase] of kinds) {
    for (const demand of stated(wide, keyword).filter(({ value }) => demands.includes(value))) {
      const examples = those({ [negation]: [demand.value] });
      if (!examples) continue;
      const counterpart = stated(narrow, keyword).find(({ value }) => !demands.includes(value));
      yield constraintGap(
        keyword,
        sideBy(narrow, counterpart, phrase),
        sideBy(wide, demand, phrase),
        examples,
      );
    }
  }
}

const boundWords: Readonly<Record<string, string>> = { exclusiveMinimum: "above", exclusiveMaximum: "below" };

export function* numberGaps(narrow: Shape, wide: Shape): Generator<Gap> {
  const [inner, outer] = [rangeOf(narrow), rangeOf(wide)];
  if (isEmptyRange(inner)) return;

  for (const [end, other, sign, word] of [
    ["lower", "upper", -1, "at least"],
    ["upper", "lower", 1, "at most"],
  ] as const) {
    const { by } = outer[end];
    // Take the bound as it is written. A value between it and the nearest multiple is reported under `multipleOf`.
    const limit = by && { value: by.value, open: by.keyword in boundWords };
    if (!limit || !exceeds(inner[end], limit, sign)) continue;
    const beyond = { value: limit.value, open: !limit.open };
    const range = exceeds(beyond, inner[other], sign > 0 ? -1 : 1) ? inner : { ...inner, [other]: beyond };
    const phrase = ({ keyword, value }: Stated<number>): string => `${boundWords[keyword] ?? word} ${value}`;
    const gap = constraintGap(end, sideBy(narrow, inner[end].by, phrase), sideBy(wide, by, phrase), () =>
      numbersIn(range),
    );
    yield { ...gap, isUpperLimit: end === "upper" };
  }

  const onlyValue = inner.lower.value === inner.upper.value ? inner.lower.value : undefined;
  const misses = (step: number): boolean => {
    const unit = onlyValue ?? inner.step;
    return unit === undefined || !isMultiple(unit, step);
  };
  if (outer.whole && misses(1)) {
    const side = (shape: Shape, phrase: string): Side =>
      sideBy(shape, stated(shape, "type").at(-1), () => phrase);
    const gap = constraintGap("type", side(narrow, "a number"), side(wide, "an integer"), () =>
      offStep(inner, 1),
    );
    yield { ...gap, kind: isInteger(wide.parts) ? "type" : "constraint" };
  }
  const phrase = ({ value }: Stated<number>): string => `a multiple of ${value}`;
  for (const demand of stated(wide, "multipleOf").filter(({ value }) => misses(value))) {
    const counterpart = sideBy(narrow, stated(narrow, "multipleOf")[0], phrase);
    yield constraintGap("multipleOf", counterpart, sideBy(wide, demand, phrase), () =>
      offStep(inner, demand.value),
    );
  }
}

function* offStep(range: NumberRange, step: number): Generator<number> {
  for (const value of numbersIn(range)) if (!isMultiple(value, step)) yield value;
}
