import type { IncomingMessage } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import * as zlib from "node:zlib";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isJsonObject } from "@capture-schemas/schema-core/internal";
import { createZstdDecompress } from "./zstd.ts";
import { readLimited } from "../io.ts";
import { type DecodedTools, decodeList } from "../wire/decode-list.ts";
import { toolEntries } from "../wire/decode-request.ts";

/** All that is kept of a request. */
export type RequestTools = DecodedTools & { readonly model: string | undefined };

const subject = "The agent's request";

const decompressors: Readonly<Record<string, () => Transform>> = {
  gzip: () => zlib.createUnzip(),
  "x-gzip": () => zlib.createUnzip(),
  deflate: () => zlib.createUnzip(),
  br: () => zlib.createBrotliDecompress(),
  zstd: createZstdDecompress,
};

/** The tools in a request, if it is a model request that has any. Only a coded error is worth ending a capture for. */
export async function requestTools(request: IncomingMessage): Promise<RequestTools | undefined> {
  const body: unknown = JSON.parse(new TextDecoder().decode(await readLimited(decoded(request), subject)));
  if (!isJsonObject(body)) return undefined;
  const found = decodeList(toolEntries(body) ?? [], "provider", subject);
  // Gemini names the model in the path.
  const model =
    typeof body.model === "string" ? body.model : /\/models\/([^/:]+):/.exec(request.url ?? "")?.[1];
  return found.tools.length > 0 ? { ...found, model } : undefined;
}

function decoded(request: IncomingMessage): Readable {
  const encoding = request.headers["content-encoding"]?.toLowerCase() ?? "identity";
  if (encoding === "identity") return request;
  const decompressor = Object.hasOwn(decompressors, encoding) ? decompressors[encoding] : undefined;
  if (decompressor) return pipeline(request, decompressor(), () => {});
  throw new CaptureSchemasError(
    "SOURCE_FAILED",
    `${subject} is compressed as "${encoding}", which is not supported.`,
    {
      remedy: "Turn off request compression in the agent, or use gzip, deflate, br or zstd.",
    },
  );
}
