import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { OAuthError, refreshAuthorization } from "@modelcontextprotocol/client";
import type { Secrets } from "../masking.ts";
import { clientCredentialsToken } from "./client-credentials.ts";
import { authorizationFetch, reasonOf } from "./requests.ts";
import { readSignIn, secretsIn, type StoredSignIn, updateSignIn } from "./store.ts";
import type { Challenge, Tokens } from "./token-source.ts";

const endOfSignIn = ["invalid_grant", "invalid_client", "unauthorized_client"];

/** The tokens that a run gets with nobody at hand: the stored sign-in's, or else those of the environment's client. */
export function unattendedTokens(url: URL, secrets: Secrets): Tokens {
  let obstacle: string | undefined;
  const adopt = (signIn: StoredSignIn | undefined): string | undefined => {
    if (signIn) secrets.add(...secretsIn(signIn));
    return signIn?.tokens.access_token;
  };

  const refresh = async (stale: string): Promise<string | undefined> => {
    const latest = await updateSignIn(url, async (stored) => {
      // Another run has got there first.
      if (adopt(stored) !== stale || !stored?.tokens.refresh_token) return stored;
      const { issuer, metadata, client: clientInformation, resource } = stored;
      const { refresh_token: refreshToken, ...rest } = stored.tokens;
      try {
        // The run's signal is left out: an answer that is not waited for may hold the only token that still works.
        const request = {
          metadata,
          clientInformation,
          resource,
          refreshToken,
          fetchFn: authorizationFetch(),
        };
        const tokens = await refreshAuthorization(issuer, request);
        return { ...stored, tokens: { scope: rest.scope, ...tokens }, issuedAt: Date.now() };
      } catch (error) {
        const message = `Could not renew the sign-in at ${issuer}: ${reasonOf(error, secrets)}.`;
        if (!(error instanceof OAuthError && endOfSignIn.includes(error.code))) {
          throw new CaptureSchemasError("SOURCE_FAILED", message, {
            remedy: 'The sign-in is kept. Try again later, or run "capture-schemas login" again.',
          });
        }
        obstacle = message;
        // The access token stays, or a server that also serves strangers would quietly list less.
        return { ...stored, tokens: rest };
      }
    });
    return adopt(latest);
  };

  const stored = readSignIn(url);
  const first = adopt(stored);
  let current = first !== undefined && stored && hasLapsed(stored) ? refresh(first) : Promise.resolve(first);

  const replacement = async (
    refused: string | undefined,
    challenge: Challenge,
  ): Promise<string | undefined> => {
    const isStale = challenge.status === 401;
    const refreshed = stored && refused !== undefined && isStale ? await refresh(refused) : undefined;
    if (refreshed !== undefined && refreshed !== refused) return refreshed;
    if (!isStale && challenge.error !== "insufficient_scope") return refused;
    const granted = await clientCredentialsToken(url, challenge, secrets);
    obstacle = granted?.obstacle ?? obstacle;
    return granted?.token ?? refused;
  };

  return {
    current: () => current,
    // Requests that are refused side by side take turns, so that one new token serves them all.
    async renew(refused, challenge) {
      current = current.then((token) => (token === refused ? replacement(refused, challenge) : token));
      const token = await current;
      return token === refused ? undefined : token;
    },
    obstacle: () => obstacle,
  };
}

function hasLapsed({ tokens, issuedAt }: StoredSignIn): boolean {
  return (
    tokens.refresh_token !== undefined && Date.now() >= issuedAt + (tokens.expires_in ?? Infinity) * 1000
  );
}
