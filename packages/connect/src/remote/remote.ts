import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, ownValue } from "@capture-schemas/schema-core/internal";
import { backoffMs, steadyMs } from "../http/channel.ts";
import { type Attempt, Endpoint } from "../http/endpoint.ts";
import {
  exactJson,
  isOwnId,
  type Outgoing,
  ownRequest,
  type Payload,
  readOutgoing,
} from "../http/payload.ts";
import { type Secrets, urlSecrets } from "../masking.ts";
import { errorCodes, Refusal } from "../mcp/refusal.ts";
import type { RemoteServer } from "../servers.ts";
import {
  describeFailure,
  mayHaveRestarted,
  isHarmless,
  mostTries,
  Outdated,
  serversError,
  type Setback,
  setbackOf,
} from "./failures.ts";
import { Resets } from "./resets.ts";
import { Sessions } from "./sessions.ts";
import { ToolHeaders } from "./tool-headers.ts";

export type RemoteListener = {
  /** A message or batch as one line of JSON text, with no line ending. Each request gets one answer, unless it is cancelled. */
  readonly onMessage: (text: string) => void;
  /**
   * The server may have changed unseen, as with a new session or token. `returned` are calls that have not run. Each is
   * yours again: check it against the server's present lists, and then send it under the same id or answer it.
   */
  readonly onReset: (returned: readonly string[]) => void;
  readonly onWarning?: ((message: string) => void) | undefined;
};

export type Remote = {
  /** Sends a message or batch as it is written. */
  readonly send: (text: string) => void;
  /** Hides the secrets of this link in a text: those of the URL and the headers, and every token so far. */
  readonly mask: (text: string) => string;
  /** Ends the session, and waits for a token that is being renewed. Open requests get no answer. */
  readonly close: () => Promise<void>;
};

/** Carries lines of JSON text to a server on Streamable HTTP or SSE and back, through restarts and new tokens. */
export function openRemote(server: RemoteServer, listener: RemoteListener): Remote {
  const secrets = urlSecrets(server);
  const link = new RemoteLink(server, secrets, listener);
  return { send: (text) => link.send(text.trim()), mask: secrets.inTool, close: () => link.close() };
}

/** What has been tried for a request. It outlasts the request's return to the listener. */
type Tries = { [setback in Setback]?: number } & { hasRenewed?: boolean | undefined };

const busyMs = 10_000;

class RemoteLink {
  readonly #listener: RemoteListener;
  readonly #secrets: Secrets;
  readonly #endpoint: Endpoint;
  readonly #sessions: Sessions;
  readonly #resets: Resets<Tries>;
  readonly #toolHeaders = new ToolHeaders((request) => this.#carry(request));
  readonly #underWay = new Map<Outgoing, AbortController>();
  readonly #notifications = new Set<Promise<unknown>>();
  readonly #acknowledged = new WeakSet<Outgoing>();
  /** The stateless revision that the client last named. Its notifications name none. */
  #revision: string | undefined;
  /** A server that has never answered is not waited for, since its address may be wrong. */
  #hasAnswered = false;
  #isClosed = false;
  #lastWarning = "";

  constructor(server: RemoteServer, secrets: Secrets, listener: RemoteListener) {
    this.#listener = listener;
    this.#secrets = secrets;
    this.#resets = new Resets((returned) => this.#isClosed || listener.onReset(returned));
    this.#endpoint = new Endpoint(server, this.#secrets);
    this.#endpoint.credentials.onChange = () => this.#resets.announce();
    this.#sessions = new Sessions(this.#endpoint, {
      onMessage: (payload, source) => this.#receive(payload, source),
      onFault: (error) => this.#warn(messageOf(error)),
      onStream: (state) => {
        if (state === "mended") return this.#resets.announce();
        this.#resets.suspect();
        // The ping opens a new session if one is needed, so that announcements go on while the client is idle.
        if (state === "lost" && this.#sessions.isOpen)
          setTimeout(() => void this.#carry(ownRequest("ping")), 1000).unref();
      },
    });
  }

  send(text: string): void {
    if (text === "") return;
    const outgoing = readOutgoing(text);
    const isStateless = !this.#sessions.isOpen && this.#revision !== undefined;
    this.#revision = outgoing.method === "initialize" ? undefined : (outgoing.revision ?? this.#revision);
    if (outgoing.method === "notifications/cancelled") {
      this.#cancel(exactJson(ownValue(outgoing.params, "requestId"), text, ["params", "requestId"]) ?? "");
      // In the stateless era, closing the request's stream has said it.
      if (isStateless) return;
    }
    if (outgoing.unanswered.size > 0) return void this.#carry(outgoing);
    const sent = this.#carry(isStateless ? { ...outgoing, revision: this.#revision } : outgoing);
    this.#notifications.add(sent);
    void sent.finally(() => this.#notifications.delete(sent));
  }

  async close(): Promise<void> {
    await Promise.race([Promise.all(this.#notifications), sleep(500, undefined, { ref: false })]);
    this.#isClosed = true;
    for (const controller of this.#underWay.values()) controller.abort();
    await Promise.all([this.#endpoint.credentials.close(), this.#sessions.close()]);
  }

  #cancel(id: string): void {
    this.#resets.cancel(id);
    for (const [{ unanswered }, controller] of this.#underWay)
      if (unanswered.delete(id) && unanswered.size === 0) controller.abort();
  }

  /** Sees a payload through to its answer, its return or an error. It never rejects. */
  async #carry(outgoing: Outgoing): Promise<Payload | undefined> {
    if (this.#isClosed) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const isCall = !isHarmless(outgoing);
    const tries = this.#resets.takeBack(outgoing) ?? {};
    const checkedAt = this.#resets.lastTold;
    let mayAct = false;
    const guard = (): void => {
      if (isCall && this.#resets.hasChangedSince(checkedAt)) throw new Outdated();
      mayAct = isCall;
    };
    this.#underWay.set(outgoing, controller);
    try {
      for (;;) {
        const since = Date.now();
        const attempt: Attempt = {
          signal,
          guard,
          hasRenewed: tries.hasRenewed,
          retryUntil: isCall ? 0 : since + busyMs,
        };
        mayAct = false;
        try {
          if (outgoing.revision && outgoing.method === "tools/call")
            attempt.headers = await this.#toolHeaders.of(outgoing);
          return await this.#sessions.send(outgoing, attempt);
        } catch (error) {
          tries.hasRenewed = attempt.hasRenewed;
          if (Date.now() - since > steadyMs && this.#acknowledged.has(outgoing))
            [tries.down, tries.hasRenewed] = [0, false];
          signal.throwIfAborted();
          await this.#recover(error, outgoing, mayAct, tries, signal);
          if (error instanceof Outdated) break;
        }
      }
      this.#resets.giveBack(outgoing, tries);
    } catch (error) {
      if (!signal.aborted) this.#fail(outgoing, error, mayAct);
    } finally {
      this.#underWay.delete(outgoing);
    }
    return undefined;
  }

  /** Prepares another try, or throws the error if there is to be none. */
  async #recover(
    error: unknown,
    outgoing: Outgoing,
    mayAct: boolean,
    tries: Tries,
    signal: AbortSignal,
  ): Promise<void> {
    // A subscription that was open is opened again for as long as it takes, unless the server itself says no.
    const isKept =
      this.#acknowledged.has(outgoing) &&
      !(error instanceof Refusal && [400, 404, undefined].includes(error.status));
    const setback = isKept ? "down" : setbackOf(error, mayAct);
    if (this.#hasAnswered && (isKept || mayHaveRestarted(error) || setback === "headers"))
      this.#resets.suspect();
    if (setback === undefined || (setback === "down" && !this.#hasAnswered)) throw error;
    const count = tries[setback] ?? 0;
    tries[setback] = count + 1;
    if (count >= mostTries[setback] && !isKept) throw error;
    if (setback === "headers") this.#toolHeaders.forget();
    if (setback === "down") await sleep(backoffMs(count), undefined, { signal });
  }

  #receive(payload: Payload, source: Outgoing | undefined): void {
    this.#hasAnswered = true;
    const { method, id } = payload.messages[0] ?? {};
    if (source?.revision && source.method === "tools/list") this.#toolHeaders.learn(payload);
    if (method === "notifications/tools/list_changed") this.#toolHeaders.forget();
    if (source && method === "notifications/subscriptions/acknowledged") {
      if (this.#acknowledged.has(source)) return this.#resets.announce();
      this.#acknowledged.add(source);
    }
    // The server has ended a subscription, as it does when it shuts down.
    if (source && method === undefined && this.#acknowledged.has(source)) this.#resets.suspect();
    if (method !== undefined || !isOwnId(id)) this.#deliver(payload.text);
  }

  #fail({ unanswered, method, text }: Outgoing, error: unknown, mayAct: boolean): void {
    const message = describeFailure(error, mayAct, this.#endpoint.url, this.#secrets);
    const theirs = serversError(error, this.#secrets);
    // A client tries server/discover first, and expects an older server to refuse it.
    if (unanswered.size === 0 || (theirs === undefined && method !== "server/discover")) this.#warn(message);
    const json = theirs ?? JSON.stringify({ code: errorCodes.serverError, message });
    const answers = [...unanswered]
      .filter((id) => !isOwnId(id))
      .map((id) => `{"jsonrpc":"2.0","id":${id},"error":${json}}`);
    if (answers.length > 0) this.#deliver(text.startsWith("[") ? `[${answers.join(",")}]` : answers.join(""));
  }

  /** In JSON that parses, a line break can only be space between tokens. */
  #deliver(json: string): void {
    if (!this.#isClosed) this.#listener.onMessage(json.replace(/[\r\n]/g, ""));
  }

  #warn(message: string): void {
    if (message !== this.#lastWarning) this.#listener.onWarning?.((this.#lastWarning = message));
  }
}
