import { isJsonObject, type JsonObject, sortedJson } from "@capture-schemas/schema-core/internal";
import { orElse, plainSteps } from "../../schema/effort.ts";
import { arrayLayoutOf } from "../schema/array-layout.ts";
import { rangeOf } from "../schema/number-range.ts";
import { keysOf, objectLayoutOf } from "../schema/object-layout.ts";
import { isPlain, type Schema, schemaOf, type Shape, shapesOf, shapesOfType } from "../schema/shape.ts";
import { cached, derived, flatMap, interleave, later, take } from "../../schema/sequences.ts";
import { isEmptySet, largestExample, stringSetOf, stringsIn } from "../strings/string-set.ts";
import { allows, unknownValue } from "../validator.ts";
import { numbersIn } from "./numbers.ts";

// Everything here is a proposal. Nothing is shown to a user until the validator has confirmed it.

/** Values of a schema, smallest first. `depth` is how far down the later ones differ from the first. */
export function valuesOf(schema: Schema, depth = 3): Iterable<unknown> {
  return interleave(shapesOf(schema).map((shape) => valuesOfShape(shape, depth)));
}

export function* valuesOfShape(shape: Shape, depth = 3): Generator {
  const needsCheck = shape.values ? !isPlain(shape) : shape.excluded.length > 0;
  const excluded = (value: unknown): boolean =>
    shape.excluded.some((part) => allows(schemaOf(shape.workspace, [part]), value)) ||
    (shape.values !== undefined && allows(schemaOf(shape.workspace, shape.parts), value) === false);
  let misses = 0;
  for (const value of proposals(shape, depth)) {
    shape.workspace.budget.spend();
    if (!needsCheck || !excluded(value)) yield value;
    else if (!shape.values && ++misses > 60) return;
  }
}

function proposals(shape: Shape, depth: number): Iterable<unknown> {
  if (shape.values) return shape.values.values();
  if (shape.type === "string") return stringsIn(stringSetOf(shape));
  if (shape.type === "number") return numbersIn(rangeOf(shape));
  return shape.type === "array" ? arraysOf(shape, depth) : objectsOf(shape, depth);
}

const searchFor = derived((_schema: Schema): { value?: unknown; isUnderway?: boolean } => ({}));

/**
 * The smallest value of a schema, or undefined. A recursive schema is left by a way that ends. One that is too
 * hard gets `unknownValue`, so that it does not stand in the way of an example about something else.
 */
function simplestOf(schema: Schema): unknown {
  const state = searchFor(schema);
  if (state.value !== undefined || state.isUnderway) return state.value;
  const { budget } = schema.workspace;
  const search = (): unknown => {
    for (const value of valuesOf(schema, 1)) {
      // Values are shared, so a small chain of references can stand for a vast one.
      budget.spend(sortedJson(value).length >> 2);
      return value;
    }
    return shapesOfType(schema, "string").some(mayHaveStrings) ? unknownValue : undefined;
  };
  state.isUnderway = true;
  state.value = budget.sparing(plainSteps, () =>
    orElse(
      () => budget.nested(search),
      () => unknownValue,
    ),
  );
  state.isUnderway = false;
  return state.value;
}

function mayHaveStrings(shape: Shape): boolean {
  return !shape.values && shape.excluded.length === 0 && !isEmptySet(stringSetOf(shape));
}

function* arraysOf(shape: Shape, depth: number): Generator<unknown[]> {
  const { size, item, tupleLength } = arrayLayoutOf(shape);
  yield* arrayWith(shape, 0);
  if (depth === 0 || size.min > Math.min(size.max, largestExample)) return;
  const varying = (index: number): Iterable<unknown[]> =>
    flatMap(
      later(() => valuesOf(item(index), depth - 1)),
      (value) => arrayWith(shape, index + 1, [[index, value]]),
    );
  const longer = flatMap([1, 2, 3], (extra) => arrayWith(shape, size.min + extra));
  const indexes = Array.from({ length: Math.min(tupleLength + 1, size.max) }, (_, index) => index);
  yield* interleave([...indexes.map(varying), longer]);
}

/** At most one array: of at least `length` items, with the `fixed` ones in their places. */
export function* arrayWith(
  shape: Shape,
  length: number,
  fixed: readonly (readonly [number, unknown])[] = [],
): Generator<unknown[]> {
  const { size, unique, item, tupleLength } = arrayLayoutOf(shape);
  const given = new Map(fixed);
  const wanted = shape.parts.flatMap(({ single: { contains }, assertions: { minContains = 1 } }) => {
    if (!contains) return [];
    const present = fixed.filter(([, value]) => allows(schemaOf(shape.workspace, [contains]), value)).length;
    return Array.from({ length: Math.min(minContains - present, largestExample) }, () => contains);
  });
  shape.workspace.budget.spend(10 + wanted.length);
  // What must be contained goes last, after the tuple and the given items, if there is room.
  const roomy = Math.max(length, tupleLength) + wanted.length;
  const total = Math.max(length, size.min, wanted.length > 0 ? Math.min(roomy, size.max) : 0);
  if (total > Math.min(size.max, largestExample)) return;

  const used = new Set(fixed.map(([, value]) => sortedJson(value)));
  const supplies = new Map<Schema, Iterator<unknown>>();
  const unused = (schema: Schema): unknown => {
    const supply = supplies.get(schema) ?? valuesOf(schema, 2)[Symbol.iterator]();
    supplies.set(schema, supply);
    for (let next = supply.next(); !next.done; next = supply.next()) {
      if (used.size < used.add(sortedJson(next.value)).size) return next.value;
    }
    return undefined;
  };

  const array: unknown[] = [];
  const costs = new Map<unknown, number>();
  for (let index = 0; index < total; index++) {
    const contained = wanted[total - 1 - index];
    const schema = contained ? schemaOf(shape.workspace, [...item(index).parts, contained]) : item(index);
    const value = given.has(index)
      ? given.get(index)
      : unique && total > 1
        ? shape.workspace.budget.nested(() => unused(schema))
        : simplestOf(schema);
    if (value === undefined) return;
    shape.workspace.budget.spend(cached(costs, value, () => 1 + (sortedJson(value).length >> 2)));
    array.push(value);
  }
  yield array;
}

function* objectsOf(shape: Shape, depth: number): Generator<JsonObject> {
  const { names, required, property, isMap } = objectLayoutOf(shape);
  yield* objectWith(shape, {});
  if (depth === 0) return;
  const varying = (name: string): Iterable<JsonObject> =>
    flatMap(
      later(() => valuesOf(property(name), depth - 1)),
      (value) => objectWith(shape, { [name]: value }),
    );
  const full = objectWith(shape, {}, names.size + Number(isMap));
  // While a required property has no value, it is no use to vary the others.
  const lacking = [...required].find((name) => simplestOf(property(name)) === undefined);
  yield* lacking === undefined ? interleave([...Array.from(names, varying), full]) : varying(lacking);
}

/** At most one object: `given`, with all that must go with it, and with at least `count` properties. */
export function* objectWith(
  shape: Shape,
  given: JsonObject,
  count = 0,
  without?: string,
): Generator<JsonObject> {
  const { size, property, neededWith } = objectLayoutOf(shape);
  const entries = new Map<string, unknown>();
  const add = (names: Iterable<string>): boolean => {
    const needed = [...neededWith(names)].filter((name) => !entries.has(name));
    const values = needed.map((name) =>
      Object.hasOwn(given, name) ? given[name] : simplestOf(property(name)),
    );
    if (values.includes(undefined) || (without !== undefined && needed.includes(without))) return false;
    for (const [index, name] of needed.entries()) entries.set(name, values[index]);
    return true;
  };
  const wanted = Math.max(count, size.min);
  if (wanted > largestExample || !add(Object.keys(given))) return;
  if (entries.size < wanted) {
    for (const name of possibleKeys(shape)) {
      orElse(
        () => add([name]),
        () => false,
      );
      if (entries.size >= wanted) break;
    }
  }
  if (entries.size >= wanted) yield Object.fromEntries(entries);
}

function* possibleKeys(shape: Shape): Generator<string> {
  const { names, patterns, isMap } = objectLayoutOf(shape);
  yield* names;
  for (const keyShape of shapesOfType(keysOf(shape), "string")) {
    const set = stringSetOf(keyShape);
    const sources = patterns.map((pattern) => stringsIn({ ...set, patterns: [...set.patterns, pattern] }));
    for (const key of take(interleave([...sources, isMap ? valuesOfShape(keyShape) : []]), 2000)) {
      if (typeof key === "string") yield key;
    }
  }
}

/** The properties of a value that an example should keep, if it is an object. */
export function propertiesOf(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}
