import type { Secrets } from "../secrets.ts";
import { refreshSignIn } from "./refresh.ts";
import { clientSetting, readSignIn, secretsIn, type StoredSignIn } from "./store.ts";
import type { Audience, Challenge, Tokens } from "./token-source.ts";

/**
 * The tokens that a run gets with nobody at hand: the stored sign-in's, or else those of the environment's client.
 * The store is read for each request, so that a long run sees a login, a logout or another run's refresh.
 */
export function unattendedTokens(audience: Audience, secrets: Secrets): Tokens {
  const { url } = audience;
  const closing = new AbortController();
  let stored: StoredSignIn | undefined;
  /** The environment's client stands in for a stored token, or for the lack of one, only until that changes. */
  let standIn: { readonly token: string; readonly replaces: string | undefined } | undefined;
  let obstacle: string | undefined;
  let renewal: Promise<void> | undefined;
  let isFirst = true;

  const read = (): string | undefined => {
    stored = readSignIn(url);
    if (stored) secrets.add(...secretsIn(stored));
    const token = stored?.tokens.access_token;
    return standIn && standIn.replaces === token ? standIn.token : token;
  };
  /** Requests that need a token at the same time share one renewal. */
  const share = async (work: () => Promise<void>): Promise<void> => {
    if (!closing.signal.aborted) await (renewal ??= work().finally(() => (renewal = undefined)));
  };
  const refresh = async (stale: string): Promise<void> => {
    obstacle = await refreshSignIn(url, stale, secrets, closing.signal);
  };
  const replace = async (refused: string | undefined, challenge: Challenge): Promise<void> => {
    const isStale = challenge.status === 401 || challenge.error === "invalid_token";
    if (isStale && refused !== undefined && stored?.tokens.refresh_token) await refresh(refused);
    const mayHelp = isStale || challenge.error === "insufficient_scope";
    if (read() !== refused || !mayHelp || clientSetting("ID") === undefined) return;
    const { clientCredentialsToken } = await import("./client-credentials.ts");
    const granted = await clientCredentialsToken(audience, challenge, secrets, closing.signal);
    if ("token" in granted) standIn = { token: granted.token, replaces: stored?.tokens.access_token };
    else obstacle = granted.obstacle;
  };

  return {
    async current() {
      const token = read();
      if (token === undefined || !stored || !hasLapsed(stored, isFirst)) return token;
      const stale = stored.tokens.access_token;
      await share(() => refresh(stale));
      isFirst = false;
      return read();
    },
    async renew(refused, challenge) {
      if (read() === refused) await share(() => replace(refused, challenge));
      return read() !== refused;
    },
    standing: () => ({ obstacle, scope: stored?.askedScope ?? stored?.tokens.scope }),
    async close() {
      closing.abort();
      await renewal?.catch(() => {});
    },
  };
}

/** A token that is issued with no lifetime is renewed once for a run, rather than for every request. */
function hasLapsed({ tokens, issuedAt }: StoredSignIn, isFirst: boolean): boolean {
  const { refresh_token: refreshToken, expires_in: seconds = Infinity } = tokens;
  return refreshToken !== undefined && (seconds > 0 || isFirst) && Date.now() >= issuedAt + seconds * 1000;
}
