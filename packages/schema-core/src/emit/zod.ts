import type { StandardJSONSchemaV1 } from "@standard-schema/spec";
import { CaptureSchemasError, messageOf } from "../error.ts";
import type { Draft } from "./draft.ts";
import { noteZodLosses, type ZodNode } from "./zod-notes.ts";

type Registry = { get(schema: ZodNode): unknown };
type ZodSchema = ZodNode & { readonly "~standard"?: Partial<StandardJSONSchemaV1.Props> };

// Before 4.2 each copy of zod kept descriptions in a registry of its own, which only its schemas can reach.
const metadata: Registry = {
  get(schema) {
    const shared: Registry | undefined = Reflect.get(globalThis, "__zod_globalRegistry");
    return schema.meta?.() ?? shared?.get(schema);
  },
};

const libraryOptions = { unrepresentable: "any", override: noteZodLosses, metadata };

/** The draft of a zod 4 schema, from the emitter of the copy of zod that made it. */
export function zodDraft(schema: ZodSchema): Draft {
  const emitter = schema["~standard"]?.jsonSchema;
  try {
    if (emitter) return emitter.input({ target: "draft-2020-12", libraryOptions });
  } catch (error) {
    if (!messageOf(error).includes("Non-representable type encountered")) throw error;
  }
  // The schemas of zod/mini and of zod before 4.2 carry no emitter, whether at the root or nested.
  return installedZod().toJSONSchema(schema, { ...libraryOptions, io: "input" });
}

function installedZod(): { toJSONSchema(schema: ZodNode, options: object): Draft } {
  try {
    return process.getBuiltinModule("node:module").createRequire(import.meta.url)("zod/v4/core");
  } catch (cause) {
    throw new CaptureSchemasError(
      "INVALID_SCHEMA",
      "This zod schema has no JSON Schema emitter of its own.",
      {
        remedy:
          'Install zod beside @capture-schemas/schema-core, or build the schema with "zod" 4.2 or later.',
        cause,
      },
    );
  }
}
