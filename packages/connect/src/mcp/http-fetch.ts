import { setTimeout as sleep } from "node:timers/promises";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { limitExceeded, limits, messageOf, ownValue } from "@capture-schemas/schema-core/internal";
import type { FetchLike } from "@modelcontextprotocol/client";
import { proxies } from "./proxied-fetch.ts";
import { errorCodes, Refusal, SessionExpired } from "./refusal.ts";
import { notUtf8 } from "./tidy-messages.ts";

/**
 * The fetch for MCP's own requests. It retries a busy server until `deadline`, and throws for a status that refuses.
 * What goes wrong on a stream, where no request would hear of it, goes to `fail`.
 */
export function mcpFetch(send: FetchLike, deadline: number, fail: (error: unknown) => void): FetchLike {
  return async (url, init = {}) => {
    const headers = new Headers(init.headers);
    const isPost = init.method === "POST";
    // A server need not offer Streamable HTTP's own stream, or let a session be deleted.
    const isOptional = !isPost && headers.has("mcp-protocol-version");
    try {
      const response = guarded(await whenNotBusy(send, url, init, isOptional ? 0 : deadline), fail);
      if (response.status < 400 || isOptional) return response;
      const refusal = refusalIn(await response.text(), response.status);
      const isExpired =
        refusal.status === 404 && headers.has("mcp-session-id") && refusal.code !== errorCodes.methodNotFound;
      throw isExpired ? new SessionExpired() : refusal;
    } catch (error) {
      if (!isPost && !isOptional) fail(error);
      throw error;
    }
  };
}

async function whenNotBusy(
  send: FetchLike,
  url: string | URL,
  init: RequestInit,
  deadline: number,
): Promise<Response> {
  for (let backoffMs = 250; ; backoffMs = Math.min(2 * backoffMs, 8000)) {
    const response = await send(url, init).catch((error: unknown) => {
      throw error instanceof CaptureSchemasError ? error : noConnection(new URL(url), error);
    });
    if (response.status !== 429 && response.status !== 503) return response;
    const waitMs = Math.max(backoffMs, retryAfterMs(response.headers.get("retry-after") ?? ""));
    // The last try needs time of its own, or the user would see a time-out in place of the server's reason.
    if (Date.now() + waitMs + 500 > deadline) return response;
    await response.body?.cancel();
    await sleep(waitMs, undefined, { signal: init.signal ?? undefined });
  }
}

/** The header holds either seconds or a date. */
function retryAfterMs(header: string): number {
  return (/^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}

/** Only the origin is named, since the path and query may hold a secret. */
export function noConnection({ origin, protocol }: URL, error: unknown): CaptureSchemasError {
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error && cause.cause.message) cause = cause.cause;
  const { httpProxy, httpsProxy } = proxies();
  const mayBeProxied = httpProxy || (protocol === "https:" && httpsProxy);
  return new CaptureSchemasError(
    "SOURCE_FAILED",
    `Could not connect to ${origin}: ${messageOf(cause).replace(/\.$/, "")}.`,
    {
      remedy: `Check the URL, and that the server is running.${mayBeProxied ? " The proxy in HTTPS_PROXY or HTTP_PROXY is used, unless NO_PROXY names the host." : ""}`,
    },
  );
}

function refusalIn(body: string, status: number): Refusal {
  try {
    const error = ownValue(JSON.parse(body), "error");
    return new Refusal(ownValue(error, "message") ? error : body, status);
  } catch {
    return new Refusal(body, status);
  }
}

/** A response whose body fails past the size limit, or if it holds messages that are not UTF-8. */
function guarded(response: Response, fail: (error: unknown) => void): Response {
  if (response.body === null) return response;
  const fatal = response.ok && /json|event-stream/i.test(response.headers.get("content-type") ?? "");
  const decoder = new TextDecoder("utf-8", { fatal });
  const refuse = (error: CaptureSchemasError): never => {
    fail(error);
    throw error;
  };
  let size = 0;
  const checked = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > limits.bytes) refuse(limitExceeded("bytes", "A message from the server"));
      try {
        decoder.decode(chunk, { stream: true });
      } catch {
        refuse(notUtf8());
      }
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(checked), response);
}
