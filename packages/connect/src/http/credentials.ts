import type { CaptureSchemasError } from "@capture-schemas/schema-core";
import { jsonEqual } from "@capture-schemas/schema-core/internal";
import type { Secrets } from "../secrets.ts";
import { accessError } from "../oauth/challenge.ts";
import type { Challenge, Tokens } from "../oauth/token-source.ts";
import { unattendedTokens } from "../oauth/tokens.ts";
import type { RemoteServer } from "../servers.ts";
import { parseHeaders } from "./address.ts";

type Headers = Readonly<Record<string, string>>;

/** What one request says about who sends it. */
type Identity = {
  /** The user's own headers. An Authorization header among them takes the place of any sign-in. */
  readonly headers: Headers;
  readonly token: string | undefined;
};

/** The user's headers and sign-in for one server, which may change while it is in use. */
export class Credentials {
  /** Hears that requests carry other credentials from now on. */
  onChange: (() => void) | undefined;
  readonly #url: URL;
  readonly #given: Headers;
  readonly #more: RemoteServer["moreHeaders"];
  readonly #secrets: Secrets;
  readonly #tokens: Tokens;
  #headers: Promise<Headers> | undefined;
  #last: Identity | undefined;

  constructor(
    url: URL,
    { headers, moreHeaders, isAlone = false }: RemoteServer,
    secrets: Secrets,
    tokens?: Tokens,
  ) {
    this.#url = url;
    this.#given = parseHeaders(headers);
    this.#more = moreHeaders;
    this.#secrets = secrets;
    this.#tokens = tokens ?? unattendedTokens({ url, isAlone }, secrets);
  }

  async current(): Promise<Identity> {
    const headers = await this.#currentHeaders();
    const token = "authorization" in headers ? undefined : await this.#tokens.current();
    const last = this.#last;
    this.#last = { headers, token };
    if (last && (last.token !== token || last.headers !== headers)) this.onChange?.();
    return this.#last;
  }

  /** Tries to replace what the server refused, and says whether there is something new to send. */
  async renew({ headers, token }: Identity, challenge: Challenge): Promise<boolean> {
    // Requests that are refused side by side share one new set of headers.
    const gathered = this.#headers;
    if (headers === (await gathered) && gathered === this.#headers) this.forgetHeaders();
    const hasNewToken = !("authorization" in headers) && (await this.#tokens.renew(token, challenge));
    return hasNewToken || (await this.#currentHeaders()) !== headers;
  }

  /** The next request asks `moreHeaders` again. */
  forgetHeaders(): void {
    if (this.#more) this.#headers = undefined;
  }

  refused({ headers, token }: Identity, challenge: Challenge, body: string): CaptureSchemasError {
    const sent = "authorization" in headers ? "header" : token ? "token" : "nothing";
    return accessError(
      { url: this.#url, sent, ...this.#tokens.standing() },
      challenge,
      body,
      this.#secrets.inMessage,
    );
  }

  /** Starts no further refresh, and waits for one that is under way, whose answer may hold the only token that works. */
  close(): Promise<void> {
    return this.#tokens.close();
  }

  #currentHeaders(): Promise<Headers> {
    return (this.#headers ??= this.#gatherHeaders().catch((error: unknown) => {
      this.forgetHeaders();
      throw error;
    }));
  }

  /** Gives the same object as before if nothing has changed. */
  async #gatherHeaders(): Promise<Headers> {
    const more = (await this.#more?.()) ?? {};
    this.#secrets.addHeaders(more);
    const headers = { ...this.#given, ...parseHeaders(more) };
    return this.#last && jsonEqual(this.#last.headers, headers) ? this.#last.headers : headers;
  }
}
