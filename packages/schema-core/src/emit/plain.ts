import type { StandardTypedV1 } from "@standard-schema/spec";
import { CaptureSchemasError } from "../error.ts";
import { assertJson, isJsonObject } from "../json.ts";
import { limitExceeded, limits } from "../limits.ts";
import { type Path, toPointer } from "../pointer.ts";
import type { Draft } from "./draft.ts";
import { isStandard } from "./standard.ts";

const remedy = "Pass one whole schema, such as z.object({ ... }), or plain JSON Schema.";

/** Whether a value is a library's schema rather than plain JSON Schema. */
export function isLibrarySchema(value: unknown): value is StandardTypedV1 {
  if (!isStandard(value)) return false;
  // What z.toJSONSchema returns has a hidden `~standard` too, but its keywords may have been edited since.
  return Object.getPrototypeOf(value) !== Object.prototype || Object.keys(value).includes("~standard");
}

/** Tells an Effect schema without loading Effect. */
export function looksLikeEffect(value: unknown): boolean {
  return typeof value === "function" && "ast" in value;
}

/** A copy of plain JSON Schema, as it is spelled. */
export function plainDraft(schema: unknown): Draft {
  if (!isJsonObject(schema)) {
    const found = Array.isArray(schema) ? "an array" : schema === null ? "null" : typeof schema;
    throw new CaptureSchemasError("INVALID_SCHEMA", `Expected a schema, but got ${found}.`, { remedy });
  }
  assertNoLibrarySchema(schema, []);
  assertJson(schema, "The schema");
  return JSON.parse(JSON.stringify(schema));
}

/** A library's schema inside plain JSON, as in a raw shape, would be written out as its private fields. */
function assertNoLibrarySchema(parent: object, path: Path): void {
  if (path.length >= limits.depth) throw limitExceeded("depth", "The schema");
  for (const [key, child] of Object.entries(parent)) {
    if (looksLikeEffect(child) || isLibrarySchema(child)) {
      const message = `Expected plain JSON Schema, but it holds a library's schema at ${toPointer([...path, key])}.`;
      throw new CaptureSchemasError("INVALID_SCHEMA", message, { remedy });
    }
    if (typeof child === "object" && child !== null) assertNoLibrarySchema(child, [...path, key]);
  }
}
