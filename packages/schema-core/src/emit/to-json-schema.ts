import type { StandardTypedV1 } from "@standard-schema/spec";
import { checkOptions } from "../options.ts";
import { CaptureSchemasError, messageOf } from "../error.ts";
import type { JsonSchema } from "../model.ts";
import { arrangeDefinitions } from "./definitions.ts";
import { dialect, type Draft } from "./draft.ts";
import { finish, type SchemaLoss } from "./finish.ts";
import { isLibrarySchema, looksLikeEffect, plainDraft } from "./plain.ts";
import { objectBranches, respell } from "./respell.ts";
import { standardDraft } from "./standard.ts";
import { isZod4 } from "./zod-notes.ts";
import { zodDraft } from "./zod.ts";

/** A schema of zod 4 or of any Standard JSON Schema library, or plain JSON Schema. */
export type SchemaSource = StandardTypedV1 | JsonSchema;

/** Options of `toJsonSchema`. */
export type ToJsonSchemaOptions = {
  /** Called for each thing that the schema does and JSON Schema cannot say. Throw here to allow none. */
  readonly onLoss?: ((loss: SchemaLoss) => void) | undefined;
};

/**
 * The JSON Schema of a schema's input, in zod's spelling, with keywords in a fixed order and properties in
 * the author's. Throws `INVALID_SCHEMA` for a part that JSON cannot carry, such as a `Date`.
 */
export function toJsonSchema(schema: SchemaSource, options: ToJsonSchemaOptions = {}): JsonSchema {
  checkOptions("toJsonSchema", options, { onLoss: "function" });
  if (looksLikeEffect(schema)) {
    throw new CaptureSchemasError("INVALID_SCHEMA", "This entry point does not take Effect schemas.", {
      remedy: 'Import from "@capture-schemas/schema-core/effect" instead.',
    });
  }
  const draft = isLibrarySchema(schema)
    ? normalize(() => (isZod4(schema) ? zodDraft(schema) : standardDraft(schema)))
    : plainDraft(schema);
  return finish(withObjectRoot(draft), options.onLoss);
}

/** Runs a library's emitter and gives its draft the spelling and layout that all libraries share. */
export function normalize(emit: () => Draft): Draft {
  try {
    return { ...arrangeDefinitions(respell(emit())), $schema: dialect };
  } catch (cause) {
    if (cause instanceof CaptureSchemasError) throw cause;
    throw new CaptureSchemasError("INVALID_SCHEMA", `The schema has no JSON Schema: ${messageOf(cause)}`, {
      remedy: "Mend or replace the part of the schema that the message names.",
      cause,
    });
  }
}

/** MCP wants `type: "object"` at the root, also over a union of objects, where it changes nothing. */
export function withObjectRoot(draft: Draft): Draft {
  return draft.type === undefined && objectBranches(draft, draft) ? { ...draft, type: "object" } : draft;
}
