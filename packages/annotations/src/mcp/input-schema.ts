import { CaptureSchemasError, type JsonSchema, toJsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject } from "@capture-schemas/schema-core/internal";
import { zodOutline } from "./zod-outline.ts";

/** As much of a registered tool's input schema as can be had in JSON Schema. */
export function readInputSchema(schema: unknown): JsonSchema {
  // Some libraries' schemas are functions.
  const source: JsonSchema = Object(schema);
  const standard = source["~standard"];
  // Zod 3 has no emitter, and neither has the zod/mini object that sdk 1.x makes of a raw shape.
  if (!isJsonObject(standard) || standard.jsonSchema === undefined) return zodOutline(source);
  try {
    return toJsonSchema(source);
  } catch (error) {
    // Whether such a schema can be listed is for the SDK to say.
    if (error instanceof CaptureSchemasError) return zodOutline(source);
    throw error;
  }
}
