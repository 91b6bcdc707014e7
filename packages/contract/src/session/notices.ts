import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import type { Asked, Exchange } from "./exchange.ts";
import { idKey, metaOf, metaPrefix, type Request } from "./messages.ts";

/** What a server can announce a change of. Templates count as resources. */
export const topics = ["tools", "prompts", "resources"] as const;
export type Topic = (typeof topics)[number];

export const listenMethod = "subscriptions/listen";

/** The topic of a `list_changed` notification. */
export function topicOf(method: string): Topic | undefined {
  return topics.find((topic) => method === `notifications/${topic}/list_changed`);
}

/** Tells the client that a list changed, in the way of its revision, and keeps the session's own subscription. */
export class Notices<Context> {
  readonly #exchange: Exchange<Context>;
  /** The capabilities that the client got from `initialize`. */
  #capabilities: unknown;
  /** The client's subscriptions, by `idKey`: what each was promised, and whether the server promised any of it. */
  readonly #subscriptions = new Map<
    unknown,
    { readonly promised: JsonObject; readonly isOursAlone: boolean }
  >();
  #own: { readonly id: string; hasBegun: boolean } | undefined;

  constructor(exchange: Exchange<Context>) {
    this.#exchange = exchange;
  }

  noteOpening({ result }: JsonObject): void {
    this.#capabilities = ownValue(result, "capabilities");
  }

  announce(topic: Topic): void {
    const { outputs, open } = this.#exchange;
    const notice = { jsonrpc: "2.0", method: `notifications/${topic}/list_changed` };
    if (ownValue(ownValue(this.#capabilities, topic), "listChanged") === true)
      outputs.push({ to: "client", payload: notice });
    for (const [key, { promised }] of this.#subscriptions) {
      const id = open.get(key)?.request.id;
      if (id === undefined) this.#subscriptions.delete(key);
      else if (promised[`${topic}ListChanged`] === true)
        outputs.push({
          to: "client",
          payload: { ...notice, params: { _meta: { [`${metaPrefix}subscriptionId`]: id } } },
        });
    }
  }

  /** The server's acknowledgement of a subscription. With `isWidened`, it promises each list that the client asked for. */
  acknowledged(message: Request, isWidened: boolean): Request {
    const key = idKey(metaOf(message, "subscriptionId"));
    const asked = ownValue(this.#exchange.open.get(key)?.request.params, "notifications");
    const granted = ownValue(message.params, "notifications");
    if (!isJsonObject(message.params) || !isJsonObject(granted)) return message;
    const added = topics
      .map((topic) => `${topic}ListChanged`)
      .filter((flag) => isWidened && ownValue(asked, flag) === true && granted[flag] !== true);
    const promised = { ...granted, ...Object.fromEntries(added.map((flag) => [flag, true])) };
    this.#subscriptions.set(key, {
      promised,
      isOursAlone: added.length > 0 && Object.keys(granted).length === 0,
    });
    return added.length > 0
      ? { ...message, params: { ...message.params, notifications: promised } }
      : message;
  }

  /** A server ends a subscription for which it has nothing. The client's must stay open for our own notices. */
  outlivesServer(id: unknown): boolean {
    return this.#subscriptions.get(idKey(id))?.isOursAlone === true;
  }

  /** From revision 2026-07-28 on, only subscribers hear of a change, and the client may not be one. */
  subscribe(cause: Asked<Context>): void {
    if (this.#own || metaOf(cause.request, "protocolVersion") === undefined) return;
    const id = this.#exchange.ask(listenMethod, { notifications: { toolsListChanged: true } }, cause);
    this.#own = { id, hasBegun: false };
  }

  /** Takes a notification that belongs to the session's subscription. */
  noteOwn({ params }: Request): void {
    if (this.#own && ownValue(ownValue(params, "notifications"), "toolsListChanged") === true)
      this.#own.hasBegun = true;
  }

  /** Whether the request with this id was the session's subscription. Only one that had begun is opened again. */
  end(id: unknown): boolean {
    if (id !== this.#own?.id) return false;
    if (this.#own?.hasBegun) this.#own = undefined;
    return true;
  }
}
