import type { OptionKinds } from "@capture-schemas/schema-core/internal";
import type { StoredOAuthClientInformation } from "@modelcontextprotocol/client";
import type { SignInChoices } from "./options.ts";
import { clientSetting, type StoredSignIn } from "./store.ts";
import { isLoopback } from "./token-endpoint.ts";

export const choiceOptions: OptionKinds<SignInChoices> = {
  scopes: "list",
  clientId: "text",
  clientMetadataUrl: (value) =>
    /^https:\/\/[^/]+\/./.test(String(value)) ? undefined : "Use an https address with a path.",
  port: (value) =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) < 65_536
      ? undefined
      : "Use a port number.",
  callbackHost: (value) => (isLoopback(String(value)) ? undefined : "Use localhost, 127.0.0.1 or [::1]."),
  issuer: (value) => (URL.canParse(String(value)) ? undefined : "Use the issuer's whole URL."),
  resource: "flag",
  assumePkce: "flag",
};

/** The choices for a sign-in. What is not given is taken from the last one, except what belonged to another client. */
export function choicesOf(given: SignInChoices, earlier: SignInChoices = {}): SignInChoices {
  const isOtherClient = (given.clientId ?? given.clientMetadataUrl) !== undefined;
  const client = isOtherClient ? given : earlier;
  return {
    clientId: client.clientId,
    clientMetadataUrl: client.clientMetadataUrl,
    port: given.port ?? client.port,
    callbackHost: given.callbackHost ?? client.callbackHost,
    scopes: given.scopes ?? earlier.scopes,
    issuer: given.issuer ?? earlier.issuer,
    resource: given.resource ?? earlier.resource,
    assumePkce: given.assumePkce ?? earlier.assumePkce,
  };
}

/** The user's own client, if there is one. A secret that is remembered stays bound to the issuer that first got it. */
export function chosenClient(
  { clientId }: SignInChoices,
  earlier: StoredSignIn | undefined,
): StoredOAuthClientInformation | undefined {
  if (clientId === undefined) return undefined;
  const secret = (clientSetting("ID") ?? clientId) === clientId ? clientSetting("SECRET") : undefined;
  const known =
    earlier?.client.client_id === clientId ? earlier.client : { client_id: clientId, issuer: undefined };
  return secret === undefined
    ? known
    : { ...known, client_secret: secret, issuer: clientSetting("ISSUER") ?? known.issuer };
}
