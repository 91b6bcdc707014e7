import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import { drift, leftOut, type ObjectShape, type Shape } from "../shapes/shape.ts";
import { schemasOfKey, type Scope, takes } from "./validate.ts";

/** The definitions of the original schema, and of the repaired one once it is printed. */
export type Scopes = { readonly original: Scope; readonly shown?: Scope };

/** Text that would be taken for `leftOut` travels with one more underscore. */
export const looksLeftOut: RegExp = new RegExp(`^${leftOut}+$`);

/** An original value as the repaired schema takes it. What has no place there is passed on as it is. */
export function express(shape: Shape, value: unknown, scopes: Scopes): unknown {
  if (shape.drift !== drift.recoded) return value;
  switch (shape.kind) {
    case "value":
      return value;
    case "ref":
      return shape.definition.shape ? express(shape.definition.shape, value, scopes) : value;
    case "converted":
      return express(shape.inner, shape.conversion.to(value), scopes);
    case "object":
      return isJsonObject(value) ? expressObject(shape, value, scopes) : value;
    case "list":
      if (!Array.isArray(value)) return value;
      return value.map((item, index) => {
        const itemShape = shape.prefix[index] ?? shape.items;
        return itemShape ? express(itemShape, item, scopes) : item;
      });
    case "union": {
      const fitting = shape.branches.filter((branch) => takes(branch.source, value, scopes.original));
      // An open branch takes another's properties too, but has no place for them once it is closed.
      for (const branch of fitting) {
        const written = express(branch, value, scopes);
        if (
          branch === fitting.at(-1) ||
          !scopes.shown ||
          !branch.shown ||
          takes(branch.shown, written, scopes.shown)
        )
          return written;
      }
      return value;
    }
  }
}

/** The shape of an undeclared key's value. A key that fits none of an open object's patterns has none. */
export function shapeOfOther({ source, others }: ObjectShape, key: string): Shape | undefined {
  const isFree =
    source.patternProperties && !source.unevaluatedProperties && schemasOfKey(source, key).length === 0;
  return isFree ? undefined : others;
}

function expressObject(holder: ObjectShape, object: JsonObject, scopes: Scopes): JsonObject {
  const { fields, rest } = holder;
  const entries: [string, unknown][] = [];
  const undeclared = new Map(Object.entries(object).filter(([, value]) => value !== undefined));
  for (const { name, shownName, shape, absence } of fields.values()) {
    const value = ownValue(object, name);
    // In a merged union, another branch may take a value under this name that the declared property refuses.
    if (value === undefined || (rest && !takes(shape.source, value, scopes.original))) {
      if (absence !== undefined) entries.push([shownName, absence]);
      continue;
    }
    undeclared.delete(name);
    const written = express(shape, value, scopes);
    entries.push([
      shownName,
      absence === leftOut && typeof written === "string" && looksLeftOut.test(written)
        ? `${written}_`
        : written,
    ]);
  }
  if (!rest)
    for (const [key, value] of undeclared) {
      const shape = shapeOfOther(holder, key);
      entries.push([key, shape ? express(shape, value, scopes) : value]);
    }
  else if (undeclared.size > 0)
    entries.push([rest.shownName, express(rest.shape, Object.fromEntries(undeclared), scopes)]);
  else if (rest.absence !== undefined) entries.push([rest.shownName, rest.absence]);
  return Object.fromEntries(entries);
}
