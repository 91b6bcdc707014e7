import { ownValue } from "@capture-schemas/schema-core/internal";
import { atMost } from "../at-most.ts";
import type { Channel, ChannelKind, ChannelListener } from "../http/channel.ts";
import type { Attempt, Endpoint } from "../http/endpoint.ts";
import {
  type Outgoing,
  ownRequest,
  type Payload,
  readOutgoing,
  readPayload,
  resultOf,
} from "../http/payload.ts";
import { SseChannel } from "../http/sse.ts";
import { StreamableChannel } from "../http/streamable.ts";
import { mayBeOlderSse, mostTelling, Refusal, SessionExpired } from "../mcp/refusal.ts";

const initialized = '{"jsonrpc":"2.0","method":"notifications/initialized"}';

/** The client's one session, which lives on through as many of the server's sessions as it takes. */
export class Sessions {
  readonly #endpoint: Endpoint;
  readonly #listener: ChannelListener;
  /** Carries what belongs to no session. */
  readonly #stateless: Channel;
  #current: { readonly channel: Channel; readonly greeting: unknown; isLost: boolean } | undefined;
  /** Messages wait for this, so that none overtakes the handshake. */
  #handshake: Promise<unknown> = Promise.resolve();
  #reopening: Promise<void> | undefined;
  /** The client's requests that a new session must hear again: its log level and its subscriptions. */
  readonly #settings = new Map<unknown, Outgoing>();
  /** Where each of the server's open requests came from, by id. */
  readonly #askers = new Map<string, Channel>();
  readonly #channels = new Set<Channel>();

  constructor(endpoint: Endpoint, listener: ChannelListener) {
    this.#endpoint = endpoint;
    this.#listener = listener;
    this.#stateless = this.#channel(StreamableChannel);
  }

  get isOpen(): boolean {
    return this.#current !== undefined;
  }

  /** Sends once, in a new session if the last is known to be lost. */
  async send(outgoing: Outgoing, attempt: Attempt): Promise<Payload | undefined> {
    const { method, revision, messages } = outgoing;
    if (revision !== undefined) return this.#stateless.send(outgoing, attempt);
    if (messages.length > 0 && messages.every((message) => message.method === undefined)) {
      // An answer goes only to the session that asked, which may still be in its handshake.
      await this.#askers.get(messages[0]?.id ?? "")?.send(outgoing, attempt);
      for (const { id = "" } of messages) this.#askers.delete(id);
      return undefined;
    }
    const sent = this.#handshake.then(() =>
      method === "initialize" ? this.#open(outgoing, attempt) : this.#sendInSession(outgoing, attempt),
    );
    if (method === "initialize") this.#handshake = sent.catch(() => {});
    // A server that never confirms this notification must not hold up all else.
    if (method === "notifications/initialized")
      this.#handshake = this.#handshake.then(() => atMost(5000, sent)).catch(() => {});
    return sent;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#channels].map((channel) => channel.close()));
  }

  async #sendInSession(outgoing: Outgoing, attempt: Attempt): Promise<Payload | undefined> {
    if (this.#current?.isLost)
      await (this.#reopening ??= this.#reopen().finally(() => (this.#reopening = undefined)));
    const session = this.#current;
    try {
      const answer = await (session?.channel ?? this.#stateless).send(outgoing, attempt);
      if (answer && resultOf(answer)) this.#noteSetting(outgoing);
      return answer;
    } catch (error) {
      if (session && error instanceof SessionExpired) session.isLost = true;
      throw error;
    }
  }

  #noteSetting(request: Outgoing): void {
    const { method, params } = request;
    if (method === "logging/setLevel") this.#settings.set(undefined, request);
    if (method === "resources/subscribe") this.#settings.set(ownValue(params, "uri"), request);
    if (method === "resources/unsubscribe") this.#settings.delete(ownValue(params, "uri"));
  }

  async #open(greeting: Outgoing, attempt: Attempt): Promise<Payload | undefined> {
    const { channel, answer } = await this.#greet(greeting, attempt);
    const isAccepted = answer !== undefined && resultOf(answer) !== undefined;
    const unused = isAccepted ? this.#current?.channel : channel;
    if (unused && this.#channels.delete(unused)) void unused.close();
    if (isAccepted) this.#current = { channel, greeting: greeting.params, isLost: false };
    return answer;
  }

  /** Does the client's handshake again, unseen by the client. */
  async #reopen(): Promise<void> {
    const lost = this.#current;
    const attempt = (): Attempt => ({ signal: AbortSignal.timeout(30_000), retryUntil: Date.now() + 10_000 });
    // The client must not answer the old session's questions, since the new one will use the same ids.
    for (const id of this.#askers.keys()) {
      const text = `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":${id}}}`;
      this.#listener.onMessage(readPayload(text), undefined);
    }
    this.#askers.clear();
    this.#endpoint.credentials.forgetHeaders();
    const { channel, answer } = await this.#greet(ownRequest("initialize", lost?.greeting), attempt());
    try {
      if (!answer || !resultOf(answer)) throw new Refusal(answer?.messages[0]?.fields.error);
      await channel.send(readOutgoing(initialized), attempt());
      for (const { method = "", params } of this.#settings.values())
        await channel.send(ownRequest(method, params), attempt()).catch(() => {});
    } catch (error) {
      this.#drop(channel);
      throw error;
    }
    if (lost) this.#drop(lost.channel);
    this.#current = { channel, greeting: lost?.greeting, isLost: false };
    this.#listener.onStream("mended");
  }

  /** Tries Streamable HTTP, and the older transport if the refusal suggests it. */
  async #greet(
    greeting: Outgoing,
    attempt: Attempt,
  ): Promise<{ channel: Channel; answer: Payload | undefined }> {
    const failures: unknown[] = [];
    for (const Kind of [StreamableChannel, SseChannel]) {
      const channel = this.#channel(Kind);
      try {
        return { channel, answer: await channel.send(greeting, attempt) };
      } catch (error) {
        this.#drop(channel);
        failures.push(error);
        if (!(error instanceof Refusal && mayBeOlderSse(error))) break;
      }
    }
    throw mostTelling(failures);
  }

  #channel(Kind: ChannelKind): Channel {
    const channel: Channel = new Kind(this.#endpoint, {
      ...this.#listener,
      onMessage: (payload, source) => {
        for (const { method, id } of payload.messages) if (method && id) this.#askers.set(id, channel);
        this.#listener.onMessage(payload, source);
      },
    });
    this.#channels.add(channel);
    return channel;
  }

  #drop(channel: Channel): void {
    channel.abandon();
    this.#channels.delete(channel);
  }
}
