import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject, valueAt } from "@capture-schemas/schema-core/internal";

/** As much of a registered tool's input schema as can be had in JSON Schema. */
export function readInputSchema(schema: unknown): JsonSchema | undefined {
  if (!isJsonObject(schema)) return undefined;
  const emit = valueAt(schema["~standard"], ["jsonSchema", "input"]);
  if (typeof emit === "function") return emit({ target: "draft-2020-12" });
  const fields = Object.entries(isJsonObject(schema.shape) ? schema.shape : schema);
  const accepts = (field: unknown, value: unknown): boolean => {
    const validate = isJsonObject(field) && valueAt(field["~standard"], ["validate"]);
    return typeof validate === "function" && !validate(value).issues;
  };
  const gates = fields.filter(
    ([name, field]) =>
      name === "confirm" && accepts(field, true) && !accepts(field, false) && !accepts(field, undefined),
  );
  return {
    properties: Object.fromEntries(gates.map(([name]) => [name, { const: true }])),
    required: gates.map(([name]) => name),
  };
}
