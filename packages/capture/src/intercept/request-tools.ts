import type { IncomingHttpHeaders } from "node:http";
import { unescape } from "node:querystring";
import { pipeline, type Readable, type Transform } from "node:stream";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isJsonObject, tryParseJson } from "@capture-schemas/schema-core/internal";
import { readLimited } from "@capture-schemas/schema-core/internal/files";
import { type DecodedTools, decodeList, toolEntries } from "@capture-schemas/snapshot/internal";
import { type RequestText, requestTexts } from "./request-texts.ts";
import { createZstdDecompress } from "./zstd.ts";
import * as zlib from "node:zlib";

/** All that is kept of a request. */
export type RequestTools = DecodedTools & {
  readonly model: string | undefined;
  readonly texts: readonly RequestText[];
};

type Request = Readable & { readonly headers: IncomingHttpHeaders };

const subject = "The agent's request";

const decompressors: Readonly<Record<string, () => Transform>> = {
  gzip: () => zlib.createUnzip(),
  "x-gzip": () => zlib.createUnzip(),
  deflate: () => zlib.createUnzip(),
  br: () => zlib.createBrotliDecompress(),
  zstd: createZstdDecompress,
};

/** A request's JSON, if it has any. Only a coded error is worth ending a capture for. */
export async function requestBody(request: Request): Promise<unknown> {
  return tryParseJson(new TextDecoder().decode(await readLimited(decoded(request), subject)));
}

/** The tools in a request, if it is a model request that has any. */
export function requestTools(body: unknown, path: string): RequestTools | undefined {
  if (!isJsonObject(body)) return undefined;
  const found = decodeList(toolEntries(body) ?? [], "provider", subject);
  // Gemini and Bedrock name the model in the path.
  const inPath = /(?<=\/models\/)[^/:]+(?=:)|(?<=\/model\/)[^/]+/.exec(path)?.[0];
  const model = typeof body.model === "string" ? body.model : inPath && unescape(inPath);
  return found.tools.length > 0 ? { ...found, model, texts: requestTexts(body) } : undefined;
}

function decoded(request: Request): Readable {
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
