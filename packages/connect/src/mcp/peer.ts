import { errorCodes, type JsonObject } from "@capture-schemas/schema-core/internal";
import type { JSONRPCMessage, JSONRPCRequest, Transport } from "@modelcontextprotocol/client";
import { Refusal } from "./refusal.ts";

type Call = {
  readonly method: string;
  readonly resolve: (result: JsonObject) => void;
  readonly reject: (error: unknown) => void;
};

const mostQueuedReplies = 1000;

/**
 * Our end of a JSON-RPC conversation. It stands in for the SDK's client, which strips the fields that it does not
 * know and refuses a whole answer over one odd entry.
 */
export class Peer {
  /** How often the server has announced a change, or sent a request whose answer may lead to one, such as for our roots. */
  signsOfChange = 0;
  /** Sent with every request, in the stateless era. */
  meta: JsonObject | undefined;
  readonly #calls = new Map<string, Call>();
  readonly #answers: ReadonlyMap<string, JsonObject>;
  readonly #ended = new AbortController();
  readonly #whenEnded = new Promise<never>((_resolve, reject) => {
    this.#ended.signal.addEventListener("abort", () => reject(this.#ended.signal.reason));
  });
  #transport: Transport | undefined;
  #nextId = 0;
  #replies: Promise<unknown> = Promise.resolve();
  #queuedReplies = 0;
  #onSignOfChange: (() => void) | undefined;
  #onSubscribed: (() => void) | undefined;

  /** `answers` has the result for each method that the server may ask. Any other is refused. */
  constructor(answers: Readonly<Record<string, JsonObject>>) {
    this.#answers = new Map(Object.entries({ ping: {}, ...answers }));
    this.#whenEnded.catch(() => {});
  }

  /** The methods that are not answered yet. */
  get awaited(): string[] {
    return [...this.#calls.values()].map(({ method }) => method);
  }

  /** Fails every request that is waiting, and every later one. */
  readonly end = (reason: unknown): void => this.#ended.abort(reason);

  connect(transport: Transport): Promise<void> {
    this.#transport = transport;
    transport.onmessage = (message) => this.#receive(message);
    return this.#unlessEnded(transport.start());
  }

  request(method: string, params: JsonObject = {}): Promise<JsonObject> {
    const id = this.#nextId++;
    const answer = new Promise<JsonObject>((resolve, reject) => {
      this.#calls.set(String(id), { method, resolve, reject });
      const message = { id, method, params: { ...params, ...(this.meta && { _meta: this.meta }) } };
      this.#send(message).catch(reject);
    });
    return this.#unlessEnded(answer).finally(() => this.#calls.delete(String(id)));
  }

  notify(method: string): Promise<void> {
    return this.#unlessEnded(this.#send({ method }));
  }

  /** Asks to hear of changes, as the stateless era requires, and says whether the server agreed within a second. */
  subscribe(notifications: JsonObject): Promise<boolean> {
    return new Promise((resolve) => {
      this.#onSubscribed = () => resolve(true);
      const refuse = (): void => resolve(false);
      this.request("subscriptions/listen", { notifications }).then(refuse, refuse);
      setTimeout(refuse, 1000).unref();
    });
  }

  /** Waits until the server sends a request or says that a list changed, for at most the given time. */
  async nextSignOfChange(milliseconds: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const heard = new Promise<void>((resolve) => {
      this.#onSignOfChange = resolve;
      timer = setTimeout(resolve, milliseconds);
    });
    await this.#unlessEnded(heard).finally(() => clearTimeout(timer));
  }

  #unlessEnded<T>(work: Promise<T>): Promise<T> {
    return Promise.race([work, this.#whenEnded]);
  }

  async #send(message: JsonObject): Promise<void> {
    this.#ended.signal.throwIfAborted();
    await this.#transport?.send({ jsonrpc: "2.0", ...message } as JSONRPCMessage);
  }

  #receive(message: JSONRPCMessage): void {
    if (!("method" in message)) {
      const call = this.#calls.get(String(message.id));
      return "result" in message ? call?.resolve(message.result) : call?.reject(new Refusal(message.error));
    }
    if (message.method === "notifications/subscriptions/acknowledged") this.#onSubscribed?.();
    const isRequest = "id" in message;
    if (isRequest) this.#reply(message);
    if (isRequest ? message.method === "ping" : !message.method.endsWith("/list_changed")) return;
    this.signsOfChange++;
    this.#onSignOfChange?.();
  }

  /** Replies go one at a time. Requests past the limit get none, so that a flood of them costs neither memory nor time. */
  #reply({ id, method }: JSONRPCRequest): void {
    if (this.#queuedReplies >= mostQueuedReplies || this.#ended.signal.aborted) return;
    const result = this.#answers.get(method);
    const error = { code: errorCodes.methodNotFound, message: "Method not found" };
    this.#queuedReplies++;
    this.#replies = this.#replies
      .then(() => this.#send(result ? { id, result } : { id, error }))
      .catch(() => {})
      .finally(() => this.#queuedReplies--);
  }
}
