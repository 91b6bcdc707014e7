import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { redacted, replaceSecrets } from "@capture-schemas/schema-core/internal";
import type { FetchLike } from "@modelcontextprotocol/client";
import type { Secrets } from "../masking.ts";
import { proxiedFetch } from "../mcp/proxied-fetch.ts";
import type { Challenge, Tokens } from "./token-source.ts";

export type Access = {
  /** Sends the token, and repeats a refused request once if there is another. */
  readonly fetch: FetchLike;
  /** The error for a listing that ended with this status, and a body that said `said`. */
  readonly refused: (status: number, said: string) => CaptureSchemasError;
};

/** Access to one server. It uses the stored sign-in or the environment's client, unless it is given other tokens. */
export function serverAccess(url: URL, headers: Headers, secrets: Secrets, given?: Tokens): Access {
  const hasOwnCredential = headers.has("authorization");
  let source = given && Promise.resolve(given);
  let last: { challenge: Challenge; hadToken: boolean; obstacle: string | undefined } | undefined;

  const fetch: FetchLike = async (target, init = {}) => {
    source ??= hasOwnCredential
      ? Promise.resolve({ current: async () => undefined })
      : import("./tokens.ts").then(({ unattendedTokens }) => unattendedTokens(url, secrets));
    const tokens = await source;
    const send = async (token: string | undefined): Promise<[Response, Challenge | undefined]> => {
      const sent = new Headers(init.headers);
      if (token !== undefined && new URL(target).origin === url.origin)
        sent.set("authorization", `Bearer ${token}`);
      const response = await proxiedFetch(target, { ...init, headers: sent });
      // The optional stream and the end of a session may be refused, whatever the token.
      const isOptional = init.method !== "POST" && sent.has("mcp-protocol-version");
      if (isOptional || (response.status !== 401 && response.status !== 403)) return [response, undefined];
      const { challengeIn } = await import("./requests.ts");
      return [response, challengeIn(response)];
    };

    let token = await tokens.current();
    let [response, challenge] = await send(token);
    const other = challenge && (await tokens.renew?.(token, challenge));
    if (other !== undefined) {
      await response.body?.cancel();
      [response, challenge] = await send((token = other));
    }
    if (challenge) last = { challenge, hadToken: token !== undefined, obstacle: tokens.obstacle?.() };
    return response;
  };

  const refused = (status: number, said: string): CaptureSchemasError => {
    const { challenge = { status }, hadToken, obstacle } = last ?? {};
    const { scope, error, errorDescription } = challenge;
    const reason = secrets.inMessage(errorDescription ?? error ?? reasonIn(said));
    const message = [
      `${url.origin} refused access with HTTP ${status}${
        reason &&
        `: ${reason
          .replace(/\s+/g, " ")
          .slice(0, 300)
          .replace(/[. ]+$/, "")}`
      }.`,
      scope && `It asks for the scope "${secrets.inMessage(scope)}".`,
      obstacle,
    ];
    const login = `capture-schemas login ${addressOf(url)}`;
    const header = "a credential as the header 'Authorization: Bearer TOKEN'";
    const remedy = hasOwnCredential
      ? `Check the Authorization header that you passed, or leave it out and run: ${login}`
      : hadToken
        ? `To sign in again, run: ${login}`
        : `To sign in, run: ${login}\nOr pass ${header}.`;
    return new CaptureSchemasError("UNAUTHORIZED", message.filter(Boolean).join(" "), {
      remedy,
      // Without its words, which may quote a secret.
      cause: { status, scope, resourceMetadataUrl: challenge.resourceMetadataUrl },
      ...(!hasOwnCredential && !hadToken && { option: "headers" }),
    });
  };
  return { fetch, refused };
}

/** A body's own words for a refusal. A page of HTML has none that are worth showing. */
function reasonIn(said: string): string {
  const body = said.replace(/^HTTP \d+:? ?/, "");
  return (
    /"(?:error_description|message|detail)": ?"([^"]+)"/.exec(body)?.[1] ?? (body.startsWith("<") ? "" : body)
  );
}

/** A server's address as it is shown: without the query, which a sign-in does not depend on, or a token in the path. */
export function addressOf({ origin, pathname }: URL): string {
  return replaceSecrets("", origin + pathname, () => redacted);
}
