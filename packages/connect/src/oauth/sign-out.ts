import { existsSync } from "node:fs";
import { checkOptions, runOptions } from "@capture-schemas/schema-core/internal";
import { assertSecureTokenEndpoint, selectClientAuthMethod } from "@modelcontextprotocol/client";
import { urlSecrets } from "../masking.ts";
import { parseUrl } from "../mcp/http-link.ts";
import { addressOf } from "./access.ts";
import type { SignOut, SignOutOptions } from "./options.ts";
import { authorizationFetch, reasonOf } from "./requests.ts";
import { signInFile, type StoredSignIn, updateSignIn } from "./store.ts";

export async function signOut(options: SignOutOptions): Promise<SignOut> {
  checkOptions("signOut", options, { ...runOptions, url: "any" });
  const url = parseUrl(options.url);
  const wasSignedIn = existsSync(signInFile(url));
  let removed: StoredSignIn | undefined;
  if (wasSignedIn) await updateSignIn(url, async (stored) => void (removed = stored));
  const revoked = await revoke(removed, options.signal).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    options.onWarning?.(
      `The tokens are deleted here, but were not revoked: ${reasonOf(error, urlSecrets(options))}.`,
    );
    return false;
  });
  return { server: addressOf(url), wasSignedIn, revoked };
}

/** By RFC 7009, where the issuer offers it. A refresh token takes its access tokens with it. */
async function revoke(signIn: StoredSignIn | undefined, signal: AbortSignal | undefined): Promise<boolean> {
  const endpoint =
    signIn?.metadata && "revocation_endpoint" in signIn.metadata && signIn.metadata.revocation_endpoint;
  if (typeof endpoint !== "string" || !signIn) return false;
  const { client, tokens, metadata } = signIn;
  const { client_id: id, client_secret: secret = "" } = client;
  const method = selectClientAuthMethod(client, metadata?.token_endpoint_auth_methods_supported ?? []);
  const isBasic = method === "client_secret_basic";
  const response = await authorizationFetch(signal)(assertSecureTokenEndpoint(endpoint), {
    method: "POST",
    redirect: "manual",
    headers: isBasic ? { authorization: `Basic ${btoa(`${id}:${secret}`)}` } : {},
    body: new URLSearchParams({
      token: tokens.refresh_token ?? tokens.access_token,
      ...(!isBasic && { client_id: id }),
      ...(method === "client_secret_post" && { client_secret: secret }),
    }),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`the authorization server answered HTTP ${response.status}`);
  return true;
}
