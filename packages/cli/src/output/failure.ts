import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf } from "@capture-schemas/schema-core/internal";
import { printableLines, stderrColor } from "./terminal.ts";

/** Says why the command could not do its work and what to do next, and sets exit code 2. */
export function reportFailure(error: unknown): void {
  const remedy =
    error instanceof CaptureSchemasError
      ? error.remedy
      : "This is a fault in capture-schemas. Please report it with the command and its input.";
  process.stderr.write(
    `${stderrColor.red("error:")} ${printableLines(messageOf(error))}\n${printableLines(remedy)}\n`,
  );
  process.exitCode = 2;
}
