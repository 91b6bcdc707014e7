import type { JsonObject } from "@capture-schemas/schema-core/internal";
import type { StoredFields } from "./lock-format.ts";

export function storeFields(definition: JsonObject): StoredFields {
  const { description, ...others } = definition;
  const isText = typeof description === "string";
  const fields = isText ? others : definition;
  return {
    description: isText ? description.split("\n") : undefined,
    fields: Object.values(fields).some((value) => value !== undefined) ? fields : undefined,
  };
}

export function restoreFields({ description, fields }: StoredFields): JsonObject {
  return { ...(description && { description: description.join("\n") }), ...fields };
}

/** Gives each of `names` its key in the lock, one by one: the name itself the first time, and then `name (2)`. */
export function keyChooser(names: readonly string[]): (name: string) => string {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return (name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  };
}
