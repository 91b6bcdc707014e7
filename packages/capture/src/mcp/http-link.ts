import { setTimeout as sleep } from "node:timers/promises";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { limitExceeded, limits } from "@capture-schemas/schema-core/internal";
import type { FetchLike } from "@modelcontextprotocol/client";
import type { Approach, Link } from "./link.ts";
import type { HttpServer } from "./servers.ts";
import { tidyFetch } from "./tidy-fetch.ts";

export function httpLink(server: HttpServer): Link {
  const url = parseUrl(server.url);
  const requestInit = { headers: parseHeaders(server.headers ?? {}) };
  const streamable: Approach["transport"] = (sdk, fail) =>
    new sdk.StreamableHTTPClientTransport(url, {
      requestInit,
      fetch: tidyFetch(guardedFetch(url, fail), "streamable"),
    });
  const sse: Approach["transport"] = (sdk, fail) =>
    new sdk.SSEClientTransport(url, { requestInit, fetch: tidyFetch(guardedFetch(url, fail), "sse") });

  return {
    approaches: [
      { era: "initialize", transport: streamable },
      { era: "stateless", transport: streamable },
      { era: "initialize", transport: sse },
    ],
    leave: async (transport) => {
      if (!("terminateSession" in transport) || typeof transport.terminateSession !== "function") return;
      await Promise.race([transport.terminateSession(), sleep(1000, undefined, { ref: false })]);
    },
  };
}

/** A fetch that reports what ends a listing whichever approach met it: no connection, no access, or too much data. */
function guardedFetch(url: URL, fail: (error: unknown) => void): FetchLike {
  // The path and query may hold a secret.
  const place = url.origin;
  return async (target, init = {}) => {
    // A server need not offer Streamable HTTP's optional stream, or let a session be deleted.
    const isOptional =
      init.method === "DELETE" ||
      (init.method === "GET" && new Headers(init.headers).has("mcp-protocol-version"));
    const report = <E>(error: E): E => {
      if (!isOptional && !init.signal?.aborted) fail(error);
      return error;
    };
    const response = await fetch(target, init).catch((cause: unknown) => {
      const reason =
        cause instanceof Error && cause.cause instanceof Error
          ? cause.cause.message || cause.message
          : String(cause);
      throw report(
        new CaptureSchemasError("SOURCE_FAILED", `Could not connect to ${place}: ${reason}.`, {
          remedy: "Check the URL, and that the server is running.",
        }),
      );
    });
    if (response.status === 401 || response.status === 403) {
      const remedy =
        "Pass a credential with --header 'Authorization: Bearer TOKEN', or check the one that you passed.";
      report(
        new CaptureSchemasError("UNAUTHORIZED", `${place} refused access with HTTP ${response.status}.`, {
          remedy,
        }),
      );
    }
    if (response.body === null) return response;

    let size = 0;
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size += chunk.length;
        if (size > limits.bytes) throw report(limitExceeded("bytes", "A message from the server"));
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counted), response);
  };
}

function parseUrl(text: string | URL): URL {
  const url = URL.canParse(String(text)) ? new URL(text) : undefined;
  if (url === undefined || !["http:", "https:"].includes(url.protocol)) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      "The server's address is not an http:// or https:// URL.",
      {
        remedy: 'Give a whole URL, or put "--" before a command: mcp -- node server.js',
      },
    );
  }
  if (url.username || url.password) {
    throw new CaptureSchemasError("INVALID_OPTION", "The server's URL holds a user name or password.", {
      remedy: "Pass it with --header 'Authorization: Basic BASE64' instead.",
    });
  }
  return url;
}

function parseHeaders(given: Readonly<Record<string, string>>): Headers {
  const headers = new Headers();
  for (const [name, value] of Object.entries(given)) {
    try {
      headers.set(name, value);
    } catch {
      // The original error quotes the value.
      throw new CaptureSchemasError(
        "INVALID_OPTION",
        `The header "${name}" has a character that HTTP does not allow.`,
        {
          remedy: "Remove line breaks and non-Latin characters from it, and spaces from its name.",
        },
      );
    }
  }
  return headers;
}
