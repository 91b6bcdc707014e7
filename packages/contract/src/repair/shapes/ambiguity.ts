import { jsonEqual } from "@capture-schemas/schema-core/internal";
import { typeOf, typesIn } from "../../schema/keywords.ts";
import { cached } from "../../schema/sequences.ts";
import { takes } from "../calls/validate.ts";
import { freeName } from "../names.ts";
import { mayHaveType } from "../source/merge.ts";
import { broadType, origin, valuesIn } from "../source/source.ts";
import { wrapped } from "./conversions.ts";
import { takesNull } from "./objects.ts";
import { textKey } from "./text.ts";
import { drift, type Field, type ObjectShape, type Plan, type Shape } from "./shape.ts";

/** How two shapes relate: no value fits both, a value that fits both means the same, or one value may mean two things. */
const [apart, alike, confusable] = [0, 1, 2];

/**
 * Makes sure that a call says which branch of a union it means. JSON text beside a plain string would not, nor
 * would an empty list of pairs beside a list. Such a branch is put in an object under a name of its own.
 */
export function settleUnions(plan: Plan, isPropertyName: (name: string) => boolean): void {
  const keys = new Set<string>();
  const keyFor = (shape: Shape): string => {
    // JSON text means the same wherever it stands.
    if (shape.kind === "converted" && shape.conversion.id === "text") return textKey;
    const key = freeName(
      shape.kind === "converted" && shape.conversion.id === "pairs" ? "entries" : "option",
      (name) => keys.has(name) || isPropertyName(name),
    );
    keys.add(key);
    return key;
  };
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const { branches, source } of plan.unions.filter((union) => union.drift === drift.recoded)) {
      const relate = relation(plan);
      const isUnclear = (shape: Shape, other: Shape): boolean =>
        (!other.wrapperKey && relate(shape, other) === confusable) || mayMisread(shape, other, plan);
      const unclear = branches.filter(
        (shape) =>
          shape.drift === drift.recoded &&
          !shape.wrapperKey &&
          branches.some((other) => other !== shape && isUnclear(shape, other)),
      );
      for (const shape of unclear) {
        const key = keyFor(shape);
        branches[branches.indexOf(shape)] = wrapped(plan, shape, key);
        plan.say(
          plan.profile.refuses.freeObjects,
          shape.source[origin] ?? source[origin] ?? ["inputSchema"],
          `Takes this branch under "${key}", to tell it from the others.`,
        );
        isSettled = false;
      }
    }
  }
  for (const { source, spelling, branches, told } of plan.unions) {
    if (!source.oneOf || source.anyOf || spelling !== "anyOf" || branches.length > 50) continue;
    const relate = relation(plan);
    const overlaps = branches.some((a, index) =>
      branches.slice(0, index).some((b) => relate(a, b) !== apart),
    );
    if (overlaps) told.push("Must fit only one of the choices.");
  }
}

/** Whether a value of `other` in its original form, as a client with an old list sends it, could pass for `shape`. */
function mayMisread(shape: Shape, other: Shape, plan: Plan): boolean {
  if (shape.drift !== drift.recoded || shape.wrapperKey) return false;
  if (shape.kind === "union") return shape.branches.some((branch) => mayMisread(branch, other, plan));
  if (shape.kind === "ref") return !shape.definition.shape || mayMisread(shape.definition.shape, other, plan);
  // Where neither is converted, comparing the repaired forms has settled it.
  if (shape.kind !== "converted" && other.kind !== "converted") return false;
  const shown = shape.kind === "converted" ? shape.inner : shape;
  return (
    valuesIn(shown.keywords)?.some((label) => takes(other.source, label, plan)) ??
    (typesOf(shown) ?? ["string"]).some((type) => mayHaveType(other.source, type, plan.definitions))
  );
}

function relation(plan: Plan): (a: Shape, b: Shape) => number {
  const known = new Map<Shape, Map<Shape, number>>();
  const relate = (a: Shape, b: Shape): number => {
    if (a === b) return alike;
    const row = cached(known, a, () => new Map<Shape, number>());
    if (!row.has(b)) {
      // A pair that is met again while it is being compared counts as alike, which ends the recursion.
      row.set(b, alike);
      row.set(b, compare(a, b));
    }
    return row.get(b) ?? alike;
  };

  const compare = (a: Shape, b: Shape): number => {
    if (a.kind === "ref") return a.definition.shape ? relate(a.definition.shape, b) : confusable;
    if (a.kind === "union")
      return a.branches.reduce((worst, branch) => Math.max(worst, relate(branch, b)), apart);
    if (b.kind === "ref" || b.kind === "union") return compare(b, a);
    if (a.kind === "converted" || b.kind === "converted") {
      const inner = relate(a.kind === "converted" ? a.inner : a, b.kind === "converted" ? b.inner : b);
      const isSame = a.kind === "converted" && b.kind === "converted" && a.conversion.id === b.conversion.id;
      return inner === apart || isSame ? inner : confusable;
    }
    const [ours, theirs] = [typesOf(a), typesOf(b)];
    if (ours && theirs && !ours.some((type) => theirs.includes(type))) return apart;
    const [ourValues, theirValues] = [valuesIn(a.keywords), valuesIn(b.keywords)];
    if (
      ourValues &&
      theirValues &&
      !ourValues.some((value) => theirValues.some((other) => jsonEqual(value, other)))
    )
      return apart;
    if (a.kind === "object" && b.kind === "object") return compareObjects(a, b);
    if (
      a.kind === "list" &&
      b.kind === "list" &&
      a.items &&
      b.items &&
      a.prefix.length + b.prefix.length === 0
    )
      return Math.max(alike, relate(a.items, b.items));
    return Math.max(a.drift, b.drift) === drift.recoded ? confusable : alike;
  };

  const compareObjects = (a: ObjectShape, b: ObjectShape): number => {
    let worst = a.others?.drift === drift.recoded || b.others?.drift === drift.recoded ? confusable : alike;
    for (const [own, other] of [
      [a, b],
      [b, a],
    ] as const) {
      const theirs = new Map(fieldsIn(other).map((field) => [field.shownName, field]));
      for (const field of fieldsIn(own)) {
        const twin = theirs.get(field.shownName);
        const isSameKey = twin
          ? twin.name === field.name && (twin === other.rest) === (field === own.rest)
          : field.name === field.shownName && field !== own.rest;
        const found = twin
          ? compareFields(field, twin)
          : other.keywords.additionalProperties === false
            ? apart
            : field.shape.drift === drift.recoded
              ? confusable
              : alike;
        if (found === apart && field.isRequired) return apart;
        if (found !== apart) worst = Math.max(worst, isSameKey ? found : confusable);
      }
    }
    return worst;
  };

  const compareFields = (a: Field, b: Field): number => {
    const found = relate(a.shape, b.shape);
    if (a.absence === b.absence) return a.absence === undefined ? found : Math.max(alike, found);
    const isMistaken = (absence: Field["absence"], { shape }: Field): boolean =>
      absence !== undefined && (absence !== null || takesNull(shape, plan));
    return isMistaken(a.absence, b) || isMistaken(b.absence, a) ? confusable : found;
  };
  return relate;
}

function fieldsIn({ fields, rest }: ObjectShape): Field[] {
  return [...fields.values(), ...(rest ? [rest] : [])];
}

function typesOf({ keywords }: Shape): string[] | undefined {
  return typesIn(keywords)?.map(broadType) ?? valuesIn(keywords)?.map(typeOf);
}
