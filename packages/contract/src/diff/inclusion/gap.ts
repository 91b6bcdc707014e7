import { plural } from "@capture-schemas/schema-core/internal";
import { type Part, pointerTo } from "../../schema/part.ts";
import type { Schema, Shape, Size, Stated } from "../schema/shape.ts";
import { largestExample } from "../strings/string-set.ts";
import type { Step } from "../wording.ts";

/** What one schema says on a topic. */
export type Side = {
  readonly pointer: string;
  /** The parts that speak. */
  readonly parts: readonly Part[];
  /** It follows "is", and is absent if the schema says nothing. */
  readonly phrase?: string | undefined;
  /** What the phrase says, as JSON, unless that takes all of the parts. */
  readonly value?: unknown;
};

/** A reason why the narrow schema may allow a value that the wide one does not. With none, it is proven not to. */
export type Gap = {
  /**
   * `type` and `constraint`: the wide side demands its phrase. `value`: the narrow side allows its phrase.
   * `required`: only the wide side requires a property. `undeclared`: only the narrow side declares one.
   */
  readonly kind: "type" | "constraint" | "value" | "required" | "undeclared" | "undecided";
  /** The same for a gap and its mirror image. For `undecided`, the reason. */
  readonly topic: string;
  readonly where: readonly Step[];
  readonly narrow: Side;
  readonly wide: Side;
  /** Values that may show it, as near to `base` as they can be. */
  readonly examples: (base?: unknown) => Iterable<unknown>;
  /** It is plain to see, but an example would be too large to write down. */
  readonly oversized?: boolean;
  /** It is a gap in one alternative of a union, but another takes those values, so that none is refused. */
  readonly covered?: boolean;
  /** It is a limit from above, such as a `maximum`. */
  readonly isUpperLimit?: boolean;
  /** It holds only in some variants of a union: the words that name them, and what those say as JSON. */
  readonly within?: { readonly phrase: string | undefined; readonly value: unknown } | undefined;
  /** What sets apart each variant of a union that it lies in, from the inside out. */
  readonly variants?: readonly Side[];
  /** The types and listed values that only the narrow side allows, where naming those tells the edit best. */
  readonly lost?: readonly string[] | undefined;
  /** It lies under a key of a free-form object, which only the wide side declares. */
  readonly wasFree?: boolean;
  /** For `undeclared`: the property as the narrow side has it. */
  readonly property?: {
    readonly schema: Schema;
    readonly required: boolean;
    /** The wide side takes it all the same, whatever its value. */
    readonly isTaken: boolean;
    /** The wide side is a map, which takes the key. */
    readonly inMap: boolean;
  };
};

/** How a shape fares against one of a union's alternatives. */
export type Attempt = { readonly rival: Shape; readonly gaps: readonly Gap[] };

/** The comparison, as its parts call back into it. */
export type Inclusion = {
  /** Whether the narrow side's values are taken to have only the properties that it declares. */
  readonly declaredOnly: boolean;
  /** Whether they may have others all the same where the object is free-form or has `additionalProperties: true`. */
  readonly heedsInvitations: boolean;
  gaps(narrow: Schema, wide: Schema): readonly Gap[];
  /** The comparison without that assumption, which negation needs. */
  exact(): Inclusion;
};

/** The innermost place that speaks for a schema or a shape. */
export function sideOf({ parts }: Schema, phrase?: string, value?: unknown): Side {
  return { pointer: parts.at(-1)?.pointer ?? "", parts, phrase, value };
}

/** The side of a shape that may state a keyword. */
export function sideBy<T>(shape: Shape, by: Stated<T> | undefined, phrase: (by: Stated<T>) => string): Side {
  if (!by) return sideOf(shape);
  return {
    ...sideOf(shape, phrase(by), { [by.keyword]: by.value }),
    pointer: pointerTo(by.part, by.keyword),
  };
}

export function constraintGap(topic: string, narrow: Side, wide: Side, examples: Gap["examples"]): Gap {
  return { kind: "constraint", topic, where: [], narrow, wide, examples };
}

export function undecidedGap(reason: string, narrow: Schema, wide: Schema): Gap {
  return { ...constraintGap(reason, sideOf(narrow), sideOf(wide), () => []), kind: "undecided" };
}

/** The property in which a gap lies, if it lies in one. */
export function propertyOf({ where: [step] }: Gap): string | undefined {
  return typeof step === "object" && "property" in step ? step.property : undefined;
}

/** Gaps of an inner place, seen from the value around it. */
export function lifted(
  gaps: readonly Gap[],
  step: Step,
  examples: (gap: Gap, base: unknown) => Iterable<unknown>,
): Gap[] {
  return gaps.map((gap) => ({
    ...gap,
    where: [step, ...gap.where],
    examples: (base) => examples(gap, base),
  }));
}

const sizePhrases = {
  string: (limit: string, count: number) => `${limit} ${plural(count, "character")} long`,
  array: (limit: string, count: number) => `an array of ${limit} ${plural(count, "item")}`,
  object: (limit: string, count: number) =>
    `an object with ${limit} ${plural(count, "property", "properties")}`,
};

/** Gaps in length or count. `within` gives examples of some sizes, or undefined if there are provably none. */
export function* sizeGaps(
  measure: keyof typeof sizePhrases,
  narrow: readonly [Shape, Size],
  wide: readonly [Shape, Size],
  within: (min: number, max: number) => Gap["examples"] | undefined,
): Generator<Gap> {
  const [[, inner], [, outer]] = [narrow, wide];
  const ends = [
    ["at least", "minBy", inner.min, Math.min(inner.max, outer.min - 1)],
    ["at most", "maxBy", Math.max(inner.min, outer.max + 1), inner.max],
  ] as const;
  for (const [limit, by, min, max] of ends) {
    const examples = min <= max && min < Infinity ? within(min, max) : undefined;
    if (!examples) continue;
    const side = ([shape, size]: typeof narrow): Side =>
      sideBy(shape, size[by], ({ value }) => sizePhrases[measure](limit, value));
    const gap = constraintGap(`${measure} ${limit}`, side(narrow), side(wide), examples);
    yield { ...gap, isUpperLimit: by === "maxBy", oversized: min > largestExample && measure !== "object" };
  }
}
