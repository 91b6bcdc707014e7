import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isJsonObject, tryParseJson } from "@capture-schemas/schema-core/internal";
import {
  checkResourceAllowed,
  discoverAuthorizationServerMetadata,
  discoverOAuthServerInfo,
  type FetchLike,
  type OAuthProtectedResourceMetadata,
} from "@modelcontextprotocol/client";
import { addressOf } from "../http/address.ts";
import { readText } from "../http/bodies.ts";
import { httpRequest } from "../http/request.ts";
import { patienceMs, type Registration } from "./token-endpoint.ts";

/** The authorization server that an MCP server names. */
export type Authority = Omit<Registration, "client"> & {
  /** What the MCP server says of itself, if it does. */
  readonly resourceMetadata: OAuthProtectedResourceMetadata | undefined;
};

/**
 * Finds a server's authorization server. Its metadata must give its own address as the issuer, unless the user trusts
 * another. Metadata counts for that other only if it comes from that issuer's origin, or anyone could claim the name.
 */
export async function discover(
  serverUrl: URL,
  resourceMetadataUrl: URL | undefined,
  trusted: string | undefined,
  fetchFn: FetchLike,
): Promise<Authority> {
  const options = { resourceMetadataUrl, fetchFn, skipIssuerMetadataValidation: true };
  const found = await discoverOAuthServerInfo(serverUrl, options);
  const { authorizationServerUrl: named, resourceMetadata } = found;
  const resource = resourceOf(serverUrl, resourceMetadata);
  let metadata = found.authorizationServerMetadata;
  const issuer = metadata?.issuer ?? named;
  if (isSameIssuer(issuer, named)) return { issuer, metadata, resource, resourceMetadata };
  if (trusted === undefined || !isSameIssuer(issuer, trusted)) {
    throw new CaptureSchemasError(
      "UNAUTHORIZED",
      `The server names ${named} as its authorization server, but the metadata there gives ${issuer} as the issuer.`,
      { remedy: "If that issuer is right, say that you trust it.", option: "issuer" },
    );
  }
  if (!URL.canParse(issuer) || new URL(issuer).origin !== new URL(named).origin)
    metadata = await discoverAuthorizationServerMetadata(issuer, { fetchFn });
  if (!metadata) throw new Error(`${issuer} has no metadata of its own`);
  return { issuer, metadata, resource, resourceMetadata };
}

export function isSameIssuer(one: string, other: string): boolean {
  return one.replace(/\/$/, "") === other.replace(/\/$/, "");
}

/** What a token is asked for: the server's own name for itself, or else its address without the query. */
function resourceOf(url: URL, metadata: OAuthProtectedResourceMetadata | undefined): string {
  const address = url.origin + url.pathname.replace(/^\/$/, "");
  if (!metadata) return address;
  const requestedResource = address.replace(/\/?$/, "/");
  if (checkResourceAllowed({ requestedResource, configuredResource: metadata.resource }))
    return metadata.resource;
  throw new Error(`its metadata is about ${metadata.resource}, and not about ${addressOf(url)}`);
}

/** The fetch for discovery and registration. It knows nothing of the MCP server's headers. */
export function authorizationFetch(signal?: AbortSignal): FetchLike {
  return async (url, { method = "GET", headers, body } = {}) => {
    const request = {
      method,
      headers: { accept: "application/json", ...Object.fromEntries(new Headers(headers)) },
      body: typeof body === "string" ? body : undefined,
      signal: withPatience(signal),
      mayRepeat: true,
    };
    try {
      const reply = await httpRequest(new URL(url), request);
      const text = await readText(reply);
      if (reply.status >= 300) return new Response(text || null, { status: reply.status });
      // Many servers write a field that they lack as null, which the SDK refuses.
      const document = tryParseJson(text, (_key, value) => value ?? undefined);
      // A site that serves its home page at every path has no such document.
      return isJsonObject(document) ? Response.json(document) : new Response(null, { status: 404 });
    } catch (cause) {
      // Discovery gives up on a TypeError, and takes any other error for a missing document.
      throw new TypeError("No answer", { cause });
    }
  };
}

export function withPatience(signal: AbortSignal | undefined): AbortSignal {
  return AbortSignal.any([AbortSignal.timeout(patienceMs), ...(signal ? [signal] : [])]);
}
