// z.object() for a raw shape, made from the fields alone. zod is an optional peer, so importing it here would
// fail without it, and loading it by name would fail once the server is bundled.
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { type Draft, draftsIn } from "../emit/draft.ts";
import { isZod4, mayBeLeftOut, type ZodNode } from "../emit/zod-notes.ts";
import { zodDraft } from "../emit/zod.ts";
import { isJsonObject, ownValue } from "../json.ts";
import { keysOf } from "./validation.ts";

/** A schema of zod 4.2 or later, other than zod/mini. It carries its own emitter and combinators. */
export type Field = ZodNode &
  StandardSchemaV1 & {
    readonly _zod: { readonly optout?: string | undefined; readonly version: { readonly minor: number } };
    array(): Field;
    or(other: Field): Field;
    clone(definition: object): Field;
  };

type Fields = readonly [readonly [string, Field], ...(readonly [string, Field])[]];

export function isField(value: unknown): value is Field {
  return (
    isZod4(value) && "array" in value && Object(Reflect.get(value, "~standard")).jsonSchema !== undefined
  );
}

export function shapeObject(fields: Fields): StandardSchemaV1 & StandardJSONSchemaV1 {
  const emit = (): Draft => objectDraft(fields);
  return {
    "~standard": {
      version: 1,
      vendor: "capture-schemas",
      validate: (input) => validateObject(fields, input),
      jsonSchema: { input: emit, output: emit },
    },
  };
}

function objectDraft(fields: Fields): Draft {
  // Emitted as one union, the fields share their definitions. Each is in an array, which keeps zod from merging them.
  const [[, first]] = fields;
  const union = first.or(first).clone({ type: "union", options: fields.map(([, field]) => field.array()) });
  const { anyOf, $defs } = zodDraft(union);
  const arrays = draftsIn(anyOf);
  const required = fields.filter(([, field]) => isRequired(field)).map(([key]) => key);
  return {
    type: "object",
    properties: Object.fromEntries(fields.map(([key], index) => [key, arrays[index]?.items])),
    ...(required.length > 0 && { required }),
    ...($defs !== undefined && { $defs }),
  };
}

/** zod shows a field with a fallback for wrong values as it shows the field without one. */
function isRequired(field: ZodNode): boolean {
  const { type, innerType } = field._zod.def;
  return type === "catch" && innerType ? isRequired(innerType) : !mayBeLeftOut(field);
}

async function validateObject(fields: Fields, input: unknown): Promise<StandardSchemaV1.Result<unknown>> {
  if (!isJsonObject(input)) return { issues: [{ message: "Invalid input: expected object" }] };
  const entries: [string, unknown][] = [];
  const issues: StandardSchemaV1.Issue[] = [];
  for (const [key, field] of fields) {
    const { optin, optout, version } = field._zod;
    const isPresent = Object.hasOwn(input, key);
    const result = await field["~standard"].validate(ownValue(input, key));
    if (result.issues) {
      // An exact optional field refuses `undefined`, but its key may be missing.
      if (isPresent || !optin || !optout)
        for (const issue of result.issues) issues.push({ ...issue, path: [key, ...keysOf(issue)] });
    } else if (!isPresent && !optin && version.minor >= 4) {
      // Since 4.4, zod wants the key even of a field that takes `undefined`, such as z.unknown().
      issues.push({ path: [key], message: "Invalid input: expected a value, received undefined" });
    } else if (isPresent || result.value !== undefined) {
      entries.push([key, result.value]);
    }
  }
  return issues.length > 0 ? { issues } : { value: Object.fromEntries(entries) };
}
