import { setTimeout as sleep } from "node:timers/promises";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import type { Secrets } from "../secrets.ts";
import { Refusal } from "../mcp/refusal.ts";
import { challengeIn } from "../oauth/challenge.ts";
import type { Tokens } from "../oauth/token-source.ts";
import type { RemoteServer } from "../servers.ts";
import { addressOf, parseUrl } from "./address.ts";
import { readText } from "./bodies.ts";
import type { HttpRequest, Reply } from "./connection.ts";
import { Cookies } from "./cookies.ts";
import { Credentials } from "./credentials.ts";
import { httpRequest, redirectTarget } from "./request.ts";

/** How one message may be sent, and what has been tried for it. */
export type Attempt = {
  readonly signal: AbortSignal;
  /** A busy server is asked again until this time. Leave it out for a message that must not arrive twice. */
  readonly retryUntil?: number | undefined;
  /** Runs just before each try, and may throw to stop it. */
  readonly guard?: (() => void) | undefined;
  /** Headers for this message alone. */
  headers?: Readonly<Record<string, string>>;
  /** A token is renewed only once for a message. */
  hasRenewed?: boolean | undefined;
};

type EndpointRequest = Omit<HttpRequest, "signal"> & {
  /** Another address on the server's origin. */
  readonly url?: URL;
  /** Runs in place of the attempt's guard. */
  readonly guard?: () => void;
};

/** One MCP server's URL, with the user's headers, the sign-in and the server's cookies. */
export class Endpoint {
  readonly url: URL;
  readonly credentials: Credentials;
  readonly #cookies = new Cookies();
  readonly #secrets: Secrets;
  readonly #isDirect: boolean | undefined;

  /** It uses the stored sign-in or the environment's client, unless it is given tokens. */
  constructor(server: RemoteServer, secrets: Secrets, tokens?: Tokens) {
    this.url = parseUrl(server.url);
    this.credentials = new Credentials(this.url, server, secrets, tokens);
    this.#secrets = secrets;
    this.#isDirect = server.isDirect;
  }

  /** Gives a reply of success, and throws a `Refusal` for any other. */
  async request({ url = this.url, guard, ...request }: EndpointRequest, attempt: Attempt): Promise<Reply> {
    const { signal, retryUntil = 0 } = attempt;
    const mayRepeat = request.method !== "POST" || retryUntil > 0;
    for (let backoffMs = 250; ;) {
      const identity = await this.credentials.current();
      (guard ?? attempt.guard)?.();
      const bearer = identity.token && { authorization: `Bearer ${identity.token}` };
      const headers = { ...identity.headers, ...request.headers, ...attempt.headers, ...bearer };
      const reply = await httpRequest(
        url,
        { ...request, headers, signal, isDirect: this.#isDirect, mayRepeat },
        this.#cookies,
      );
      if (reply.status < 300) return reply;

      const refusal = await this.#refusalIn(reply, url);
      if (reply.status === 401 || reply.status === 403) {
        const challenge = challengeIn(reply);
        const mayRenew = !attempt.hasRenewed;
        attempt.hasRenewed = true;
        if (mayRenew && (await this.credentials.renew(identity, challenge))) continue;
        refusal.explanation = this.credentials.refused(identity, challenge, refusal.reason);
      }
      const waitMs = Math.max(backoffMs, retryAfterMs(reply.headers["retry-after"] ?? ""));
      // The last try needs time of its own, or the user would see a time-out in place of the server's reason.
      if (![429, 503].includes(reply.status) || Date.now() + waitMs + 500 > retryUntil) throw refusal;
      await sleep(waitMs, undefined, { signal });
      backoffMs = Math.min(2 * backoffMs, 8000);
    }
  }

  async #refusalIn(reply: Reply, url: URL): Promise<Refusal> {
    const refusal = Refusal.ofHttp(reply.status, await readText(reply).catch(() => ""));
    const target = redirectTarget(url, reply);
    if (target) {
      const message = `${url.origin} redirects to ${this.#secrets.inMessage(addressOf(target))}, which is not followed.`;
      refusal.explanation = new CaptureSchemasError("SOURCE_FAILED", message, {
        remedy:
          "If that is the MCP server, use its address. If it is a sign-in page, pass a credential as a header.",
      });
    }
    return refusal;
  }
}

/** The header holds either seconds or a date. */
function retryAfterMs(header: string): number {
  return (/^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}
