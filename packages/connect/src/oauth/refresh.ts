import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { addressOf } from "../http/address.ts";
import type { Secrets } from "../secrets.ts";
import { OAuthRefusal, reasonOf } from "./reasons.ts";
import { secretsIn, type StoredSignIn, updateSignIn } from "./store.ts";
import { type IssuedTokens, patienceMs, requestTokens } from "./token-endpoint.ts";

/** The errors after which a refresh token is of no more use. The last two are GitHub's and Slack's. */
const endOfSignIn: readonly unknown[] = [
  "invalid_grant",
  "invalid_client",
  "unauthorized_client",
  "bad_refresh_token",
  "invalid_refresh_token",
];

/**
 * Renews the stored sign-in, unless another run has replaced the stale token already. If the sign-in has ended, it
 * gives the reason. `signal` stops only the wait for the store: an answer may hold the only token that still works.
 */
export async function refreshSignIn(
  url: URL,
  stale: string,
  secrets: Secrets,
  signal: AbortSignal,
): Promise<string | undefined> {
  let obstacle: string | undefined;
  const renewed = async (stored: StoredSignIn | undefined): Promise<StoredSignIn | undefined> => {
    if (stored?.tokens.access_token !== stale || !stored.tokens.refresh_token) return stored;
    secrets.add(...secretsIn(stored));
    const { refresh_token: refreshToken, ...rest } = stored.tokens;
    try {
      const { scope = rest.scope, refresh_token = refreshToken, ...issued } = await redeem(stored, secrets);
      return { ...stored, tokens: { ...issued, scope, refresh_token }, issuedAt: Date.now() };
    } catch (error) {
      const message = `Could not renew the sign-in at ${stored.issuer}: ${reasonOf(error, secrets)}.`;
      if (!(error instanceof OAuthRefusal && endOfSignIn.includes(error.code))) {
        throw new CaptureSchemasError("SOURCE_FAILED", message, {
          remedy: `The sign-in is kept. Try again later, or run: capture-schemas login ${addressOf(url)}`,
        });
      }
      obstacle = message;
      // The access token stays, or a server that also serves strangers would quietly list less.
      return { ...stored, tokens: rest };
    }
  };
  await updateSignIn(url, renewed, signal);
  return obstacle;
}

/**
 * Servers disagree on a refresh's scope. Entra ID needs one, and refuses its own list of what it granted if that has
 * `.default`. Others refuse the parameter. So the granted scope is tried, then the one that was asked for, then none.
 */
async function redeem(signIn: StoredSignIn, secrets: Secrets): Promise<IssuedTokens> {
  const { refresh_token, scope: granted } = signIn.tokens;
  const signal = AbortSignal.timeout(patienceMs);
  const request = (scope?: string): Promise<IssuedTokens> =>
    requestTokens(signIn, { grant_type: "refresh_token", refresh_token, scope }, secrets, signal);
  for (const scope of new Set([granted, signIn.askedScope].filter(Boolean))) {
    try {
      return await request(scope);
    } catch (error) {
      const mayBeScope =
        error instanceof OAuthRefusal && error.status === 400 && !endOfSignIn.includes(error.code);
      if (!mayBeScope) throw error;
    }
  }
  return request();
}
