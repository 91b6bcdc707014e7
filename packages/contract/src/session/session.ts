import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";
import { isUnambiguous } from "./ambiguity.ts";
import { Chain } from "./chain.ts";
import { Exchange, type Output, type Side } from "./exchange.ts";
import { Lists } from "./lists.ts";
import { isRequest, metaOf, metaPrefix, repacked, type Request } from "./messages.ts";
import { listenMethod, Notices, topicOf, topics } from "./notices.ts";
import { Requests } from "./requests.ts";
import type { Stage } from "./stage.ts";

export type Input<Context> =
  /** A message or a batch. For a line that is not JSON, the payload is undefined. */
  | { readonly from: Side; readonly payload: unknown; readonly context: Context }
  /** Asks what the server would get of a request, for a check that comes before it is delivered. */
  | { readonly foresee: unknown; readonly context: Context }
  /** The server may be another now. The requests with these ids did not run, and are to be judged again. */
  | { readonly reset: readonly unknown[] }
  /** The request with this id could not be sent, and the client knows. */
  | { readonly unsent: unknown }
  | { readonly woken: string }
  /** The client's name as the edge knows it. What the client says in the protocol counts first. */
  | { readonly client: string }
  /** A stage decides differently from now on, or the time in `deadline` has come. */
  | "renewed"
  | "deadline";

/**
 * Stands between an MCP client and its server, and filters their messages through stages. It does no I/O and reads no
 * clock: each input gives the outputs that follow from it. A payload that needs no change is passed on as the same object.
 */
export class Session<Context> {
  readonly #exchange: Exchange<Context>;
  readonly #chain: Chain;
  readonly #lists: Lists<Context>;
  readonly #notices: Notices<Context>;
  readonly #requests: Requests<Context>;

  /** The ids of the session's own requests start with `idPrefix`. */
  constructor(stages: readonly Stage[], idPrefix: string) {
    this.#exchange = new Exchange(idPrefix);
    this.#chain = new Chain(stages, (warning) => this.#exchange.outputs.push({ warning }));
    this.#notices = new Notices(this.#exchange);
    this.#lists = new Lists(this.#chain, this.#exchange, this.#notices);
    this.#requests = new Requests(this.#chain, this.#exchange, this.#lists);
  }

  /** Whether a stage refuses on failure. An edge must then write each message anew, so that it has one reading. */
  get isStrict(): boolean {
    return this.#chain.isStrict;
  }

  /** When the input `deadline` is due. It is Infinity unless the session waits for something of its own. */
  get deadline(): number {
    return this.#exchange.deadline;
  }

  /** The methods of the client's requests that await an answer. A subscription awaits none. */
  get unanswered(): string[] {
    return Array.from(this.#exchange.open.values(), ({ request }) => request.method).filter(
      (method) => method !== listenMethod,
    );
  }

  /** `now` is in milliseconds, on any clock that does not go back. */
  step(input: Input<Context>, now: number): readonly Output<Context>[] {
    const outputs = (this.#exchange.outputs = []);
    this.#exchange.now = now;
    if (input === "deadline") this.#exchange.expire();
    else if (input === "renewed") this.#renew();
    else if ("from" in input) {
      if (input.from === "client") this.#requests.take(input.payload, input.context);
      else this.#fromServer(input.payload, input.context);
    } else if ("woken" in input) this.#exchange.resume(input.woken, {});
    else if ("unsent" in input) this.#exchange.close(input.unsent);
    else if ("client" in input) this.#lists.client ??= input.client;
    else if ("reset" in input) this.#reset(input.reset);
    else this.#requests.foresee(input.foresee, input.context);
    return outputs;
  }

  #renew(): void {
    this.#lists.forget(true);
    for (const topic of topics) this.#notices.announce(topic);
  }

  #reset(returned: readonly unknown[]): void {
    this.#lists.forget(false);
    const requests = returned.flatMap((id) => this.#exchange.close(id) ?? []);
    for (const { request, context } of requests) this.#requests.take(request, context);
    // A returned call has had the tools listed already.
    if (this.deadline === Infinity) this.#lists.recheck();
  }

  #fromServer(payload: unknown, context: Context): void {
    const { outputs } = this.#exchange;
    const passed = Array.isArray(payload)
      ? repacked(
          payload,
          payload.map((message) => this.#forClient(message)).filter((message) => message !== undefined),
        )
      : this.#forClient(payload);
    // The client gets an answer before any notice that it led to.
    if (passed !== undefined || (payload === undefined && !this.isStrict))
      outputs.unshift({ to: "client", payload: passed, context });
  }

  /** What the client gets of a message, if anything. */
  #forClient(message: unknown): unknown {
    if (this.#chain.isStrict && !isUnambiguous(message))
      return this.#drop("could not be read in just one way");
    if (!isJsonObject(message)) return message;
    return isRequest(message) ? this.#fromServerRequest(message) : this.#fromServerAnswer(message);
  }

  #fromServerRequest(message: Request): Request | undefined {
    const topic = topicOf(message.method);
    const subscription = metaOf(message, "subscriptionId");
    const isOurs = this.#exchange.isOwnId(subscription);
    if (topic === "tools") this.#lists.forget(!isOurs);
    if (topic === "tools" && isOurs) this.#lists.recheck();
    if (isOurs) {
      this.#notices.noteOwn(message);
      return undefined;
    }
    const isLocked = this.#chain.surface !== undefined;
    if (message.method === "notifications/subscriptions/acknowledged")
      return this.#notices.acknowledged(message, isLocked);
    if (!topic || !isLocked) return message;
    // Some servers say in the notice what changed.
    const params = subscription !== undefined && {
      params: { _meta: { [`${metaPrefix}subscriptionId`]: subscription } },
    };
    return { jsonrpc: "2.0", method: message.method, ...params };
  }

  #fromServerAnswer(answer: JsonObject): JsonObject | undefined {
    const { id, result } = answer;
    if (this.#exchange.isOwnId(id)) {
      if (this.#notices.end(id)) this.#lists.forget(false);
      else this.#exchange.resume(id, answer);
      return undefined;
    }
    if (this.#notices.outlivesServer(id)) return undefined;
    const open = "result" in answer || "error" in answer ? this.#exchange.close(id) : undefined;
    // A client may take a late, second or misspelt answer for the one that it awaits, though no stage has seen it.
    if (!open)
      return this.isStrict && (result !== undefined || (id ?? null) !== null)
        ? this.#drop("answers no open request")
        : answer;
    if (open.onAnswer) return open.onAnswer(answer);
    const filtered = this.#filterResult(open.request, answer);
    if (open.request.method === "initialize") this.#notices.noteOpening(filtered);
    return filtered;
  }

  #filterResult({ id, method }: Request, answer: JsonObject): JsonObject {
    const { surface } = this.#chain;
    if (!surface || (answer.error ?? null) !== null) return answer;
    const result = surface.result(method, answer.result);
    return result === answer.result ? answer : { jsonrpc: "2.0", id, result };
  }

  #drop(reason: string): undefined {
    this.#exchange.outputs.push({ warning: `A message from the server was dropped, since it ${reason}.` });
    return undefined;
  }
}
