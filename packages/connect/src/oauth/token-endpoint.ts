// Requests that a client makes in its own name. The SDK's are not used: they do not encode the credentials, they refuse
// answers that real servers give, and the proxy would have to load the SDK to renew a token.
import { isJsonObject, tryParseJson } from "@capture-schemas/schema-core/internal";
import type { AuthorizationServerMetadata, StoredOAuthClientInformation } from "@modelcontextprotocol/client";
import { readText } from "../http/bodies.ts";
import { httpRequest } from "../http/request.ts";
import type { Secrets } from "../secrets.ts";
import { OAuthRefusal } from "./reasons.ts";

/** A client at its authorization server. */
export type Registration = {
  readonly issuer: string;
  readonly metadata: AuthorizationServerMetadata | undefined;
  /** What its tokens are for, by RFC 8707. */
  readonly resource: string | undefined;
  readonly client: StoredOAuthClientInformation;
};

export type IssuedTokens = {
  readonly access_token: string;
  readonly refresh_token?: string | undefined;
  readonly id_token?: string | undefined;
  readonly scope?: string | undefined;
  readonly expires_in?: number | undefined;
};

type Fields = Readonly<Record<string, string | undefined>>;

/** This must be shorter than the 30 seconds that another run waits for the token store. */
export const patienceMs = 20_000;

export function tokenEndpoint({ issuer, metadata }: Pick<Registration, "issuer" | "metadata">): string {
  return metadata?.token_endpoint ?? new URL("/token", issuer).href;
}

/** Exchanges a grant for tokens. */
export async function requestTokens(
  registration: Registration,
  grant: Fields,
  secrets: Secrets,
  signal: AbortSignal = AbortSignal.timeout(patienceMs),
): Promise<IssuedTokens> {
  const form = { ...grant, resource: registration.resource };
  const { access_token, refresh_token, id_token, scope, expires_in } = await postAsClient(
    tokenEndpoint(registration),
    registration,
    form,
    secrets,
    signal,
  );
  if (!access_token) throw new Error("it gave no token");
  const lifetime = Number(expires_in);
  return { access_token, refresh_token, id_token, scope, expires_in: lifetime >= 0 ? lifetime : undefined };
}

/** Posts a form with the client's credentials. It gives the answer's fields, or throws an `OAuthRefusal`. */
export async function postAsClient(
  endpoint: string,
  { client, metadata }: Registration,
  form: Fields,
  secrets: Secrets,
  signal: AbortSignal,
): Promise<Fields> {
  const { client_id: id, client_secret: secret } = client;
  const method = authMethod(client, metadata?.token_endpoint_auth_methods_supported ?? []);
  const post = (fields: Fields, basic?: string): Promise<Fields> =>
    postForm(endpoint, fields, basic, secrets, signal);
  if (!secret || method === "none") return post({ ...form, client_id: id });
  if (method === "client_secret_post") return post({ ...form, client_id: id, client_secret: secret });

  const encoded = [id, secret].map((text) => new URLSearchParams({ "": text }).toString().slice(1)).join(":");
  return post(form, encoded).catch((error: unknown) => {
    // RFC 6749 has the credentials form-encoded, but some servers do not decode them.
    const isRejected =
      error instanceof OAuthRefusal && (error.code === "invalid_client" || error.status === 401);
    if (!isRejected || encoded === `${id}:${secret}`) throw error;
    return post(form, `${id}:${secret}`);
  });
}

/** The method that the client was registered with, or else the best that the server offers. */
function authMethod(client: StoredOAuthClientInformation, offered: readonly string[]): string {
  const known = ["client_secret_basic", "client_secret_post", "none"];
  const registered = "token_endpoint_auth_method" in client ? client.token_endpoint_auth_method : undefined;
  const usable = known.filter((method) => offered.length === 0 || offered.includes(method));
  return usable.find((method) => method === registered) ?? usable[0] ?? "client_secret_post";
}

async function postForm(
  endpoint: string,
  form: Fields,
  basic: string | undefined,
  secrets: Secrets,
  signal: AbortSignal,
): Promise<Fields> {
  const url = new URL(endpoint);
  if (url.protocol !== "https:" && !isLoopback(url.hostname))
    throw new Error(`its endpoint at ${url.origin} is not on https, so no credential is sent there`);
  const credentials = basic && Buffer.from(basic).toString("base64");
  secrets.add(credentials);
  const headers = {
    "content-type": "application/x-www-form-urlencoded",
    accept: "application/json",
    // A code or a refresh token works once, so it must not meet a kept connection that is closing.
    connection: "close",
    ...(credentials && { authorization: `Basic ${credentials}` }),
  };
  const sent = Object.entries(form).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const reply = await httpRequest(url, {
    method: "POST",
    headers,
    body: String(new URLSearchParams(sent)),
    signal,
  });
  const text = await readText(reply);
  const fields = fieldsIn(text);
  secrets.add(fields.access_token, fields.refresh_token, fields.id_token);
  // GitHub and Slack refuse with HTTP 200.
  if (reply.status < 300 && (fields.access_token || !fields.error)) return fields;
  const said = fields.error || text.trimStart().startsWith("<") ? undefined : text;
  throw new OAuthRefusal(fields.error, fields.error_description ?? fields.message ?? said, reply.status);
}

/** An answer's fields as text, without those that are null or empty. Some servers answer with a form in place of JSON. */
function fieldsIn(text: string): Fields {
  const value = tryParseJson(text) ?? Object.fromEntries(new URLSearchParams(text.trim()));
  const asText = (field: unknown): string | undefined =>
    Array.isArray(field)
      ? field.join(" ")
      : typeof field === "string" || typeof field === "number"
        ? String(field)
        : undefined;
  const entries = Object.entries(isJsonObject(value) ? value : {});
  return Object.fromEntries(entries.map(([name, field]) => [name, asText(field) || undefined]));
}

export function isLoopback(hostname: string): boolean {
  return /^(?:(?:[\w-]+\.)*localhost|127\.0\.0\.1|\[::1\])$/.test(hostname);
}
