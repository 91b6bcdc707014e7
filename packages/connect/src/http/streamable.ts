import { setTimeout as sleep } from "node:timers/promises";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { errorCodes } from "@capture-schemas/schema-core/internal";
import { Refusal, SessionExpired } from "../mcp/refusal.ts";
import { isEventStream, readEvents, readText } from "./bodies.ts";
import { backoffMs, Channel, steadyMs, Unanswered } from "./channel.ts";
import type { Reply } from "./connection.ts";
import type { Attempt } from "./endpoint.ts";
import { standardHeaders } from "./mirrored-headers.ts";
import { type Outgoing, ownRequest, readPayload } from "./payload.ts";

/** How far an event stream has been read, and how long the server wants us to wait before we resume it. */
type Cursor = { eventId?: string | undefined; retryMs?: number };

export const postHeaders: Readonly<Record<string, string>> = {
  accept: "application/json, text/event-stream",
  "content-type": "application/json",
};
const mostResumeFailures = 6;
/** How long a request that was only accepted waits for its answer on the other stream. */
const acceptedMs = 60_000;

/** Streamable HTTP, with a session or in the stateless era. */
export class StreamableChannel extends Channel {
  /** Also tells the server that the session is over, but does not wait long for it. */
  override async close(): Promise<void> {
    this.abandon();
    if (!("mcp-session-id" in this.sessionHeaders)) return;
    const request = { method: "DELETE", headers: this.sessionHeaders };
    await this.endpoint.request(request, { signal: AbortSignal.timeout(1000), hasRenewed: true }).then(
      ({ body }) => body.resume(),
      () => {},
    );
  }

  protected async deliver(outgoing: Outgoing, attempt: Attempt): Promise<void> {
    const reply = await this.#post(outgoing, attempt).catch(async (error: unknown) => {
      throw (await this.#isForgotten(error, outgoing, attempt)) ? new SessionExpired() : error;
    });
    const session = reply.headers["mcp-session-id"];
    if (outgoing.method === "initialize" && session) this.sessionHeaders["mcp-session-id"] = String(session);
    if (outgoing.method === "notifications/initialized")
      this.listening = new Promise((resolve) => void this.#listen(resolve).catch(() => {}));

    if (outgoing.unanswered.size === 0) return void reply.body.resume();
    if (isEventStream(reply)) return this.#follow(reply, outgoing, attempt.signal);
    const text = await readText(reply, this.listener.isStrict).catch((error: unknown) => {
      throw error instanceof CaptureSchemasError ? error : new Unanswered(outgoing);
    });
    this.receive(text, outgoing);
    if (outgoing.unanswered.size === 0) return;
    const { method = "the batch" } = outgoing;
    if (reply.status !== 202)
      throw new Error(`what it sent is not a JSON-RPC answer to ${method}: ${text || "nothing"}`);
    if (await this.listening) await sleep(acceptedMs, undefined, { signal: attempt.signal, ref: false });
    throw new Error(`it accepted ${method} with HTTP 202, and gave no answer`);
  }

  #post(outgoing: Outgoing, attempt: Attempt): Promise<Reply> {
    const headers = { ...postHeaders, ...this.sessionHeaders, ...standardHeaders(outgoing) };
    return this.endpoint.request({ method: "POST", headers, body: outgoing.text }, attempt);
  }

  /** Whether the server refused a message unread, because it no longer knows the session. */
  async #isForgotten(error: unknown, outgoing: Outgoing, { signal }: Attempt): Promise<boolean> {
    if (!(error instanceof Refusal) || !("mcp-session-id" in this.sessionHeaders)) return false;
    const { status, code, reason, json = "" } = error;
    // The Rust SDK has answered so.
    if (status === 401) return /session not found/i.test(reason);
    if ((status !== 400 && status !== 404) || code === errorCodes.methodNotFound) return false;
    const isAddressed = readPayload(json).messages.some(({ id = "" }) => outgoing.unanswered.has(id));
    if (status === 404 && !isAddressed) return true;
    // Many servers say it with 400, which may also be the failure of a call that ran. A ping tells the two apart.
    return this.#post(ownRequest("ping"), { signal, hasRenewed: true }).then(
      ({ body }) => (body.resume(), false),
      (second: unknown) => second instanceof Refusal && second.status === status && second.reason === reason,
    );
  }

  /** Reads a request's stream. If that ends before the answer, it is resumed, since the request cannot be sent again. */
  async #follow(reply: Reply, outgoing: Outgoing, signal: AbortSignal): Promise<void> {
    const cursor: Cursor = {};
    await this.#read(reply, cursor, outgoing);
    for (let failures = 0; outgoing.unanswered.size > 0;) {
      if (!cursor.eventId || outgoing.revision || failures === mostResumeFailures)
        throw new Unanswered(outgoing);
      await sleep(Math.max(cursor.retryMs ?? 0, backoffMs(failures)), undefined, { signal });
      const [{ eventId }, since] = [cursor, Date.now()];
      const resumed = await this.#get(cursor, { signal }).catch((error: unknown) => {
        if (isFinal(error)) throw new Unanswered(outgoing);
      });
      if (resumed) await this.#read(resumed, cursor, outgoing);
      // A server that names a retry time may close the stream as often as it likes, to be polled.
      const isAlive =
        cursor.eventId !== eventId || cursor.retryMs !== undefined || Date.now() - since > steadyMs;
      failures = resumed && isEventStream(resumed) && isAlive ? 0 : failures + 1;
    }
  }

  /** Keeps the stream for announcements open for as long as the session lasts, if the server offers one. */
  async #listen(onOffered: (isOffered: boolean) => void): Promise<void> {
    const cursor: Cursor = {};
    const attempt: Attempt = { signal: this.closing.signal };
    for (let [failures, wasOpen] = [0, false]; ; failures++) {
      const reply = await this.#get(cursor, attempt).catch((error: unknown) => ({ error }));
      const isOpen = "body" in reply && isEventStream(reply);
      onOffered(isOpen);
      attempt.signal.throwIfAborted();
      if (isOpen) {
        if (failures > 0) this.listener.onStream("mended");
        const since = Date.now();
        await this.#read(reply, cursor).catch(this.listener.onFault);
        attempt.signal.throwIfAborted();
        this.listener.onStream("broken");
        [wasOpen, attempt.hasRenewed] = [true, false];
        if (Date.now() - since > steadyMs) failures = 0;
      } else if ("body" in reply) {
        return void reply.body.destroy();
      } else if (isFinal(reply.error)) {
        if (!wasOpen || reply.error.status === 405) return;
        // The server may have forgotten only the event, and not the session.
        if (cursor.eventId) cursor.eventId = undefined;
        else this.listener.onStream("lost");
      }
      await sleep(Math.max(cursor.retryMs ?? 0, backoffMs(failures)), undefined, { signal: attempt.signal });
    }
  }

  #get({ eventId }: Cursor, attempt: Attempt): Promise<Reply> {
    const headers = {
      accept: "text/event-stream",
      ...this.sessionHeaders,
      ...(eventId && { "last-event-id": eventId }),
    };
    return this.endpoint.request({ method: "GET", headers }, attempt);
  }

  async #read(reply: Reply, cursor: Cursor, source?: Outgoing): Promise<void> {
    let linger: NodeJS.Timeout | undefined;
    await readEvents(reply, this.listener, {
      onRetry: (milliseconds) => (cursor.retryMs = Math.min(milliseconds, 2 ** 30)),
      onEvent: ({ id, event = "message", data }) => {
        cursor.eventId = id ?? cursor.eventId;
        // Some servers of the older transport open their stream for a POST too.
        if (event === "endpoint" && source) throw new Refusal("it speaks only the older SSE transport", 405);
        if (event === "message" && data !== "") this.receive(data, source);
        // A server should end a request's stream after the answer, but not every one does.
        if (source?.unanswered.size === 0) linger ??= setTimeout(() => reply.body.destroy(), 1000).unref();
      },
    }).finally(() => clearTimeout(linger));
  }
}

/** Whether a stream was refused in a way that time, or a new sign-in, will not mend. */
function isFinal(error: unknown): error is Refusal {
  const status = error instanceof Refusal ? Number(error.status) : 500;
  return status === 501 || (status < 500 && ![401, 403, 408, 409, 429].includes(status));
}
