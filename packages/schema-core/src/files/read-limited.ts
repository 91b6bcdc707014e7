import { limitExceeded, limits } from "../limits.ts";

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
