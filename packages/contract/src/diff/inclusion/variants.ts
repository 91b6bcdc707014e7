import { groupsByKey, sortedJson } from "@capture-schemas/schema-core/internal";
import { tagsOf } from "../schema/likeness.ts";
import { objectLayoutOf } from "../schema/object-layout.ts";
import { mayOverlap, type Schema, type Shape } from "../schema/shape.ts";
import { interleave, uniqueBy } from "../../schema/sequences.ts";
import { listed, quoted } from "../wording.ts";
import { type Attempt, constraintGap, type Gap, propertyOf, sideOf } from "./gap.ts";
import {
  inOrder,
  listKeywords,
  markedSide,
  requiredTags,
  sideAt,
  valuesPhrase,
  variantSide,
} from "./phrases.ts";

const keyOf = ({ kind, topic, where, narrow, wide }: Gap): string =>
  sortedJson([kind, topic, where, narrow.phrase, wide.phrase]);

/**
 * The gaps of a shape that has become several alternatives. What one alternative demands and another does not is
 * true of neither the property nor the union, so all such gaps become one about the choice.
 */
export function splitGaps(shape: Shape, wide: Schema, tried: readonly Attempt[]): readonly Gap[] {
  const gaps = tried[0]?.gaps ?? [];
  if (shape.type !== "object") return gaps;
  const choice = (own: readonly Gap[], phrase: string, names: readonly unknown[]): Gap[] => [
    constraintGap(
      "choice",
      sideOf(shape),
      sideAt(wide, listKeywords, phrase, { anyOf: inOrder(names) }),
      (base) => interleave(own.map(({ examples }) => examples(base))),
    ),
    ...gaps.filter((gap) => !own.includes(gap)),
  ];
  const notInAll = (attempts: readonly Attempt[]): Gap[] => {
    const keys = attempts.map((attempt) => new Set(attempt.gaps.map(keyOf)));
    return gaps.filter((gap) => gap.kind !== "undecided" && keys.some((known) => !known.has(keyOf(gap))));
  };

  const isMissing = ({ kind, where }: Gap): boolean => kind === "required" && where.length === 1;
  const missing = tried.map((attempt) => attempt.gaps.filter(isMissing).map(({ topic }) => topic));
  const { names } = objectLayoutOf(shape);
  // No old value can fit an alternative that requires a new property.
  const heirs = tried.filter((_, index) => missing[index]?.every((name) => names.has(name)));
  const partial = notInAll(heirs);
  if (!partial.every(isMissing)) {
    const involved = [
      ...new Set(heirs.flatMap((attempt) => attempt.gaps).flatMap((gap) => propertyOf(gap) ?? [])),
    ].sort();
    const what = involved.length > 0 ? `combinations of ${listed(involved.map(quoted), "and")}` : "objects";
    return choice(partial, `one of ${heirs.length} alternatives, which refuse some ${what}`, involved);
  }

  const optional = notInAll(tried).filter(isMissing);
  if (optional.length === 0 || missing.some((own) => own.length === 0)) return gaps;
  const choices = [...new Set(missing.map((own) => `with ${listed(own.map(quoted), "and")}`))].sort();
  return choice(optional, `an object ${listed(choices, "or")}`, missing.map(inOrder));
}

/** The gaps of a union's variants. One that is untrue of the same property in another variant names its own. */
export function withVariants(variants: readonly { shape: Shape; gaps: readonly Gap[] }[]): Gap[] {
  const found = variants.flatMap(({ shape, gaps }) => gaps.map((gap) => ({ shape, gap })));
  if (variants.length < 2 || variants[0]?.shape.type !== "object") return found.map(({ gap }) => gap);

  return [...groupsByKey(found, ({ gap }) => keyOf(gap)).values()].flatMap((group) => {
    const [{ shape: first, gap: sample }] = group;
    const affected = new Set(group.map(({ shape }) => shape));
    const name = propertyOf(sample);
    first.workspace.budget.spend(variants.length >> 3);
    const unaffected = variants.map(({ shape }) => shape).filter((shape) => !affected.has(shape));
    const spared = unaffected.filter(
      (shape) => name !== undefined && objectLayoutOf(shape).declared.has(name),
    );
    const isNewDemand = sample.kind === "required" && !objectLayoutOf(first).declared.has(name ?? "");
    const others = isNewDemand && spared.length === 0 ? unaffected : spared;
    const within = others.length > 0 ? nameOf([...affected], others, name) : undefined;
    const places = groupsByKey(group, ({ gap }) => gap.wide.pointer);
    // Another variant may come to require the same new property, so the id must say which variants require it now.
    const scopeOf = ({ wide }: Gap): Gap["within"] => {
      const bound = places.get(wide.pointer) ?? [];
      if (!isNewDemand || spared.length > 0 || bound.length === variants.length) return within;
      return { phrase: within?.phrase, value: inOrder(bound.map(({ shape }) => variantSide(shape).value)) };
    };
    return group.map(({ shape, gap }) => ({
      ...gap,
      within: gap.within ?? scopeOf(gap),
      variants: [...(gap.variants ?? []), variantSide(shape)],
    }));
  });
}

/** Names some variants by a tag that tells them from the others, or else by the properties that they have. */
function nameOf(affected: readonly Shape[], spared: readonly Shape[], edited?: string): Gap["within"] {
  for (const [tag] of affected.slice(0, 1).flatMap(requiredTags)) {
    const lists = affected.map((shape) => tagsOf(shape).get(tag));
    const values = new Map(lists.flatMap((list) => [...(list ?? [])]));
    if (tag === edited || lists.includes(undefined)) continue;
    if (spared.some((shape) => mayOverlap(values, tagsOf(shape).get(tag)))) continue;
    const sorted = inOrder(values.values());
    return { phrase: `where ${quoted(tag)} is ${valuesPhrase(sorted)}`, value: { tag, values: sorted } };
  }
  const sides = uniqueBy(affected.map(markedSide), ({ phrase }) => phrase);
  const phrase = listed(
    sides.flatMap(({ phrase }) => phrase ?? []),
    "or",
  );
  return { phrase: `in ${phrase}`, value: inOrder(sides.map(({ value }) => value)) };
}
