import { ownValue } from "@capture-schemas/schema-core/internal";
import { Refusal } from "../mcp/refusal.ts";
import type { Reading } from "./bodies.ts";
import type { Attempt, Endpoint } from "./endpoint.ts";
import { type Message, type Outgoing, type Payload, readPayload, resultOf } from "./payload.ts";

export type ChannelListener = Reading & {
  /** `source` is the request that it answers, or on whose stream it came. */
  readonly onMessage: (payload: Payload, source: Outgoing | undefined) => void;
  /** The stream for announcements has ended, has opened again, or is refused as if the session were gone. */
  readonly onStream: (state: "broken" | "mended" | "lost") => void;
  /** Something on that stream could not be read. */
  readonly onFault: (error: unknown) => void;
};

/** The request went out, and its connection closed with no answer. */
export class Unanswered extends Error {
  constructor({ method = "the batch" }: Outgoing) {
    super(`the connection closed before ${method} was answered`);
  }
}

type Wait = {
  readonly outgoing: Outgoing;
  readonly resolve: (answer: Payload) => void;
  readonly reject: (error: unknown) => void;
};

/** One MCP session over HTTP, which matches answers to requests. It repeats nothing that the server may have acted on. */
export abstract class Channel {
  /** Whether the server offers a stream for announcements, once it has said so. */
  listening: Promise<boolean> = Promise.resolve(false);
  protected readonly endpoint: Endpoint;
  protected readonly listener: ChannelListener;
  protected readonly closing: AbortController = new AbortController();
  /** What every request of the session carries, once the handshake has settled it. */
  protected readonly sessionHeaders: Record<string, string> = {};
  readonly #waits = new Map<string, Wait>();

  constructor(endpoint: Endpoint, listener: ChannelListener) {
    this.endpoint = endpoint;
    this.listener = listener;
  }

  /** Settles once its requests are answered, with the last answer. The listener has heard each answer by then. */
  async send(outgoing: Outgoing, attempt: Attempt): Promise<Payload | undefined> {
    const ids = [...outgoing.unanswered];
    if (ids.length === 0) return this.deliver(outgoing, attempt).then(() => undefined);
    let abort = (): void => {};
    try {
      return await new Promise<Payload>((resolve, reject) => {
        for (const id of ids) this.#waits.set(id, { outgoing, resolve, reject });
        attempt.signal.addEventListener("abort", (abort = () => reject(attempt.signal.reason)));
        this.deliver(outgoing, attempt).catch(reject);
      });
    } finally {
      attempt.signal.removeEventListener("abort", abort);
      for (const id of ids) if (this.#waits.get(id)?.outgoing === outgoing) this.#waits.delete(id);
    }
  }

  /** Stops listening for announcements. Requests that are under way may still get their answers. */
  abandon(): void {
    this.closing.abort();
  }

  /** Ends the session. */
  async close(): Promise<void> {
    this.abandon();
  }

  /** Puts a payload on the wire, and rejects if it can get no answer. */
  protected abstract deliver(outgoing: Outgoing, attempt: Attempt): Promise<void>;

  /** Takes what the server sent, on the stream of `source` or on no request's. What is not JSON-RPC is passed over. */
  protected receive(text: string, source?: Outgoing): void {
    const payload = readPayload(text);
    const messages = payload.messages.filter(({ fields }) => fields.jsonrpc === "2.0");
    const answered = messages.flatMap((message) => this.#waitAnsweredBy(message, text, source) ?? []);
    if (answered.length === 0 && !messages.some(({ method }) => method !== undefined)) return;
    const asked = answered[0]?.outgoing;
    const revision = asked?.method === "initialize" && ownValue(resultOf(payload), "protocolVersion");
    if (typeof revision === "string" && /^[\w.-]+$/.test(revision))
      this.sessionHeaders["mcp-protocol-version"] = revision;
    this.listener.onMessage(payload, asked ?? source);
    for (const { outgoing, resolve } of answered) if (outgoing.unanswered.size === 0) resolve(payload);
  }

  protected failWaiting(isAffected: (outgoing: Outgoing) => boolean, error?: unknown): void {
    for (const { outgoing, reject } of this.#waits.values())
      if (isAffected(outgoing)) reject(error ?? new Unanswered(outgoing));
  }

  #waitAnsweredBy(
    { fields, method, id }: Message,
    text: string,
    source: Outgoing | undefined,
  ): Wait | undefined {
    if (method !== undefined || (fields.result === undefined && !fields.error)) return undefined;
    if (id === undefined) {
      if (fields.error)
        this.failWaiting((outgoing) => outgoing === source, new Refusal(fields.error, undefined, text));
      return undefined;
    }
    // Some servers give a number back as text.
    const asked = this.#waits.has(id) ? id : id.replace(/^"(-?\d+)"$/, "$1");
    const wait = this.#waits.get(asked);
    return wait?.outgoing.unanswered.delete(asked) ? wait : undefined;
  }
}

export type ChannelKind = new (endpoint: Endpoint, listener: ChannelListener) => Channel;

/** How long to wait after so many failures in a row. */
export function backoffMs(failures: number): number {
  return Math.min(100 * 2 ** failures, 30_000);
}

/** A stream that stayed open this long was no failure, even if it then ended with nothing said. */
export const steadyMs = 5000;
