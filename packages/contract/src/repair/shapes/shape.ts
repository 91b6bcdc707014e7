import type { Path } from "@capture-schemas/schema-core/internal";
import type { Profile, Refusal } from "../profile.ts";
import type { Definitions, Source } from "../source/source.ts";
import type { Change } from "../tool-repair.ts";

/** How far a repaired schema is from its source: it takes the same values, nearly the same, or the same in another form. */
export const drift = { exact: 0, inexact: 1, recoded: 2 } as const;

type Common = {
  /** The original's values at this place. */
  readonly source: Source;
  drift: number;
  /** The constraints that stay keywords. */
  readonly keywords: Record<string, unknown>;
  /** Sentences for the description. */
  readonly told: string[];
  /** The schema whose description, default and other notes belong here. */
  notes?: Source;
  /** What the model is shown, once it is printed. */
  shown?: Source;
  /** Set if the shape is an object that only holds the value under this key, to keep it apart from other forms. */
  readonly wrapperKey?: string;
};

export type Field = {
  readonly name: string;
  readonly shownName: string;
  readonly shape: Shape;
  readonly isRequired: boolean;
  /** What stands for "left out" where every property must be sent. */
  readonly absence?: null | typeof leftOut | undefined;
};

/** Says "left out" where null is a value of its own. */
export const leftOut = "__omit__";

export type ObjectShape = Common & {
  readonly kind: "object";
  /** By original name. */
  readonly fields: ReadonlyMap<string, Field>;
  /** For undeclared keys that stay where they are. */
  readonly others?: Shape | undefined;
  /** The property in which undeclared keys travel, if they cannot stay. */
  readonly rest?: Field | undefined;
};

export type UnionShape = Common & {
  readonly kind: "union";
  readonly branches: Shape[];
  /** How the source spelled it. */
  readonly spelling: "anyOf" | "oneOf" | "type";
};

/** With `isConstraint`, the value could be passed on as it is, for the server to judge. */
type Complain = (problem: string, isConstraint?: boolean) => void;

/** A way to write values of one kind as values of another. */
export type Conversion = {
  /** Equal for conversions that do the same. */
  readonly id: string;
  readonly to: (value: unknown) => unknown;
  /** Gives back anything that is not in the converted form, which may be in the original one. */
  readonly from: (value: unknown, complain: Complain) => unknown;
  /** Where a key or index of the original value stands in the converted one. */
  readonly placeOf?: (step: string | number, converted: unknown) => Path;
};

export type Definition = { readonly ref: string; shape?: Shape };

/** One place in a repaired schema. The schema is printed from it, and both mappings of arguments follow it. */
export type Shape =
  | (Common & { readonly kind: "value" })
  | (Common & {
      readonly kind: "list";
      readonly prefix: readonly Shape[];
      readonly items?: Shape | undefined;
    })
  | ObjectShape
  | UnionShape
  | (Common & { readonly kind: "ref"; readonly definition: Definition })
  | (Common & { readonly kind: "converted"; readonly inner: Shape; readonly conversion: Conversion });

export type Place = {
  readonly path: Path;
  /** How many objects lie above it. The root has none. */
  readonly depth: number;
  /** How many schemas of any kind lie above it. */
  readonly nesting: number;
  /** The definitions that were inlined on the way here. */
  readonly inlined: readonly string[];
  readonly isRoot?: boolean;
  readonly isParameter?: boolean;
  readonly isItem?: boolean;
  readonly isBranch?: boolean;
  /** Other schemas apply to the same value, so this one needs no type. */
  readonly isPartial?: boolean;
};

/** Past these, a schema becomes JSON text, or an enum becomes prose. */
export type Limits = {
  /** How often a recursive definition is written out inside itself. */
  readonly repeats: number;
  readonly nesting: number;
  readonly depth: number;
  readonly enumSize: number;
  /** The rule for which every reference is inlined, so that it can be cut off. */
  readonly inlinesFor?: string | undefined;
};

/** The state of one attempt to rewrite a schema. */
export type Plan = {
  readonly profile: Profile;
  readonly definitions: Definitions;
  readonly limits: Limits;
  readonly changes: Change[];
  readonly unions: UnionShape[];
  /** The formats that the provider no longer enforces. */
  readonly formats: Set<string>;
  readonly shape: (source: Source, place: Place) => Shape;
  /** Counts characters that will be written. It throws when the schema has grown too large. */
  readonly spend: (size: number) => void;
  readonly reference: (ref: string) => Shape;
  /** Records a step. Without a rule of its own, it goes under the one that caused the repair. */
  readonly say: (rule: Refusal, path: Path, message: string) => void;
  /** Notes that a description refers to this definition, which must then be explained in prose too. */
  readonly cite: (ref: string) => void;
};

export function common(
  source: Source,
  keywords: Record<string, unknown> = {},
  parts: readonly (Shape | undefined)[] = [],
): Common {
  return {
    source,
    keywords,
    told: [],
    drift: parts.reduce((most, part) => Math.max(most, part?.drift ?? 0), 0),
  };
}

export function loosen(shape: Shape): void {
  shape.drift = Math.max(shape.drift, drift.inexact);
}

/** The place of a property or an item. */
export function inside({ path, depth, nesting, inlined, isRoot }: Place, levels: 0 | 1): Place {
  return { path, depth: depth + levels, nesting, inlined, isParameter: isRoot, isItem: levels === 0 };
}
