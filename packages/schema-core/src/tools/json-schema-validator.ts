import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { ErrorObject, ValidateFunction } from "ajv";
import { CaptureSchemasError, messageOf } from "../error.ts";
import type { JsonSchema } from "../model.ts";
import { fromPointer, valueAt } from "../pointer.ts";
import type { Validator } from "./validation.ts";

/** Validates against plain JSON Schema and fills in its defaults. Ajv loads on the first call. */
export function jsonSchemaValidator(schema: JsonSchema): Validator {
  let compiled: Promise<ValidateFunction> | undefined;
  return async (input) => {
    const validate = await (compiled ??= compile(schema));
    const value = structuredClone(input);
    return validate(value)
      ? { value }
      : { issues: (validate.errors ?? []).map((error) => toIssue(error, value)) };
  };
}

async function compile({ $schema, ...schema }: JsonSchema): Promise<ValidateFunction> {
  const isOlderDraft = typeof $schema === "string" && /draft-0|2019-09/.test($schema);
  const Ajv = isOlderDraft
    ? (await import("ajv/dist/2019.js")).Ajv2019
    : (await import("ajv/dist/2020.js")).Ajv2020;
  const { fullFormats } = await import("ajv-formats/dist/formats.js");
  const options = {
    strict: false,
    logger: false,
    allErrors: true,
    useDefaults: true,
    ownProperties: true,
  } as const;
  try {
    return new Ajv({ ...options, formats: fullFormats }).compile(schema);
  } catch (cause) {
    throw new CaptureSchemasError(
      "INVALID_SCHEMA",
      `The tool's JSON Schema is not valid: ${messageOf(cause)}`,
      {
        remedy: "Mend the schema. It must follow draft-07, 2019-09 or 2020-12, and refer only to itself.",
        cause,
      },
    );
  }
}

function toIssue(
  { instancePath, params, message = "is not valid" }: ErrorObject,
  root: unknown,
): StandardSchemaV1.Issue {
  const path = fromPointer(instancePath).map((step, index, steps) =>
    Array.isArray(valueAt(root, steps.slice(0, index))) ? Number(step) : step,
  );
  if ("missingProperty" in params) return { path: [...path, params.missingProperty], message: "is required" };
  const unknownKey = params.additionalProperty ?? params.unevaluatedProperty;
  if (unknownKey !== undefined) return { path: [...path, unknownKey], message: "is not a known property" };
  const allowed = params.allowedValues ?? params.allowedValue;
  return { path, message: allowed === undefined ? message : `${message}: ${JSON.stringify(allowed)}` };
}
