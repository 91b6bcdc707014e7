import type { CaptureSchemasError } from "@capture-schemas/schema-core";

/** Why an agent or a release gave no result. `reason` is the message without the program's own output. */
export type RunFailure = Pick<CaptureSchemasError, "code" | "message" | "remedy" | "reason">;

export function runFailure({ code, message, remedy, reason }: CaptureSchemasError): RunFailure {
  return { code, message, remedy, reason };
}
