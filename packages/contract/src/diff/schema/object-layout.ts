import { cached, derived } from "../../schema/sequences.ts";
import { matchesOrGiveUp } from "../../schema/patterns.ts";
import { composedOf, inventPart, type Part } from "../../schema/part.ts";
import { type Schema, schemaOf, schemaOfPart, type Shape, type Size, sizeOf, stated } from "./shape.ts";

export type ObjectLayout = {
  /** The names under `properties`. */
  readonly declared: ReadonlyMap<string, Part>;
  /** Those, and the names that only `required`, `dependentRequired` or a condition mentions. */
  readonly names: ReadonlySet<string>;
  readonly required: ReadonlySet<string>;
  readonly patterns: readonly string[];
  readonly size: Size;
  /** What a key must look like, if `propertyNames` says. */
  readonly keys: Schema | undefined;
  /** Keys of the sender's choosing are what it is for, so they count as declared. */
  readonly isMap: boolean;
  /** Its author wrote that it takes other keys, as with `additionalProperties: true`. */
  readonly invitesOthers: boolean;
  /** Nothing limits the keys that it does not name, or their values. */
  readonly takesAnyOthers: boolean;
  /** The keyword that forbids other keys, if there is one. */
  readonly closedBy: Part | undefined;
  readonly property: (name: string) => Schema;
  /** The given names, the required ones, and all that `dependentRequired` then asks for. */
  readonly neededWith: (names: Iterable<string>) => Set<string>;
};

export const objectLayoutOf: (shape: Shape) => ObjectLayout = derived((shape) => {
  const { workspace, parts } = shape;
  const declared = new Map<string, Part>();
  for (const { maps } of parts.toReversed())
    maps.properties?.forEach((part, name) => declared.set(name, part));
  const required = stated(shape, "required").flatMap(({ value }) => value);
  const dependents = stated(shape, "dependentRequired").flatMap(({ value }) => Object.entries(value));
  const names = new Set([
    ...declared.keys(),
    ...required,
    ...dependents.flat(2),
    ...parts.flatMap(conditionalNames),
  ]);
  workspace.budget.spend(names.size);
  const patterns = [...new Set(parts.flatMap(({ maps }) => [...(maps.patternProperties?.keys() ?? [])]))];
  const size = sizeOf(shape, "Properties");
  const keyParts = parts.flatMap(({ single }) => single.propertyNames ?? []);
  const rest = parts.flatMap((part) => forOtherKeys(part, parts) ?? []);
  const closedBy = rest.find(({ raw }) => raw === false);

  const hasNoList = patterns.length === 0 && parts.every(({ maps }) => !maps.properties);
  const declaresNothing = patterns.length === 0 && [...declared.values()].every(forbidsAll);
  // An empty list of parameters means that a tool takes none. Further in, an object that declares none is free-form.
  const isParameterList = parts.some(({ isRoot }) => isRoot);
  const isMap =
    !closedBy &&
    (rest.some(constrains) ||
      size.min > names.size ||
      (declared.size === 0 && keyParts.length > 0) ||
      (isParameterList
        ? hasNoList && rest.length > 0
        : declaresNothing || (names.size === 0 && rest.length > 0)));

  const neededWith = (given: Iterable<string>): Set<string> => {
    const needed = new Set([...required, ...given]);
    for (const name of needed) {
      workspace.budget.spend(1 + dependents.length);
      for (const [trigger, others] of dependents)
        if (trigger === name) for (const other of others) needed.add(other);
    }
    return needed;
  };
  const properties = new Map<string, Schema>();
  return {
    declared,
    names,
    required: neededWith([]),
    patterns,
    size,
    keys: keyParts.length > 0 ? schemaOf(workspace, [...keyParts, textOnly(workspace)]) : undefined,
    isMap,
    invitesOthers: !closedBy && rest.length > 0,
    takesAnyOthers: patterns.length + keyParts.length === 0 && !rest.some(constrains),
    closedBy,
    property: (name) =>
      cached(properties, name, () => {
        const found: Part[] = [];
        for (const part of parts) found.push(...applying(part, name, parts));
        return schemaOf(workspace, found);
      }),
    neededWith,
  };
});

/** A part's schema for the keys that it does not name. `unevaluatedProperties` gets none that an inner part takes. */
function forOtherKeys(part: Part, branch: readonly Part[]): Part | undefined {
  const { additionalProperties, unevaluatedProperties } = part.single;
  if (additionalProperties || !unevaluatedProperties) return additionalProperties;
  const takesAll = ({ single }: Part): boolean =>
    Boolean(single.additionalProperties ?? single.unevaluatedProperties);
  return innerParts(part, branch).some(takesAll) ? undefined : unevaluatedProperties;
}

function innerParts(part: Part, branch: readonly Part[]): Part[] {
  return branch.filter((other) => other !== part && composedOf(part).has(other));
}

function forbidsAll({ raw, single }: Part): boolean {
  return raw === false || (single.not !== undefined && !constrains(single.not));
}

/** A caller may send what a condition mentions, whichever way the condition goes. */
function conditionalNames({ single }: Part): string[] {
  if (!single.if) return [];
  return [single.if, single.then, single.else]
    .flatMap((part) => (part ? [...composedOf(part)] : []))
    .flatMap(({ maps, assertions }) => [...(maps.properties?.keys() ?? []), ...(assertions.required ?? [])]);
}

const textOnly = derived((workspace: Schema["workspace"]) => inventPart(workspace, { type: "string" }, ""));

/** What the keys of an object must look like, which is at least text. */
export function keysOf(shape: Shape): Schema {
  return objectLayoutOf(shape).keys ?? schemaOfPart(textOnly(shape.workspace));
}

/** Whether a part says anything about a value. */
export function constrains({ assertions, children, unreadable }: Part): boolean {
  return Object.keys(assertions).length + children.size + unreadable.size > 0;
}

function applying(part: Part, name: string, branch: readonly Part[]): Part[] {
  const own = evaluating(part, name);
  const fallback = part.single.unevaluatedProperties;
  if (own.length > 0 || !fallback) return own;
  const isEvaluated = innerParts(part, branch).some(
    (other) => other.single.unevaluatedProperties || evaluating(other, name).length > 0,
  );
  return isEvaluated ? [] : [fallback];
}

function evaluating({ workspace, maps, single }: Part, name: string): Part[] {
  const named = maps.properties?.get(name);
  const found = named ? [named] : [];
  for (const [pattern, part] of maps.patternProperties ?? []) {
    if (matchesOrGiveUp(workspace, pattern, name)) found.push(part);
  }
  return found.length === 0 && single.additionalProperties ? [single.additionalProperties] : found;
}
