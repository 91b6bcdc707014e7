import { derived } from "../../schema/sequences.ts";
import { objectLayoutOf } from "./object-layout.ts";
import { mayOverlap, type Schema, type Shape, shapesOf } from "./shape.ts";
import { unchanged } from "./unchanged.ts";

/** All the values of a schema by their JSON text, if they can be listed. */
export const listedValuesOf: (schema: Schema) => ReadonlyMap<string, unknown> | null = derived((schema) =>
  schema.workspace.budget.optional(() => {
    const shapes = shapesOf(schema);
    return shapes.every(({ values }) => values)
      ? new Map(shapes.flatMap(({ values }) => [...(values ?? [])]))
      : null;
  }, null),
);

/** The properties of an object that have listed values, which is how a union's variants are told apart. */
export const tagsOf: (shape: Shape) => ReadonlyMap<string, ReadonlyMap<string, unknown>> = derived(
  (shape) => {
    const { declared, property } = objectLayoutOf(shape);
    return new Map(
      [...declared.keys()].flatMap((name) => {
        const values = listedValuesOf(property(name));
        return values ? [[name, values] as const] : [];
      }),
    );
  },
);

/** True if a glance shows that two shapes of one type share no value. */
export function plainlyApart(a: Shape, b: Shape): boolean {
  a.workspace.budget.spend();
  if (!mayOverlap(a.values, b.values)) return true;
  if (a.type !== "object") return false;
  for (const [name, values] of tagsOf(a)) {
    const isRequired = objectLayoutOf(a).required.has(name) || objectLayoutOf(b).required.has(name);
    if (isRequired && !mayOverlap(values, tagsOf(b).get(name))) return true;
  }
  return false;
}

/** How likely it is that one shape is an edit of the other. Only the order of the scores means anything. */
export function likeness(a: Shape, b: Shape): number {
  a.workspace.budget.spend(a.parts.length);
  const places = new Set(b.parts.map(({ pointer }) => pointer));
  const samePlace = a.parts.filter(({ pointer }) => places.has(pointer)).length;
  const score = unchanged(a.parts.slice(-1), b.parts.slice(-1)) ? 2 : 0;
  const placement = samePlace / (a.parts.length + b.parts.length - samePlace + 1);
  if (a.type !== "object") return score + placement + Number(!a.values === !b.values);
  const [left, right] = [objectLayoutOf(a), objectLayoutOf(b)];
  a.workspace.budget.spend(left.names.size >> 2);
  const agreeingTags = [...tagsOf(a)].filter(([name, values]) =>
    mayOverlap(values, tagsOf(b).get(name) ?? new Map()),
  );
  return (
    score +
    placement +
    4 * overlap(left.names, right.names) +
    overlap(left.required, right.required) +
    agreeingTags.length
  );
}

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((name) => b.has(name)).length;
  return a.size + b.size === 0 ? 1 : shared / (a.size + b.size - shared);
}

/** The candidates that may share a value with a shape, the most alike first. */
export function rivalsOf(shape: Shape, candidates: readonly Shape[]): Shape[] {
  const rivals = candidates.filter((candidate) => !plainlyApart(shape, candidate));
  if (rivals.length < 2) return rivals;
  return rivals
    .map((rival) => ({ rival, score: likeness(shape, rival) }))
    .sort((a, b) => b.score - a.score)
    .map(({ rival }) => rival);
}
