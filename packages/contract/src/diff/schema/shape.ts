import { groupsByKey, sortedJson } from "@capture-schemas/schema-core/internal";
import { cached, type Memo, derived } from "../../schema/sequences.ts";
import type { Workspace } from "../../schema/workspace.ts";
import { allOf, type Branch, branchesOf } from "./branch.ts";
import { type Assertions, concerns, type JsonType, typeOf } from "../../schema/keywords.ts";
import type { Part } from "../../schema/part.ts";

/** All the parts that apply at one place in a value. With none, it allows anything. */
export type Schema = Memo & { readonly workspace: Workspace; readonly parts: readonly Part[] };

/** A branch confined to one JSON type. A schema is the union of its shapes. */
export type Shape = Schema & {
  readonly type: JsonType;
  readonly excluded: readonly Part[];
  /** The only values that it can hold, by their JSON text, if they can be listed. */
  readonly values: ReadonlyMap<string, unknown> | undefined;
};

const schemasOf = derived((_workspace: Workspace) => new Map<string, Schema>());

/** One object for each set of parts, which is how a recursion is seen to come round. */
export function schemaOf(workspace: Workspace, parts: readonly Part[]): Schema {
  if (parts.length === 1 && parts[0]) return schemaOfPart(parts[0]);
  return cached(schemasOf(workspace), parts.map((part) => part.id).join(), () => ({
    workspace,
    parts,
    memo: [],
  }));
}

export const schemaOfPart: (part: Part) => Schema = derived((part) => ({
  workspace: part.workspace,
  parts: [part],
  memo: [],
}));

export const shapesOf: (schema: Schema) => readonly Shape[] = derived(({ workspace, parts }) =>
  workspace.budget.nested(() =>
    allOf(workspace, parts.map(branchesOf)).flatMap((branch) => splitByType(workspace, branch)),
  ),
);

export function shapesOfType(schema: Schema, type: JsonType): readonly Shape[] {
  return shapesByType(schema).get(type) ?? [];
}

const shapesByType = derived((schema: Schema) => groupsByKey(shapesOf(schema), ({ type }) => type));

/** The values that two shapes of one type share, or undefined if there are plainly none. */
export function intersect(a: Shape, b: Shape): Shape | undefined {
  const factors = [a, b].map((shape) => [{ ...shape, types: [shape.type] }]);
  return allOf(a.workspace, factors).flatMap((branch) => splitByType(a.workspace, branch))[0];
}

function splitByType(workspace: Workspace, branch: Branch): Shape[] {
  if (branch.excluded.some((part) => branch.parts.includes(part))) return [];
  return branch.types.flatMap((type) => {
    const values = listedValues(branch.parts, type);
    if (values?.size === 0) return [];
    const rivalsIn = (part: Part): readonly Shape[] => shapesOfType(schemaOfPart(part), type);
    const excluded = branch.excluded.filter((part) =>
      rivalsIn(part).some((rival) => mayOverlap(values, rival.values)),
    );
    if (excluded.some((part) => rivalsIn(part).some((rival) => !rival.values && isPlain(rival)))) return [];
    return [{ workspace, type, parts: branch.parts, excluded, values, memo: [] }];
  });
}

/** False if both list their values and the lists share none. */
export function mayOverlap(a: Shape["values"], b: Shape["values"]): boolean {
  if (!a || !b) return true;
  for (const key of a.keys()) if (b.has(key)) return true;
  return false;
}

function listedValues(parts: readonly Part[], type: JsonType): Map<string, unknown> | undefined {
  const lists: (readonly unknown[])[] = [];
  for (const { assertions } of parts) {
    if (assertions.enum) lists.push(assertions.enum);
    if ("const" in assertions) lists.push([assertions.const]);
  }
  if (type === "null") lists.push([null]);
  if (type === "boolean") lists.push([true, false]);
  if (lists.length === 0) return undefined;
  const wholeOnly = isInteger(parts);
  const fits = (value: unknown): boolean =>
    typeOf(value) === type && !(wholeOnly && type === "number" && !Number.isInteger(value));
  const [first, ...others] = lists.map(
    (list) => new Map(list.filter(fits).map((item) => [sortedJson(item), item])),
  );
  return first && new Map([...first].filter(([key]) => others.every((other) => other.has(key))));
}

/** Whether the parts' `type` keywords allow only whole numbers. */
export function isInteger(parts: readonly Part[]): boolean {
  return parts.some(({ assertions: { type } }) => type?.includes("integer") && !type.includes("number"));
}

/** Whether a shape asks for nothing but its type and, if it lists values, one of those. */
export const isPlain: (shape: Shape) => boolean = derived(
  ({ type, parts, excluded, values }) =>
    excluded.length === 0 &&
    !(type === "number" && !values && isInteger(parts)) &&
    parts.every(
      ({ assertions, single, lists, maps, unreadable }) =>
        unreadable.size === 0 &&
        !Object.keys({ ...assertions, ...single, ...lists, ...maps }).some((keyword) =>
          concerns(keyword, type),
        ),
    ),
);

export function allowsNothing(schema: Schema): boolean {
  return shapesOf(schema).length === 0;
}

/** A keyword's value and where it stands. */
export type Stated<T> = { readonly value: T; readonly part: Part; readonly keyword: string };

/** Each use of a keyword in a shape. */
export function stated<K extends keyof Assertions>(
  { parts }: Schema,
  keyword: K,
): Stated<NonNullable<Assertions[K]>>[] {
  const uses: Stated<NonNullable<Assertions[K]>>[] = [];
  for (const part of parts) {
    const value = part.assertions[keyword];
    if (value !== undefined && value !== null) uses.push({ value, part, keyword });
  }
  return uses;
}

/** The tightest limits on a length or a count, with the keywords that set them. */
export type Size = {
  readonly min: number;
  readonly max: number;
  readonly minBy?: Stated<number> | undefined;
  readonly maxBy?: Stated<number> | undefined;
};

export function sizeOf(shape: Shape, measure: "Length" | "Items" | "Properties"): Size {
  const [minBy] = stated(shape, `min${measure}`).sort((a, b) => b.value - a.value);
  const [maxBy] = stated(shape, `max${measure}`).sort((a, b) => a.value - b.value);
  return { min: minBy?.value ?? 0, max: maxBy?.value ?? Infinity, minBy, maxBy };
}
