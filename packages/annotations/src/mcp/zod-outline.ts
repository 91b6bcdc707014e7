import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";

const optionalTypes = /^(?:zod)?(?:catch|default|optional|prefault)$/i;

/**
 * What inference needs of a zod object or raw shape: which fields are required, which are boolean, and their
 * literal values. It is read from the definitions, so it needs no copy of zod and runs none of the author's code.
 */
export function zodOutline(schema: JsonObject): JsonSchema {
  const core = layersOf(schema).at(-1);
  const shape = core ? core.shape : schema;
  const fields = Object.entries(Object(typeof shape === "function" ? shape() : shape));
  const isRequired = (field: unknown): boolean =>
    !layersOf(field).some((layer) => optionalTypes.test(typeOf(layer)));
  return {
    properties: Object.fromEntries(fields.map(([name, field]) => [name, fieldOutline(field)])),
    required: fields.filter(([, field]) => isRequired(field)).map(([name]) => name),
  };
}

function fieldOutline(field: unknown): JsonSchema {
  const core = layersOf(field).at(-1) ?? {};
  if (/^(?:zod)?boolean$/i.test(typeOf(core))) return { type: "boolean" };
  if (Array.isArray(core.options)) return { anyOf: core.options.map(fieldOutline) };
  return { enum: "value" in core ? [core.value] : Object.values(Object(core.values ?? core.entries)) };
}

/** A schema's definition, and those of the schemas that it wraps. Zod 4 keeps one in `_zod`, and zod 3 in `_def`. */
function layersOf(schema: unknown): JsonObject[] {
  if (!isJsonObject(schema)) return [];
  const definition = isJsonObject(schema._zod) ? schema._zod.def : schema._def;
  if (!isJsonObject(definition)) return [];
  return [definition, ...layersOf(definition.innerType ?? definition.schema ?? definition.in)];
}

function typeOf({ typeName, type }: JsonObject): string {
  return String(typeName ?? type);
}
