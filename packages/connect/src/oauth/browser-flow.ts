import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  registerClient,
  startAuthorization,
  type StoredOAuthClientInformation,
  validateAuthorizationResponseIssuer,
} from "@modelcontextprotocol/client";
import type { Secrets } from "../secrets.ts";
import type { Callback } from "./callback.ts";
import { type Authority, authorizationFetch, discover, isSameIssuer, withPatience } from "./discovery.ts";
import type { SignInChoices } from "./options.ts";
import { OAuthRefusal, reasonOf } from "./reasons.ts";
import type { StoredSignIn } from "./store.ts";
import { requestTokens } from "./token-endpoint.ts";
import { scopeUnion } from "./token-source.ts";

export type Flow = {
  readonly serverUrl: URL;
  readonly resourceMetadataUrl: URL | undefined;
  readonly scope: string | undefined;
  /** With none, the client is known by its metadata document or else registered. */
  readonly client: StoredOAuthClientInformation | undefined;
  readonly choices: SignInChoices;
  readonly callback: Callback;
  /** Sends the user to the address, and gives the browser's answer. */
  readonly visit: (address: URL, answer: Promise<URLSearchParams>) => Promise<URLSearchParams>;
  readonly secrets: Secrets;
  readonly signal: AbortSignal | undefined;
};

/** One authorization in the browser, from discovery to tokens. It stores nothing. */
export async function authorize(flow: Flow): Promise<StoredSignIn> {
  const { serverUrl, resourceMetadataUrl, choices, callback, secrets, signal } = flow;
  try {
    const authority = await discover(
      serverUrl,
      resourceMetadataUrl,
      choices.issuer,
      authorizationFetch(signal),
    );
    assertSafe(authority, choices);
    const { issuer, metadata } = authority;
    const resource = choices.resource === false ? undefined : authority.resource;
    const scope = scopeToAsk(flow.scope, authority);
    const client = await clientAt(authority, scope, flow);
    secrets.add(client.client_secret);

    const { state, answer } = callback.expect();
    const request = {
      metadata,
      clientInformation: client,
      redirectUrl: callback.url,
      scope,
      state,
      resource,
    };
    const { authorizationUrl, codeVerifier } = await startAuthorization(issuer, request);
    const code = codeIn(await flow.visit(signInPage(authorizationUrl), answer), authority);
    secrets.add(code, codeVerifier);

    const registration = { issuer, metadata, resource, client };
    const grant = {
      grant_type: "authorization_code",
      code,
      code_verifier: codeVerifier,
      redirect_uri: callback.url,
    };
    const tokens = await requestTokens(registration, grant, secrets, withPatience(signal));
    // A server that grants what was asked for need not say so.
    const granted = { ...tokens, scope: tokens.scope ?? scope };
    return { ...registration, tokens: granted, askedScope: scope, issuedAt: Date.now(), choices };
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof CaptureSchemasError ? error : failure(error, secrets);
  }
}

function refuse(message: string, remedy: string, option?: string): CaptureSchemasError {
  return new CaptureSchemasError("UNAUTHORIZED", message, { remedy, option });
}

function assertSafe({ issuer, metadata, resourceMetadata }: Authority, choices: SignInChoices): void {
  if (choices.issuer !== undefined && !isSameIssuer(choices.issuer, issuer))
    throw refuse(
      `The server's issuer is ${issuer}, and not ${choices.issuer}.`,
      "If that is right, name it.",
      "issuer",
    );
  // A server of revision 2025-03-26 may have no metadata at all, and that revision requires PKCE of it.
  const mustDeclare = (metadata ?? resourceMetadata) !== undefined && !choices.assumePkce;
  if (mustDeclare && !metadata?.code_challenge_methods_supported?.includes("S256")) {
    throw refuse(
      `${issuer} does not say that it supports PKCE with S256, which keeps a stolen sign-in code from being used.`,
      "Ask its owner to list S256 in code_challenge_methods_supported. Microsoft Entra ID and Amazon Cognito support it without saying so, and for those you can assume it.",
      "assumePkce",
    );
  }
}

/** OpenID providers give a refresh token only for the scope offline_access. */
function scopeToAsk(
  chosen: string | undefined,
  { metadata, resourceMetadata }: Authority,
): string | undefined {
  const scope = chosen ?? scopeUnion(...(resourceMetadata?.scopes_supported ?? []));
  return scope && metadata?.scopes_supported?.includes("offline_access")
    ? scopeUnion(scope, "offline_access")
    : scope;
}

async function clientAt(
  { issuer, metadata, resourceMetadata }: Authority,
  scope: string | undefined,
  { client, choices, callback, secrets, signal }: Flow,
): Promise<StoredOAuthClientInformation> {
  if (client && isSameIssuer(client.issuer ?? issuer, issuer)) return { ...client, issuer };
  // Under another issuer, the user's own client is an error, where one that we registered is replaced.
  if (choices.clientId !== undefined) {
    throw refuse(
      `The client belongs to ${client?.issuer}, but the server now names ${issuer}.`,
      'If that is right, run "capture-schemas logout" for the server, and sign in with a client that is registered there.',
    );
  }
  if (choices.clientMetadataUrl && metadata?.client_id_metadata_document_supported)
    return { client_id: choices.clientMetadataUrl, issuer };

  // A server may refuse a client that asks for anything which it does not offer.
  const offered = (wanted: string[], all: string[] = wanted): string[] =>
    wanted.filter((one) => all.includes(one));
  const methods = ["none", "client_secret_basic", "client_secret_post"];
  const clientMetadata = {
    client_name: "capture-schemas",
    application_type: "native",
    redirect_uris: [callback.url],
    grant_types: ["authorization_code", ...offered(["refresh_token"], metadata?.grant_types_supported)],
    response_types: ["code"],
    token_endpoint_auth_method:
      offered(methods, metadata?.token_endpoint_auth_methods_supported)[0] ?? "none",
  };
  try {
    const fetchFn = authorizationFetch(signal);
    return { ...(await registerClient(issuer, { metadata, clientMetadata, scope, fetchFn })), issuer };
  } catch (error) {
    if (!metadata && !resourceMetadata)
      throw refuse(
        "The server offers no OAuth sign-in.",
        "If it takes a key, pass that as a header.",
        "headers",
      );
    const remedy = `Register a client with ${issuer} yourself, and pass its id.`;
    throw refuse(`Could not sign in: ${reasonOf(error, secrets)}.`, remedy, "clientId");
  }
}

function signInPage(address: URL): URL {
  if (!["http:", "https:"].includes(address.protocol))
    throw new Error("the address of its sign-in page is not http or https");
  // Google knows no offline_access, and gives a refresh token only when it is asked in this way.
  if (address.hostname === "accounts.google.com") {
    address.searchParams.set("access_type", "offline");
    address.searchParams.set("prompt", "consent");
  }
  return address;
}

function codeIn(query: URLSearchParams, { metadata }: Authority): string {
  const [code, iss, error, description] = ["code", "iss", "error", "error_description"].map(
    (name) => query.get(name) ?? undefined,
  );
  // The issuer is checked first, since another server's error text could mislead the user.
  const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
  validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
  if (!code) throw new OAuthRefusal(error ?? "invalid_request", description);
  return code;
}

function failure(error: unknown, secrets: Secrets): CaptureSchemasError {
  const [reason, code] = [reasonOf(error, secrets), error instanceof OAuthRefusal && error.code];
  if (code === "access_denied")
    return refuse(
      `The sign-in was denied: ${reason}.`,
      "Sign in again and allow the access, or ask the server's owner for it.",
    );
  const message = `Could not sign in: ${reason}.`;
  return code === "invalid_target"
    ? refuse(
        message,
        'If it takes the audience from the scope, leave the "resource" parameter out.',
        "resource",
      )
    : refuse(message, "Check the URL and the client's registration, or tell the server's owner.");
}
