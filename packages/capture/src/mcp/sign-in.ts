import { type HttpServer, type Secrets, urlSecrets } from "@capture-schemas/connect";
import { httpLink, parseUrl } from "@capture-schemas/connect/mcp";
import {
  addressOf,
  authorize,
  type Callback,
  type Challenge,
  clientSetting,
  listenForCallback,
  readSignIn,
  secretsIn,
  signInFile,
  type StoredSignIn,
  updateSignIn,
} from "@capture-schemas/connect/oauth";
import type { SignIn, SignInChoices, SignInOptions } from "@capture-schemas/connect";
import { runTask, withTimeout } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, type RunOptions, runOptions } from "@capture-schemas/schema-core/internal";
import { computeScopeUnion, type StoredOAuthClientInformation } from "@modelcontextprotocol/client";
import { listServer } from "./session.ts";
import * as Effect from "effect/Effect";

export { signOut } from "@capture-schemas/connect/oauth";

/** The callback's port for a client whose redirect address is registered beforehand. */
const usualPort = 7439;
/** A server may ask for more once it has seen a token, but is not let ask for ever. */
const mostRounds = 3;

export async function signIn(options: SignInOptions): Promise<SignIn> {
  checkOptions("signIn", options, {
    ...runOptions,
    url: "any",
    headers: "object",
    open: "function",
    scopes: "list",
    clientId: "text",
    clientMetadataUrl: (value) =>
      /^https:\/\/[^/]+\/./.test(String(value)) ? undefined : "Use an https address with a path.",
    port: (value) =>
      Number.isInteger(value) && Number(value) >= 0 && Number(value) < 65_536
        ? undefined
        : "Use a port number.",
    timeoutSeconds: "number",
  });
  const { signal, timeoutSeconds = 300 } = options;
  const serverUrl = parseUrl(options.url);
  const earlier = readSignIn(serverUrl);
  const isOtherClient = (options.clientId ?? options.clientMetadataUrl) !== undefined;
  const { clientId, clientMetadataUrl, port } = isOtherClient
    ? options
    : { ...earlier?.choices, port: options.port ?? earlier?.choices.port };
  const choices = { clientId, clientMetadataUrl, port, scopes: options.scopes ?? earlier?.choices.scopes };
  const secrets = urlSecrets(options);
  let client = registeredClient(clientId, earlier);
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

  const callback = await callbackFor(choices, options);
  try {
    let scope = computeScopeUnion(...(choices.scopes ?? []));
    do {
      const { scope: needed, resourceMetadataUrl } = (refusal?.cause ?? {}) as Partial<Challenge>;
      scope = stored ? computeScopeUnion(scope, stored.tokens.scope, needed) : (scope ?? needed);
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
      const granted = await authorize(flow);
      stored = await updateSignIn(serverUrl, async () => ({ ...granted, choices }));
      secrets.add(...secretsIn(stored));
      client = stored.client;
      refusal = await refusalOf(options, secrets, stored.tokens.access_token).catch((error: unknown) => {
        if (!(error instanceof CaptureSchemasError)) throw error;
        options.onWarning?.(`The token could not be tried. ${error.message}`);
        return undefined;
      });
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

/** Lists the server with this token or with none. Only a whole listing shows all that the server will ask for. */
async function refusalOf(
  options: HttpServer & RunOptions,
  secrets: Secrets,
  token: string | undefined,
): Promise<CaptureSchemasError | undefined> {
  const link = httpLink(options, secrets, undefined, { current: async () => token });
  const visit = {
    capabilities: {},
    resources: false,
    expectedStirs: undefined,
    timeoutSeconds: undefined,
    mask: secrets.inMessage,
  };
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

/** A secret that is remembered stays bound to the issuer that it was first sent to. */
function registeredClient(
  clientId: string | undefined,
  earlier: StoredSignIn | undefined,
): StoredOAuthClientInformation | undefined {
  if (clientId === undefined) return undefined;
  const secret = (clientSetting("ID") ?? clientId) === clientId ? clientSetting("SECRET") : undefined;
  const known = earlier?.client.client_id === clientId ? earlier.client : { client_id: clientId };
  return secret === undefined
    ? known
    : {
        ...known,
        client_secret: secret,
        issuer: clientSetting("ISSUER") ?? ("issuer" in known ? known.issuer : undefined),
      };
}

async function callbackFor(
  { port, clientId, clientMetadataUrl }: SignInChoices,
  { onWarning }: RunOptions,
): Promise<Callback> {
  if (port !== undefined || (clientId ?? clientMetadataUrl) === undefined)
    return listenForCallback(port ?? 0);
  return listenForCallback(usualPort).catch(() => {
    // RFC 8252 has authorization servers take any port on loopback, and many do.
    onWarning?.(
      `Port ${usualPort} is in use, so the callback has another. Some authorization servers refuse that.`,
    );
    return listenForCallback(0);
  });
}
