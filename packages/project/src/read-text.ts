import { existsSync, readFileSync, statSync } from "node:fs";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { decodeText, ioFailure, limitExceeded, limits } from "@capture-schemas/schema-core/internal";

/** The text of a file that a user named. `ifMissing` says what to do if there is none. */
export function readText(
  file: string,
  ifMissing: { readonly remedy: string; readonly option?: string } = {
    remedy: "Create it, or mend the path that names it.",
  },
): string {
  if (!existsSync(file)) throw new CaptureSchemasError("FILE_NOT_FOUND", `There is no ${file}.`, ifMissing);
  try {
    // A pipe has no size until it is read.
    const bytes = statSync(file).size > limits.bytes ? undefined : readFileSync(file);
    if (bytes && bytes.length <= limits.bytes) return decodeText(bytes, file);
    const { code, message } = limitExceeded("bytes", file);
    throw new CaptureSchemasError(code, message, { remedy: "Check that this is the file that you meant." });
  } catch (cause) {
    throw ioFailure(`read ${file}`, cause);
  }
}
