import type { StandardTypedV1 } from "@standard-schema/spec";
import { isLibrarySchema } from "../emit/plain.ts";
import { standardDraft } from "../emit/standard.ts";
import { isZod4 } from "../emit/zod-notes.ts";
import { CaptureSchemasError } from "../error.ts";
import { isJsonObject } from "../json.ts";
import type { JsonSchema } from "../model.ts";
import { type Field, isField, shapeObject } from "./shape-object.ts";

/** The fields of a zod object, without the `z.object()` around them. */
export type RawShape = { readonly [field: string]: StandardTypedV1 & { readonly _zod: object } };

type Flagged<Shape, Flag extends string> = {
  [Key in keyof Shape]: Shape[Key] extends { readonly _zod: Record<Flag, string> } ? Key : never;
}[keyof Shape];

type WithOptional<Fields, Keys extends keyof Fields> = Omit<Fields, Keys> & Partial<Pick<Fields, Keys>>;
type Flat<Fields> = { [Key in keyof Fields]: Fields[Key] };

export type ShapeInput<Shape extends RawShape> = Flat<
  WithOptional<{ [Key in keyof Shape]: StandardTypedV1.InferInput<Shape[Key]> }, Flagged<Shape, "optin">>
>;

export type ShapeOutput<Shape extends RawShape> = Flat<
  WithOptional<{ [Key in keyof Shape]: StandardTypedV1.InferOutput<Shape[Key]> }, Flagged<Shape, "optout">>
>;

/** The zod object of a raw shape. As in the MCP SDKs, `{}` is a shape with no fields. Any other schema is kept. */
export function wholeSchema<Schema>(schema: Schema): Schema | JsonSchema {
  if (!isJsonObject(schema) || "~standard" in schema) return schema;
  const fields = Object.values(schema);
  if (fields.length === 0) return { type: "object", properties: {} };
  const [first, ...others] = Object.entries(schema).filter((entry): entry is [string, Field] =>
    isField(entry[1]),
  );
  if (first && others.length + 1 === fields.length) return { ...shapeObject([first, ...others]) };
  if (fields.every(isZod4)) return installedZod().object(schema);
  // This throws the remedy for zod 3.
  if (fields.every(isLibrarySchema)) fields.forEach(standardDraft);
  return schema;
}

/** For the fields of zod/mini and of zod before 4.2, which cannot describe themselves. */
function installedZod(): { object(shape: object): JsonSchema } {
  try {
    const { createRequire } = process.getBuiltinModule("node:module");
    const { fileURLToPath } = process.getBuiltinModule("node:url");
    // The ES module is the copy that the author has loaded, and so has their locale and error map.
    return createRequire(import.meta.url)(fileURLToPath(import.meta.resolve("zod/v4")));
  } catch (cause) {
    throw new CaptureSchemasError("INVALID_SCHEMA", "This raw shape needs zod, which could not be loaded.", {
      remedy: 'Build its fields with "zod" 4.2 or later, or install zod beside @capture-schemas/schema-core.',
      cause,
    });
  }
}
