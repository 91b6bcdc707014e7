import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { suggestion } from "@capture-schemas/schema-core/internal";

export function invalidOption(message: string, remedy: string): CaptureSchemasError {
  return new CaptureSchemasError("INVALID_OPTION", message, { remedy });
}

/** The choice that a caller's value is. `subject` names it in the error, as in "preset". */
export function oneOf<Choice extends string>(
  value: unknown,
  choices: readonly Choice[],
  subject: string,
): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  const typed = typeof value === "string" ? value : (JSON.stringify(value) ?? "undefined");
  throw invalidOption(`${JSON.stringify(typed)} is not a known ${subject}.`, suggestion(typed, choices));
}
