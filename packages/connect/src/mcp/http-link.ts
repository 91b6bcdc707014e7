import { setTimeout as sleep } from "node:timers/promises";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import type { Secrets } from "../masking.ts";
import { serverAccess } from "../oauth/access.ts";
import type { Tokens } from "../oauth/token-source.ts";
import type { HttpServer } from "../servers.ts";
import { mcpFetch } from "./http-fetch.ts";
import type { Approach, Link } from "./link.ts";
import { mayBeOlderSse, mayBeStateless, Refusal } from "./refusal.ts";
import { tidyFetch } from "./tidy-fetch.ts";

export function httpLink(server: HttpServer, secrets: Secrets, timeoutSeconds = 60, tokens?: Tokens): Link {
  const url = parseUrl(server.url);
  const requestInit = { headers: parseHeaders(server.headers ?? {}) };
  const access = serverAccess(url, requestInit.headers, secrets, tokens);
  const deadline = Date.now() + timeoutSeconds * 1000;
  const over =
    (kind: "streamable" | "sse"): Approach["transport"] =>
    async (fail) => {
      const sdk = await import("./sdk.ts");
      const options = { requestInit, fetch: tidyFetch(mcpFetch(access.fetch, deadline, fail), kind) };
      if (kind === "streamable") return new sdk.StreamableHTTPClientTransport(url, options);
      const transport = new sdk.SSEClientTransport(url, options);
      // It would reconnect to a new session, where no answer is coming.
      transport.onerror = (error) => error instanceof sdk.SseError && fail(error);
      return transport;
    };

  return {
    approaches: [
      { era: "initialize", transport: over("streamable") },
      { era: "stateless", transport: over("streamable"), follows: mayBeStateless },
      { era: "initialize", transport: over("sse"), follows: mayBeOlderSse },
    ],
    latencyMs: 100,
    leave: async (transport) => {
      if (!("terminateSession" in transport) || typeof transport.terminateSession !== "function") return;
      await Promise.race([transport.terminateSession(), sleep(1000, undefined, { ref: false })]);
    },
    explain: (error) => {
      if (!(error instanceof Refusal) || (error.status !== 401 && error.status !== 403)) return undefined;
      return access.refused(error.status, error.message);
    },
  };
}

export function parseUrl(text: string | URL): URL {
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
      remedy: "Pass it as the header 'Authorization: Basic BASE64' instead.",
      option: "headers",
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
