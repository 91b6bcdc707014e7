import {
  type HttpServer,
  type Secrets,
  type SignIn,
  type SignInOptions,
  urlSecrets,
} from "@capture-schemas/connect";
import { loadHttp } from "@capture-schemas/connect/mcp";
import {
  addressOf,
  authorize,
  type Challenge,
  chosenClient,
  choicesOf,
  choiceOptions,
  fixedToken,
  listenForCallback,
  parseUrl,
  readSignIn,
  replaceSignIn,
  revoke,
  scopeUnion,
  signInFile,
  type StoredSignIn,
} from "@capture-schemas/connect/oauth";
import { runTask, withTimeout } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, type RunOptions, runOptions } from "@capture-schemas/schema-core/internal";
import * as Effect from "effect/Effect";
import { ownHandshake } from "./clients.ts";
import { listServer } from "./session.ts";

export { signOut } from "@capture-schemas/connect/oauth";

/** A server may ask for more scopes once it has seen a token, but not for ever. */
const mostRounds = 3;

export async function signIn(options: SignInOptions): Promise<SignIn> {
  checkOptions("signIn", options, {
    ...runOptions,
    ...choiceOptions,
    url: "any",
    headers: "object",
    open: "function",
    timeoutSeconds: "number",
  });
  const { signal, timeoutSeconds = 300 } = options;
  const serverUrl = parseUrl(options.url);
  const earlier = readSignIn(serverUrl);
  const choices = choicesOf(options, earlier?.choices);
  const secrets = urlSecrets(options);
  let client = chosenClient(choices, earlier);
  secrets.add(client?.client_secret);

  let refusal = await refusalOf(options, secrets, undefined);
  let stored: StoredSignIn | undefined;
  const asked = new Set<string>();
  const visit = async (address: URL, answer: Promise<URLSearchParams>): Promise<URLSearchParams> => {
    const request = `${address.origin}${address.pathname} ${address.searchParams.get("scope")?.split(" ").sort().join()}`;
    if (refusal && (asked.has(request) || asked.size >= mostRounds)) throw stillRefused(refusal);
    asked.add(request);
    await options.open(address.href);
    const stalled = (allowed: string): string => `The sign-in was not finished within ${allowed}.`;
    return runTask(
      withTimeout(
        Effect.promise(() => answer),
        timeoutSeconds,
        stalled,
      ),
      signal,
    );
  };

  const callback = await listenForCallback(choices, options);
  try {
    let mayRevoke = true;
    let scope = scopeUnion(...(choices.scopes ?? []));
    do {
      const { scope: needed, resourceMetadataUrl } = (refusal?.cause ?? {}) as Partial<Challenge>;
      scope = stored ? scopeUnion(scope, stored.tokens.scope, needed) : (scope ?? needed);
      const flow = {
        serverUrl,
        resourceMetadataUrl,
        scope,
        client,
        choices,
        callback,
        visit,
        secrets,
        signal,
      };
      stored = await authorize(flow);
      client = stored.client;
      const replaced = await replaceSignIn(serverUrl, stored);
      const hasRevoked: boolean =
        mayRevoke && !!replaced && (await revoke(replaced, stored, secrets, options));
      refusal = await refusalOf(options, secrets, stored.tokens.access_token).catch((error: unknown) => {
        if (!(error instanceof CaptureSchemasError)) throw error;
        options.onWarning?.(`The token could not be tried. ${error.message}`);
        return undefined;
      });
      // Some servers revoke all that a client was granted, the new tokens too. One more round mends that.
      if (hasRevoked && (refusal?.cause as Challenge | undefined)?.status === 401) {
        mayRevoke = false;
        asked.clear();
      }
    } while (refusal);
  } finally {
    callback.close();
  }
  const { issuer, tokens } = stored;
  return {
    server: addressOf(serverUrl),
    issuer,
    scopes: tokens.scope?.split(" ").filter(Boolean) ?? [],
    file: signInFile(serverUrl),
  };
}

/** Lists the server with this token or with none. It may ask for a further scope at any step, so the whole listing is done. */
async function refusalOf(
  options: HttpServer & RunOptions,
  secrets: Secrets,
  token: string | undefined,
): Promise<CaptureSchemasError | undefined> {
  const { httpLink } = await loadHttp();
  const link = httpLink(options, secrets, undefined, fixedToken(token));
  const visit = { client: ownHandshake, mask: secrets.inMessage };
  try {
    await runTask(Effect.scoped(listServer(link, visit)), options.signal);
    return undefined;
  } catch (error) {
    if (error instanceof CaptureSchemasError && error.code === "UNAUTHORIZED") return error;
    throw error;
  }
}

function stillRefused({ message }: CaptureSchemasError): CaptureSchemasError {
  return new CaptureSchemasError("UNAUTHORIZED", `The sign-in succeeded, but ${message}`, {
    remedy: "Ask the server's owner whether your account may list its tools.",
  });
}
