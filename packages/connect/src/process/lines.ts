import type { Readable } from "node:stream";
import { limits } from "@capture-schemas/schema-core/internal";

/**
 * Gives each line with its ending, and then whatever follows the last. Unlike readline, this bounds a line, and does
 * not break one at U+2028, which JSON may hold unescaped.
 */
export function splitLines(stream: Readable, onLine: (line: Buffer) => void, onOverflow: () => void): void {
  let pending: Buffer[] = [];
  let size = 0;
  const flush = (): void => {
    const line = Buffer.concat(pending);
    [pending, size] = [[], 0];
    onLine(line);
  };
  stream.on("data", (chunk: Buffer) => {
    // Most chunks are one whole line.
    if (size === 0 && chunk.length <= limits.bytes && chunk.indexOf(0x0a) === chunk.length - 1)
      return onLine(chunk);
    for (let start = 0; start < chunk.length && size <= limits.bytes;) {
      const newline = chunk.indexOf(0x0a, start);
      const end = newline === -1 ? chunk.length : newline;
      pending.push(chunk.subarray(start, end + 1));
      size += end - start;
      start = end + 1;
      if (size > limits.bytes) return onOverflow();
      if (newline !== -1) flush();
    }
  });
  stream.on("end", () => {
    if (size > 0 && size <= limits.bytes) flush();
  });
}
