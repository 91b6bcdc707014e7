import { valuesOfShape } from "../examples/values.ts";
import { jsonTypes } from "../../schema/keywords.ts";
import { plainlyApart } from "../schema/likeness.ts";
import { constrains, objectLayoutOf } from "../schema/object-layout.ts";
import { intersect, type Schema, type Shape, shapesOfType } from "../schema/shape.ts";
import { interleave, later } from "../../schema/sequences.ts";
import { allows } from "../validator.ts";
import { literal } from "../wording.ts";
import { type Attempt, constraintGap, type Gap, type Inclusion, sideOf, undecidedGap } from "./gap.ts";
import { isEmpty } from "./negation.ts";
import {
  inOrder,
  listKeywords,
  lostTypesOf,
  sideAt,
  typeSide,
  valuesPhrase,
  variantSide,
} from "./phrases.ts";
import { splitGaps, withVariants } from "./variants.ts";
import { attempts, escaping, isCovered, outside } from "./unions.ts";

/** The gaps between two schemas, type by type. */
export function schemaGaps(inclusion: Inclusion, narrow: Schema, wide: Schema): Gap[] {
  const lostTypes: Shape[] = [];
  const lostValues: Shape[] = [];
  const gaps = jsonTypes.flatMap((type) => {
    const shapes = shapesOfType(narrow, type);
    if (shapes.length === 0) return [];
    if (shapesOfType(wide, type).length === 0) {
      for (const shape of shapes) if (!isEmpty(shape, 1)) lostTypes.push(shape);
      return [];
    }
    for (const shape of shapes) if (shape.values) lostValues.push(shape);
    const open = shapes.filter(({ values }) => !values);
    const own = unlistedGaps(inclusion, open, wide);
    const isSettled = own.every(({ kind, covered }) => covered || kind === "undeclared");
    return type === "object" && open.length > 1 && inclusion.declaredOnly && isSettled
      ? [
          ...own,
          ...unlistedGaps(inclusion, blends(open), wide).filter(
            ({ kind, covered }) => !covered && kind !== "undeclared",
          ),
        ]
      : own;
  });
  // Between "anything" and a type, the details of that type add nothing.
  if (lostTypes.length > 0 && !narrow.parts.some(constrains)) return typeGaps(narrow, wide, lostTypes);
  // A type gap already names the values that the wide schema lists.
  const others = lostTypes.length > 0 ? gaps.filter((gap) => !isConfinement(gap)) : gaps;
  return [...typeGaps(narrow, wide, lostTypes), ...listedGaps(narrow, wide, lostValues), ...others];
}

function typeGaps(narrow: Schema, wide: Schema, lost: readonly Shape[]): Gap[] {
  if (lost.length === 0) return [];
  const examples = (): Iterable<unknown> => interleave(lost.map((shape) => valuesOfShape(shape)));
  return [
    {
      ...constraintGap("type", typeSide(narrow), typeSide(wide), examples),
      kind: "type",
      lost: lostTypesOf(narrow, wide),
    },
  ];
}

/** Values that can be listed are simply tried, one by one. */
function listedGaps(narrow: Schema, wide: Schema, shapes: readonly Shape[]): Gap[] {
  const lost = shapes.flatMap((shape) =>
    [...(shape.values?.values() ?? [])]
      .filter((value) => !allows(wide, value) && allows(narrow, value) !== false)
      .map((value) => ({ shape, value })),
  );
  const [first] = lost;
  if (!first) return [];
  const values = [...new Set(lost.map(({ value }) => value))];
  if (values.every((value) => allows(wide, value) === undefined))
    return [undecidedGap(wide.workspace.doubt ?? "it cannot be read", narrow, wide)];
  const own = sideAt(first.shape, listKeywords, valuesPhrase(values), { enum: inOrder(values) });
  const [rival, ...others] = shapesOfType(wide, first.shape.type);
  const place = sideAt(rival && others.length === 0 ? rival : wide, listKeywords);
  return [{ ...constraintGap("values", own, place, () => values), kind: "value", lost: values.map(literal) }];
}

/** A value may match two variants of a union at once, and then has the declared properties of both. */
function blends(shapes: readonly Shape[]): Shape[] {
  const extensible = shapes.filter(({ parts }) =>
    parts.every(({ single }) => single.additionalProperties?.raw !== false),
  );
  const addsTo = (a: Shape, b: Shape): boolean =>
    [...objectLayoutOf(a).names].some((name) => !objectLayoutOf(b).names.has(name));
  return extensible.flatMap((a, index) =>
    extensible
      .slice(index + 1)
      .flatMap((b) => (!plainlyApart(a, b) && addsTo(a, b) && addsTo(b, a) && intersect(a, b)) || []),
  );
}

function unlistedGaps(inclusion: Inclusion, shapes: readonly Shape[], wide: Schema): Gap[] {
  const results = shapes.map((shape) => {
    const candidates = shapesOfType(wide, shape.type);
    return { shape, tried: attempts(inclusion, shape, candidates, shapes.length + candidates.length > 2) };
  });
  const filled = new Set(
    results.flatMap(({ tried: [best] }) => (best?.gaps.length === 0 ? [best.rival] : [])),
  );

  const gapsOf = (shape: Shape, tried: readonly Attempt[]): readonly Gap[] => {
    const [best, ...others] = tried;
    if (best?.gaps.length === 0 || isCovered(inclusion, shape, wide, tried)) return [];
    const candidates = shapesOfType(wide, shape.type);
    if (!best && candidates.every(({ values }) => values)) return [confinementGap(shape, wide)];
    const isVariant = !best || (shape.type === "object" && filled.has(best.rival));
    const isTaken = tried.some(refusesNothing);
    if (isVariant) return [{ ...variantGap(shape, wide, tried), covered: isTaken }];
    if (isTaken) return best.gaps.map((gap) => (gap.kind === "undeclared" ? gap : { ...gap, covered: true }));
    if (candidates.length === 1) return best.gaps;
    const gaps = shapes.length < candidates.length ? splitGaps(shape, wide, tried) : best.gaps;
    return gaps.map((gap) => ({
      ...gap,
      oversized: gap.oversized === true && others.length === 0,
      examples: (base) =>
        later(
          () => escaping(gap.examples(base), wide, others),
          // Any value that the union refuses will do only if no other gap could be the cause.
          () => (gaps.length === 1 || gap.topic === "choice" ? outside(shape, wide) : []),
        ),
    }));
  };
  return withVariants(results.map(({ shape, tried }) => ({ shape, gaps: gapsOf(shape, tried) })));
}

/** Whether an alternative takes all of a shape's values, and differs only in not declaring their properties. */
function refusesNothing({ rival, gaps }: Attempt): boolean {
  const isFreeForm =
    rival.type === "object" && objectLayoutOf(rival).isMap && objectLayoutOf(rival).declared.size === 0;
  return gaps.every(
    ({ covered, property }) => covered || property?.inMap || (isFreeForm && property?.isTaken),
  );
}

/** The wide schema has only a list of values where the narrow one has a whole range. */
function confinementGap(shape: Shape, wide: Schema): Gap {
  const demand = typeSide(wide, listKeywords);
  return constraintGap("values", sideOf(shape), demand, () => outside(shape, wide));
}

function isConfinement({ kind, topic, where }: Gap): boolean {
  return kind === "constraint" && topic === "values" && where.length === 0;
}

/** A variant of a union has no counterpart in the wide schema. */
function variantGap(shape: Shape, wide: Schema, tried: readonly Attempt[]): Gap {
  const own = variantSide(shape);
  const gap = constraintGap("variant", own, sideAt(wide, listKeywords), () =>
    later(
      () => escaping(valuesOfShape(shape), wide, tried),
      () => outside(shape, wide),
    ),
  );
  return { ...gap, kind: "value" };
}
