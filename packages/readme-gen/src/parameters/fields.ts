import type { JsonSchema } from "@capture-schemas/schema-core";
import { compareText } from "@capture-schemas/schema-core/internal";
import { type FieldPath, itemOf, propertyOf } from "./path.ts";
import { hasProperties, namedSchemas, optionsOf, requiredNames, type Shape, shapeReader } from "./shape.ts";

/** A row of a parameter table: a property, or one of the forms that the value at its path may take. */
export type Field = {
  readonly path: FieldPath;
  readonly shape: Shape;
  /** Whether the object around it must have it. */
  readonly required?: boolean;
  /** The number of a form, among those of its path. */
  readonly option?: number | undefined;
  /** The earlier rows under which this one's own fields are listed. */
  readonly sameAs: Place[];
  /** Its fields lie too deep to list. */
  cut?: boolean;
};

/** Where in the table an object's fields are. */
export type Place = Pick<Field, "path" | "option">;

const deepestField = 12;

/**
 * The schema itself, then its fields at every depth, with required ones first. The fields of a
 * definition are listed once, which also ends recursion.
 */
export function listFields(root: JsonSchema): [Field, ...Field[]] {
  const read = shapeReader(root);
  const fields: [Field, ...Field[]] = [{ path: [], shape: read([root]), sameAs: [] }];
  const ids = new Map<JsonSchema, number>();
  const listed = new Map<string, Place>();

  function add(field: Omit<Field, "sameAs">): void {
    const row = { ...field, sameAs: [] };
    fields.push(row);
    expand(row, row.shape, row.path);
  }

  function expand(row: Field, shape: Shape, path: FieldPath): void {
    const namesFields = hasProperties(shape) || (shape === row.shape && requiredNames(shape).size > 0);
    if (namesFields) addProperties(row, shape, path);
    if (shape.items) expand(row, shape.items, itemOf(path));
    for (const [index, item] of shape.tuple.entries()) expand(row, item, itemOf(path, index));
    if (shape.values && hasProperties(shape)) add({ path: [...path, "*"], shape: shape.values });
    else if (shape.values) expand(row, shape.values, [...path, "*"]);
    for (const union of shape.unions) {
      const options = optionsOf(union);
      if (options.length === 0) {
        for (const branch of union) expand(row, branch, path);
      } else if (
        claim(
          row,
          path,
          "options",
          options.flatMap(({ parts }) => parts),
        )
      ) {
        for (const [index, option] of options.entries()) add({ path, shape: option, option: index + 1 });
      }
    }
  }

  /** Whether this row is the one to list what the schemas give. If not, it is told where to point. */
  function claim(row: Field, path: FieldPath, kind: string, schemas: readonly JsonSchema[]): boolean {
    for (const schema of schemas) if (!ids.has(schema)) ids.set(schema, ids.size);
    const identity = kind + schemas.map((schema) => ids.get(schema)).join();
    const earlier = listed.get(identity);
    if (earlier) row.sameAs.push(earlier);
    else if (path.length >= deepestField) row.cut = true;
    else listed.set(identity, { path, option: row.option });
    return !earlier && path.length < deepestField;
  }

  function addProperties(row: Field, shape: Shape, path: FieldPath): void {
    const owners = shape.parts.filter((part) => part.properties ?? part.patternProperties ?? part.required);
    if (!claim(row, path, "properties", owners)) return;
    const properties = namedSchemas(shape, "properties");
    const required = requiredNames(shape);
    const optional = [...properties.keys()].filter((name) => !required.has(name)).sort(compareText);
    for (const name of [...required, ...optional]) {
      const child = read(properties.get(name) ?? []);
      add({ path: propertyOf(path, name), shape: child, required: required.has(name) });
    }
    const patterns = namedSchemas(shape, "patternProperties");
    for (const pattern of [...patterns.keys()].sort(compareText)) {
      add({ path: [...path, `/${pattern}/`], shape: read(patterns.get(pattern) ?? []) });
    }
  }

  expand(fields[0], fields[0].shape, []);
  return fields;
}
