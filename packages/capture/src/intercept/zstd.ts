import { Transform } from "node:stream";
import { limitExceeded, limits } from "@capture-schemas/schema-core/internal";
import { Decompress } from "fzstd";

/** A zstd stream, which Node has only from 22.15 on. */
export function createZstdDecompress(): Transform {
  let size = 0;
  const decompress = new Decompress((chunk) => {
    // One small write can unpack to gigabytes before a reader gets its turn to count.
    size += chunk.length;
    if (size > limits.bytes) throw limitExceeded("bytes", "The agent's request");
    stream.push(Buffer.from(chunk));
  });
  const stream: Transform = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      try {
        decompress.push(chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
  return stream;
}
