import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf } from "@capture-schemas/schema-core/internal";
import { extractWWWAuthenticateParams, type FetchLike, OAuthError } from "@modelcontextprotocol/client";
import type { Secrets } from "../masking.ts";
import { noConnection } from "../mcp/http-fetch.ts";
import { proxiedFetch } from "../mcp/proxied-fetch.ts";
import type { Challenge } from "./token-source.ts";

/** Less than another run waits for the store. */
const patienceMs = 20_000;

/** The fetch for discovery and for the authorization server. It knows nothing of the MCP server's headers. */
export function authorizationFetch(signal?: AbortSignal): FetchLike {
  return async (url, init) => {
    const timeout = AbortSignal.timeout(patienceMs);
    return proxiedFetch(url, {
      ...init,
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    }).catch((error: unknown) => {
      // Discovery gives up on a TypeError, and takes any other error for a missing document.
      throw new TypeError("No answer", { cause: noConnection(new URL(url), error) });
    });
  };
}

export function challengeIn(response: Response): Challenge {
  return { status: response.status, ...extractWWWAuthenticateParams(response) };
}

/** What went wrong in an exchange with an authorization server, fit to end a sentence. */
export function reasonOf(error: unknown, secrets: Secrets): string {
  const told = error instanceof Error && error.cause instanceof CaptureSchemasError ? error.cause : error;
  const code =
    told instanceof OAuthError && ![told.message, "server_error"].includes(told.code)
      ? ` (${told.code})`
      : "";
  // The SDK puts its own validation text before the body of an answer that is no OAuth error.
  const text = secrets.inMessage(messageOf(told)).replace(/Invalid OAuth error response: .*?Raw body: /s, "");
  return (
    text
      .replace(/\s+/g, " ")
      .slice(0, 300)
      .replace(/[.: ]+$/, "") + code
  );
}
