import { createPrivateKey } from "node:crypto";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  auth,
  AuthorizationServerMismatchError,
  ClientCredentialsProvider,
  computeScopeUnion,
  discoverOAuthServerInfo,
  PrivateKeyJwtProvider,
} from "@modelcontextprotocol/client";
import type { Secrets } from "../masking.ts";
import { authorizationFetch, reasonOf } from "./requests.ts";
import type { Challenge } from "./token-source.ts";

type Setting = "ID" | "SECRET" | "KEY" | "ISSUER" | "SCOPE";

/** One of the environment's settings for a client. CI gives a secret that it withholds as empty text. */
export function clientSetting(setting: Setting): string | undefined {
  return process.env[`CAPTURE_SCHEMAS_CLIENT_${setting}`]?.trim() || undefined;
}

/** A token by the client credentials grant, or why the environment's client does not apply. Nothing is stored. */
export async function clientCredentialsToken(
  serverUrl: URL,
  { scope: asked, resourceMetadataUrl }: Challenge,
  secrets: Secrets,
): Promise<{ token?: string | undefined; obstacle?: string } | undefined> {
  const [clientId, clientSecret, key, expectedIssuer, chosen] = (
    ["ID", "SECRET", "KEY", "ISSUER", "SCOPE"] as const
  ).map(clientSetting);
  if (clientId === undefined) return undefined;
  if ((clientSecret ?? key) === undefined)
    return {
      obstacle:
        "CAPTURE_SCHEMAS_CLIENT_ID is set, but neither CAPTURE_SCHEMAS_CLIENT_SECRET nor CAPTURE_SCHEMAS_CLIENT_KEY is.",
    };
  secrets.add(clientSecret, key);
  const fetchFn = authorizationFetch();
  const notFor = (issuer: string): { obstacle: string } => ({
    obstacle: `The client credentials were not sent to its authorization server, ${issuer}, since CAPTURE_SCHEMAS_CLIENT_ISSUER does not name it.`,
  });
  try {
    // Without an issuer, any server could ask for the secret.
    if (expectedIssuer === undefined)
      return notFor(
        (await discoverOAuthServerInfo(serverUrl, { resourceMetadataUrl, fetchFn })).authorizationServerUrl,
      );
    const client = { clientId, expectedIssuer, logger: {} };
    const provider = key
      ? new PrivateKeyJwtProvider({ ...client, ...signingKey(key) })
      : new ClientCredentialsProvider({ ...client, clientSecret: clientSecret ?? "" });
    await auth(provider, {
      serverUrl,
      resourceMetadataUrl,
      scope: computeScopeUnion(chosen, asked),
      fetchFn,
    });
    const token = provider.tokens()?.access_token;
    secrets.add(token);
    return { token };
  } catch (error) {
    if (error instanceof AuthorizationServerMismatchError) return notFor(error.currentIssuer);
    if (error instanceof CaptureSchemasError) throw error;
    throw new CaptureSchemasError(
      "UNAUTHORIZED",
      `The client credentials got no token: ${reasonOf(error, secrets)}.`,
      {
        remedy: "Check the CAPTURE_SCHEMAS_CLIENT_ variables against the client's registration.",
      },
    );
  }
}

const algorithms: Readonly<Record<string, string>> = {
  rsa: "RS256",
  prime256v1: "ES256",
  secp384r1: "ES384",
  secp521r1: "ES512",
};

function signingKey(pem: string): { privateKey: string; algorithm: string } {
  try {
    // A variable often holds its line breaks as the two characters.
    const key = createPrivateKey(pem.replaceAll("\\n", "\n"));
    const algorithm = algorithms[key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? ""];
    if (algorithm) return { algorithm, privateKey: key.export({ type: "pkcs8", format: "pem" }).toString() };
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
