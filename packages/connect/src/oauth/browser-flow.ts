import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  auth,
  AuthorizationServerMismatchError,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  OAuthError,
  type OAuthTokens,
  type StoredOAuthClientInformation,
  validateAuthorizationResponseIssuer,
} from "@modelcontextprotocol/client";
import type { Secrets } from "../masking.ts";
import type { Callback } from "./callback.ts";
import type { SignInChoices } from "./options.ts";
import { authorizationFetch, reasonOf } from "./requests.ts";
import type { StoredSignIn } from "./store.ts";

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
export async function authorize(flow: Flow): Promise<Omit<StoredSignIn, "choices">> {
  const { serverUrl, resourceMetadataUrl, scope, callback, secrets, signal } = flow;
  const { state, answer } = callback.expect();
  let { client } = flow;
  let discovery: OAuthDiscoveryState | undefined;
  let resource: string | undefined;
  let address: URL | undefined;
  let tokens: OAuthTokens | undefined;
  let verifier = "";
  // Under another issuer, the user's own client is an error, where one that was registered here is replaced.
  const isBound = flow.choices.clientId !== undefined && client?.issuer !== undefined;
  const provider: OAuthClientProvider = {
    redirectUrl: callback.url,
    clientMetadataUrl: flow.choices.clientMetadataUrl,
    clientMetadata: {
      client_name: "capture-schemas",
      redirect_uris: [callback.url],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
    },
    sdkLogger: {},
    state: () => state,
    clientInformation: () => client,
    saveClientInformation: isBound ? undefined : (saved) => secrets.add((client = saved).client_secret),
    discoveryState: () => discovery,
    saveDiscoveryState: (saved) => void (discovery = saved),
    saveResourceUrl: (saved) => void (resource = saved),
    codeVerifier: () => verifier,
    saveCodeVerifier: (saved) => secrets.add((verifier = saved)),
    tokens: () => undefined,
    saveTokens: (saved) => void (tokens = saved),
    redirectToAuthorization: (target) => void (address = target),
  };
  const request = { serverUrl, resourceMetadataUrl, scope, fetchFn: authorizationFetch(signal) };

  try {
    await auth(provider, request);
    if (!address || !["http:", "https:"].includes(address.protocol))
      throw new Error("the address of its sign-in page is not http or https");
    const query = await flow.visit(address, answer);
    const [authorizationCode, iss] = ["code", "iss"].map((name) => query.get(name) ?? undefined);
    const metadata = discovery?.authorizationServerMetadata;
    // Before anything else is believed, since another server's error text could mislead the user.
    const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
    validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
    if (!authorizationCode) {
      const code = query.get("error") ?? "invalid_request";
      throw new OAuthError(code, query.get("error_description") ?? code);
    }
    secrets.add(authorizationCode);
    await auth(provider, { ...request, authorizationCode, iss });
    if (!tokens || !client || !discovery) throw new Error("it gave no token");
    // A server that grants what was asked for need not say so.
    const granted = { ...tokens, scope: tokens.scope ?? address.searchParams.get("scope") ?? undefined };
    const issuer = metadata?.issuer ?? discovery.authorizationServerUrl;
    return { issuer, metadata, resource, client, tokens: granted, issuedAt: Date.now() };
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof CaptureSchemasError ? error : failure(error, secrets, discovery, client);
  }
}

function failure(
  error: unknown,
  secrets: Secrets,
  discovery: OAuthDiscoveryState | undefined,
  client: StoredOAuthClientInformation | undefined,
): CaptureSchemasError {
  const refuse = (message: string, remedy: string, option?: string): CaptureSchemasError =>
    new CaptureSchemasError("UNAUTHORIZED", message, { remedy, option });
  const message = `Could not sign in: ${reasonOf(error, secrets)}.`;
  if (error instanceof OAuthError && error.code === "access_denied")
    return refuse(
      `The sign-in was denied: ${reasonOf(error, secrets)}.`,
      "Sign in again and allow the access, or ask the server's owner for it.",
    );
  if (error instanceof AuthorizationServerMismatchError)
    return refuse(
      `The client belongs to ${error.recordedIssuer}, but the server now names ${error.currentIssuer}.`,
      'If that is right, run "capture-schemas logout" for the server, and sign in with a client that is registered there.',
    );
  if (discovery && !client && !discovery.authorizationServerMetadata && !discovery.resourceMetadata)
    return refuse(
      "The server offers no OAuth sign-in.",
      "If it takes a key, pass that to the capture as a header.",
      "headers",
    );
  if (discovery && /client registration/i.test(message))
    return refuse(
      message,
      `Register a client with ${discovery.authorizationServerUrl} yourself, and pass its id.`,
      "clientId",
    );
  return refuse(message, "Check the URL and the client's registration, or tell the server's owner.");
}
