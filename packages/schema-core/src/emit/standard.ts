import type { StandardJSONSchemaV1, StandardTypedV1 } from "@standard-schema/spec";
import { CaptureSchemasError } from "../error.ts";
import { arkTypeOptions } from "./arktype.ts";
import type { Draft } from "./draft.ts";
import { valibotDraft } from "./valibot.ts";

const remediesByVendor: Readonly<Record<string, string>> = {
  valibot: "Wrap it in toStandardJsonSchema() from @valibot/to-json-schema.",
  zod: 'Build it with zod 4. In zod 3.25, import from "zod/v4".',
};

export function isStandard(schema: unknown): schema is StandardTypedV1 {
  return Object(schema) === schema && "~standard" in Object(schema);
}

/** The draft of a schema from any library that implements Standard JSON Schema. */
export function standardDraft(schema: StandardTypedV1): Draft {
  const { vendor, jsonSchema }: StandardTypedV1.Props & Partial<StandardJSONSchemaV1.Props> =
    schema["~standard"];
  if (jsonSchema === undefined) {
    throw new CaptureSchemasError("INVALID_SCHEMA", `This ${vendor} schema cannot give its JSON Schema.`, {
      remedy: remediesByVendor[vendor] ?? "Use a release or adapter that implements Standard JSON Schema.",
    });
  }
  const emit = (libraryOptions?: Record<string, unknown>) =>
    jsonSchema.input({ target: "draft-2020-12", libraryOptions });
  return vendor === "valibot" ? valibotDraft(emit) : emit(vendor === "arktype" ? arkTypeOptions : undefined);
}
