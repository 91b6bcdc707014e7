import { existsSync } from "node:fs";
import { checkOptions, ownValue, type RunOptions, runOptions } from "@capture-schemas/schema-core/internal";
import { addressOf, parseUrl } from "../http/address.ts";
import { type Secrets, urlSecrets } from "../secrets.ts";
import { withPatience } from "./discovery.ts";
import type { SignOut, SignOutOptions } from "./options.ts";
import { OAuthRefusal, reasonOf } from "./reasons.ts";
import { replaceSignIn, secretsIn, signInFile, type StoredSignIn } from "./store.ts";
import { postAsClient } from "./token-endpoint.ts";

export async function signOut(options: SignOutOptions): Promise<SignOut> {
  checkOptions("signOut", options, { ...runOptions, url: "any" });
  const url = parseUrl(options.url);
  const wasSignedIn = existsSync(signInFile(url));
  const removed = wasSignedIn ? await replaceSignIn(url, undefined) : undefined;
  const revoked = removed !== undefined && (await revoke(removed, undefined, urlSecrets(options), options));
  return { server: addressOf(url), wasSignedIn, revoked };
}

/**
 * Revokes the tokens of a sign-in that is no longer stored, by RFC 7009, and says whether all are revoked. Each is
 * sent, since revoking one need not end the other. A token that the next sign-in got again is spared.
 */
export async function revoke(
  signIn: StoredSignIn,
  next: StoredSignIn | undefined,
  secrets: Secrets,
  { signal, onWarning }: RunOptions,
): Promise<boolean> {
  const endpoint = ownValue(signIn.metadata, "revocation_endpoint");
  if (typeof endpoint !== "string") return false;
  secrets.add(...secretsIn(signIn));
  let [hasRevoked, hasFailed] = [false, false];
  for (const kind of ["refresh_token", "access_token"] as const) {
    const token = signIn.tokens[kind];
    if (token === undefined || token === next?.tokens[kind]) continue;
    try {
      await postAsClient(endpoint, signIn, { token, token_type_hint: kind }, secrets, withPatience(signal));
      hasRevoked = true;
    } catch (error) {
      signal?.throwIfAborted();
      // Where the first token took the second with it, some servers refuse that one as unknown.
      if (
        hasRevoked &&
        error instanceof OAuthRefusal &&
        error.status === 400 &&
        error.code !== "unsupported_token_type"
      )
        continue;
      hasFailed = true;
      const name = `${next ? "earlier " : ""}${kind.replace("_", " ")}`;
      onWarning?.(`The ${name} is deleted here, but was not revoked: ${reasonOf(error, secrets)}.`);
    }
  }
  return hasRevoked && !hasFailed;
}
