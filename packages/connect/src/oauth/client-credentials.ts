import { createPrivateKey } from "node:crypto";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkResourceAllowed, createPrivateKeyJwtAuth } from "@modelcontextprotocol/client";
import type { Secrets } from "../secrets.ts";
import { authorizationFetch, discover, isSameIssuer, withPatience } from "./discovery.ts";
import { reasonOf } from "./reasons.ts";
import { clientSetting } from "./store.ts";
import { requestTokens, tokenEndpoint } from "./token-endpoint.ts";
import { type Audience, type Challenge, scopeUnion } from "./token-source.ts";

/** A token by the client credentials grant, or why the environment's client does not apply. Nothing is stored. */
export async function clientCredentialsToken(
  audience: Audience,
  { scope: asked, resourceMetadataUrl }: Challenge,
  secrets: Secrets,
  signal: AbortSignal,
): Promise<{ token: string } | { obstacle: string }> {
  const [id = "", secret, key, trusted, chosen, noResource] = (
    ["ID", "SECRET", "KEY", "ISSUER", "SCOPE", "NO_RESOURCE"] as const
  ).map(clientSetting);
  if ((secret ?? key) === undefined)
    return {
      obstacle:
        "CAPTURE_SCHEMAS_CLIENT_ID is set, but neither CAPTURE_SCHEMAS_CLIENT_SECRET nor CAPTURE_SCHEMAS_CLIENT_KEY is.",
    };
  if (!isMeantFor(audience))
    return {
      obstacle:
        "The client credentials were not used for this server. If they are meant for it, add its URL to CAPTURE_SCHEMAS_CLIENT_SERVERS.",
    };
  secrets.add(secret, key);
  try {
    const authority = await discover(audience.url, resourceMetadataUrl, trusted, authorizationFetch(signal));
    const { issuer, metadata, resourceMetadata } = authority;
    // Without this check, any server could ask for the secret.
    if (trusted === undefined || !isSameIssuer(issuer, trusted))
      return {
        obstacle: `The client credentials were not sent to its authorization server, ${issuer}, since CAPTURE_SCHEMAS_CLIENT_ISSUER does not name it.`,
      };
    const scope = scopeUnion(chosen, asked) ?? scopeUnion(...(resourceMetadata?.scopes_supported ?? []));
    const assertion = new URLSearchParams();
    if (key) {
      const sign = createPrivateKeyJwtAuth({ issuer: id, subject: id, ...signingKey(key) });
      await sign(new Headers(), assertion, tokenEndpoint(authority), metadata);
      secrets.add(assertion.get("client_assertion") ?? undefined);
    }
    const client = { client_id: id, client_secret: key ? undefined : secret };
    const resource = noResource === "true" ? undefined : authority.resource;
    const grant = { grant_type: "client_credentials", scope, ...Object.fromEntries(assertion) };
    const tokens = await requestTokens(
      { issuer, metadata, resource, client },
      grant,
      secrets,
      withPatience(signal),
    );
    return { token: tokens.access_token };
  } catch (error) {
    if (error instanceof CaptureSchemasError && error.code === "INVALID_OPTION") throw error;
    throw new CaptureSchemasError(
      "UNAUTHORIZED",
      `The client credentials got no token: ${reasonOf(error, secrets)}.`,
      {
        remedy: "Check the CAPTURE_SCHEMAS_CLIENT_ variables against the client's registration.",
      },
    );
  }
}

/**
 * Any server can name the issuer and ask for another server's scope, and many issuers ignore `resource`. So a token may
 * work at all of the issuer's servers, and goes only where the user has said that it should.
 */
function isMeantFor({ url, isAlone }: Audience): boolean {
  const named = clientSetting("SERVERS")?.split(/[\s,]+/);
  const covers = (server: string): boolean =>
    URL.canParse(server) &&
    checkResourceAllowed({ requestedResource: url, configuredResource: server.replace(/\/$/, "") });
  return named?.some(covers) ?? isAlone;
}

const algorithms: Readonly<Record<string, string>> = {
  rsa: "RS256",
  prime256v1: "ES256",
  secp384r1: "ES384",
  secp521r1: "ES512",
};

function signingKey(pem: string): { privateKey: string; alg: string } {
  try {
    // A variable often holds its line breaks as the two characters.
    const key = createPrivateKey(pem.replaceAll("\\n", "\n"));
    const alg = algorithms[key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? ""];
    if (alg) return { alg, privateKey: key.export({ type: "pkcs8", format: "pem" }).toString() };
  } catch {
    // The refusal below says all that OpenSSL would.
  }
  throw new CaptureSchemasError(
    "INVALID_OPTION",
    "CAPTURE_SCHEMAS_CLIENT_KEY is not an RSA or EC private key.",
    {
      remedy: "Set it to the key itself, in PEM form and with no passphrase.",
    },
  );
}
