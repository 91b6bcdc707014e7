import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { limitExceeded, limits, messageOf } from "@capture-schemas/schema-core/internal";

/** Gathers a stream, giving up as soon as it passes the size limit. */
export async function readLimited(stream: AsyncIterable<Uint8Array>, subject: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limits.bytes) throw limitExceeded("bytes", subject);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The code of a system error, such as `ENOENT`. */
export function systemCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** A system error as a coded one. One that is coded already passes through. */
export function ioFailure(action: string, error: unknown): CaptureSchemasError {
  if (error instanceof CaptureSchemasError) return error;
  const isFull = ["ENOSPC", "EDQUOT", "EFBIG"].includes(String(systemCode(error)));
  return new CaptureSchemasError("IO_FAILED", `Could not ${action}: ${messageOf(error)}`, {
    remedy: isFull ? "Free some disk space and try again." : "Check the path and its permissions.",
    cause: error,
  });
}
