import { isUtf8 } from "node:buffer";
import { lstatSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { ioFailure, limitExceeded, limits } from "@capture-schemas/schema-core/internal";

/** A file's exact text, byte-order mark included, or undefined if there is no such file. */
export async function readMarkdown(file: string): Promise<string | undefined> {
  // It is easy to name the catalog in its place, and a section would ruin that.
  if (/\.(?:json|lock)$/i.test(file)) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      `${file} is not a Markdown file, so it was left as it is.`,
      {
        remedy: "Name the Markdown file to write, apart from the catalog to read.",
        option: "file",
      },
    );
  }
  let bytes: Buffer;
  try {
    // A broken link counts as a file, since writing would replace the link.
    if (lstatSync(file, { throwIfNoEntry: false }) === undefined) return undefined;
    const stats = await stat(file);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > limits.bytes) throw limitExceeded("bytes", file);
    bytes = await readFile(file);
  } catch (cause) {
    throw ioFailure(`read ${file}`, cause);
  }
  // UTF-16 without a byte-order mark can be valid UTF-8, but is full of zeros.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new CaptureSchemasError(
      "UNSUPPORTED_FORMAT",
      `${file} is not UTF-8 text, so it was left as it is.`,
      {
        remedy: "Save it as UTF-8 and run the command again.",
      },
    );
  }
  return bytes.toString();
}

/** Runs work on a file's text, and names the file in its errors. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof CaptureSchemasError)) throw cause;
    throw new CaptureSchemasError(cause.code, `${file}: ${cause.message}`, { remedy: cause.remedy, cause });
  }
}
