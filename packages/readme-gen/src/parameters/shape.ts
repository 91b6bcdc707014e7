import type { JsonSchema } from "@capture-schemas/schema-core";
import {
  isJsonObject,
  isSchema,
  listOf,
  type LocatedSchema,
  referenceFollower,
} from "@capture-schemas/schema-core/internal";

/** What a schema says of one value, with `$ref` and `allOf` followed. Its properties are left unread. */
export type Shape = {
  /** The schemas that all apply to the value, outermost first. */
  readonly parts: JsonSchema[];
  /** The branches of each `anyOf` and `oneOf`. */
  readonly unions: Shape[][];
  /** The leading items of a tuple. */
  tuple: Shape[];
  items?: Shape | undefined;
  /** The values of a map. */
  values?: Shape | undefined;
  /** The name of the definition that the value refers to. */
  name?: string | undefined;
  /** Why there is no more to say: the schema is `false`, holds itself, is elsewhere or is too much to show. */
  stop?: "never" | "cycle" | "external" | "cut";
};

const deepestShape = 32;

/**
 * Reads the shapes in one schema document.
 *
 * References can multiply a small schema without end. Following one costs the size of its target,
 * and once a generous multiple of the document's size is spent, the rest stay names.
 */
export function shapeReader(root: JsonSchema): (schemas: readonly unknown[]) => Shape {
  let budget = 50_000 + Math.min(30 * sizeOf(root), 5_000_000 + sizeOf(root));
  const ancestors = new Set<JsonSchema>();
  const targetOf = referenceFollower(root);

  function read(schemas: readonly unknown[]): Shape {
    const shape: Shape = { parts: [], unions: [], tuple: [] };
    for (const schema of schemas) add(shape, schema);
    return shape;
  }

  function add(shape: Shape, schema: unknown): void {
    if (schema === false) shape.stop = "never";
    if (!isJsonObject(schema)) return;
    if (ancestors.has(schema) || ancestors.size >= deepestShape) {
      shape.stop = ancestors.has(schema) ? "cycle" : "cut";
      return;
    }
    ancestors.add(schema);
    shape.parts.push(schema);
    if (typeof schema.$ref === "string") follow(shape, schema.$ref, targetOf(schema));
    const { name } = shape;
    for (const part of listOf(schema.allOf)) add(shape, part);
    // What extends a definition does not go by its name.
    if (listOf(schema.allOf).length > 1 && !shape.stop) shape.name = name;
    for (const union of [listOf(schema.anyOf), listOf(schema.oneOf)]) {
      if (union.length === 1) add(shape, union[0]);
      else if (union.length > 1) shape.unions.push(union.map((branch) => read([branch])).flatMap(branchesOf));
    }
    const tuple = listOf(schema.prefixItems ?? schema.items);
    if (tuple.length > 0) shape.tuple = tuple.map((item) => read([item]));
    shape.items ??= child(Array.isArray(schema.items) ? schema.additionalItems : schema.items);
    shape.values ??= child(schema.additionalProperties);
    ancestors.delete(schema);
  }

  function child(schema: unknown): Shape | undefined {
    return isJsonObject(schema) && Object.keys(schema).length > 0 ? read([schema]) : undefined;
  }

  function follow(shape: Shape, ref: string, target: LocatedSchema | undefined): void {
    if (target === undefined) {
      shape.name = ref;
      shape.stop = "external";
      return;
    }
    const [container, name] = target.path.slice(-2);
    if (container === "$defs" || container === "definitions" || target.path.at(-3) === "components") {
      shape.name ??= String(name);
    }
    budget -= sizeOf(target.schema);
    if (budget < 0) shape.stop = "cut";
    else add(shape, target.schema);
  }

  return read;
}

/** A branch that is only another union adds its own branches to the outer one. */
function branchesOf(branch: Shape): Shape[] {
  const [inner, ...others] = branch.unions;
  const isBare = others.length === 0 && keyword(branch, "type") === undefined && !hasProperties(branch);
  return inner && isBare ? inner : [branch];
}

const sizes = new WeakMap<JsonSchema, number>();

function sizeOf(schema: JsonSchema | boolean): number {
  if (typeof schema === "boolean") return 1;
  const size = sizes.get(schema) ?? JSON.stringify(schema).length;
  sizes.set(schema, size);
  return size;
}

/** The outermost value of a keyword. */
export function keyword(shape: Shape, name: string): unknown {
  return shape.parts.find((part) => part[name] !== undefined)?.[name];
}

/** Every value of a keyword, which all apply where there are several. */
export function keywords(shape: Shape, name: string): unknown[] {
  return [...new Set(shape.parts.map((part) => part[name]))].filter((value) => value !== undefined);
}

/** The values that `const` or `enum` allows, where either is given. */
export function allowedValues(shape: Shape): readonly unknown[] {
  const constant = keyword(shape, "const");
  return constant === undefined ? listOf(keyword(shape, "enum")) : [constant];
}

/** The schemas that each name in `properties` or `patternProperties` must match. */
export function namedSchemas(shape: Shape, map: "properties" | "patternProperties"): Map<string, unknown[]> {
  const named = new Map<string, unknown[]>();
  for (const { [map]: entries } of shape.parts) {
    if (!isJsonObject(entries)) continue;
    for (const [name, schema] of Object.entries(entries)) {
      const schemas = named.get(name) ?? [];
      if (isSchema(schema)) schemas.push(schema);
      named.set(name, schemas);
    }
  }
  return named;
}

/** The names in `required`, in their author's order. */
export function requiredNames(shape: Shape): Set<string> {
  return new Set(
    shape.parts.flatMap((part) => listOf(part.required)).filter((name) => typeof name === "string"),
  );
}

/** Whether the shape itself names any property. */
export function hasProperties(shape: Shape): boolean {
  return namedSchemas(shape, "properties").size > 0 || namedSchemas(shape, "patternProperties").size > 0;
}

/** The shapes of a value's branches, items and map values. */
export function innerShapes(shape: Shape): Shape[] {
  return [...shape.unions.flat(), ...shape.tuple, shape.items, shape.values].filter(
    (inner) => inner !== undefined,
  );
}

/** The branches that get rows of their own: those with fields, where there are several to tell apart. */
export function optionsOf(union: readonly Shape[]): Shape[] {
  const options = union.filter((branch) => hasFields(branch) || requiredNames(branch).size > 0);
  return options.length > 1 && options.some(hasFields) ? options : [];
}

function hasFields(shape: Shape): boolean {
  return hasProperties(shape) || innerShapes(shape).some(hasFields);
}
