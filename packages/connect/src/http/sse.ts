import { Refusal, SessionExpired } from "../mcp/refusal.ts";
import { isEventStream, readEvents } from "./bodies.ts";
import { Channel } from "./channel.ts";
import type { Attempt } from "./endpoint.ts";
import type { Outgoing } from "./payload.ts";

/** A stream that names no address for messages within this time is not this transport's. */
const endpointMs = 10_000;

/** The older HTTP+SSE transport. One stream is the session, and brings every answer. */
export class SseChannel extends Channel {
  #target: Promise<URL> | undefined;
  #hasEnded = false;
  readonly #sent = new WeakSet<Outgoing>();

  protected async deliver(outgoing: Outgoing, attempt: Attempt): Promise<void> {
    const target = await (this.#target ??= this.#open(attempt));
    const guard = (): void => {
      if (this.#hasEnded) throw new SessionExpired();
      attempt.guard?.();
      this.#sent.add(outgoing);
    };
    const headers = { "content-type": "application/json", ...this.sessionHeaders };
    const request = { method: "POST", headers, body: outgoing.text, url: target, guard };
    const reply = await this.endpoint.request(request, attempt).catch((error: unknown) => {
      throw error instanceof Refusal && error.status === 404 && outgoing.method !== "initialize"
        ? new SessionExpired()
        : error;
    });
    reply.body.resume();
  }

  async #open({ retryUntil }: Attempt): Promise<URL> {
    const { endpoint, closing, listener } = this;
    const request = { method: "GET", headers: { accept: "text/event-stream" } };
    const reply = await endpoint.request(request, { signal: closing.signal, retryUntil });
    // This says no more than "wrong transport", so that the refusal of the first one is what the user sees.
    const notOffered = new Refusal("it offers no event stream with an address for messages", 405);
    const timer = setTimeout(() => reply.body.destroy(), isEventStream(reply) ? endpointMs : 0);
    return new Promise((resolve, reject) => {
      const onEndpoint = (address: string): void => {
        const target = URL.canParse(address, endpoint.url.href) ? new URL(address, endpoint.url) : undefined;
        // A server behind a TLS proxy often writes its own address as http.
        if (target?.host !== endpoint.url.host)
          return reject(new Error("its address for messages is on another host"));
        target.protocol = endpoint.url.protocol;
        clearTimeout(timer);
        this.listening = Promise.resolve(true);
        resolve(target);
      };
      const end = (error?: unknown): void => {
        clearTimeout(timer);
        this.#hasEnded = true;
        reject(error ?? notOffered);
        this.failWaiting((outgoing) => this.#sent.has(outgoing), error);
        if (!closing.signal.aborted) listener.onStream("lost");
      };
      readEvents(reply, listener, {
        onEvent: ({ event = "message", data }) =>
          event === "endpoint" ? onEndpoint(data) : event === "message" && this.receive(data),
      }).then(() => end(), end);
    });
  }
}
