import type { JsonObject } from "@capture-schemas/schema-core/internal";
import { envelopeOf, idKey, type Request } from "./messages.ts";

export type Side = "client" | "server";

/** What an edge must do. `context` came with the message that is passed on, or that led to one of the session's own. */
export type Output<Context> =
  | { readonly to: Side; readonly payload: unknown; readonly context?: Context; readonly isOwn?: true }
  | { readonly warning: string }
  /** Asks for the input `{ woken: id }` once the promise has settled. */
  | { readonly wait: Promise<unknown>; readonly id: string }
  /** Answers the input `foresee` that had this context. */
  | { readonly foreseen: unknown; readonly context: Context };

/** A request as the client sent it. */
export type Asked<Context> = { readonly request: Request; readonly context: Context };

/** A request of the client that the server has yet to answer. */
export type Open<Context> = Asked<Context> & {
  /** Gives what the client gets in place of the answer, if that is known yet. */
  readonly onAnswer?: ((answer: JsonObject) => JsonObject | undefined) | undefined;
};

/** Work that takes several steps. It yields a request for the server or a promise, and is resumed with any answer. */
export type Flow<Result> = Generator<
  { readonly method: string; readonly params: JsonObject } | Promise<unknown>,
  Result,
  JsonObject
>;

const flowMs = 60_000;

/** Keeps the requests that await an answer, and gathers the outputs of the present step. */
export class Exchange<Context> {
  now = 0;
  outputs: Output<Context>[] = [];
  /** By `idKey`. */
  readonly open: Map<unknown, Open<Context>> = new Map();
  readonly #flows = new Map<
    unknown,
    { readonly resume: (answer: JsonObject) => void; readonly deadline: number }
  >();
  readonly #idPrefix: string;
  #count = 0;

  constructor(idPrefix: string) {
    this.#idPrefix = idPrefix;
  }

  /** When the oldest flow is to be given up, or Infinity if none is waiting. */
  get deadline(): number {
    if (this.#flows.size === 0) return Infinity;
    return Array.from(this.#flows.values()).reduce(
      (earliest, { deadline }) => Math.min(earliest, deadline),
      Infinity,
    );
  }

  isOwnId(id: unknown): boolean {
    return typeof id === "string" && id.startsWith(this.#idPrefix);
  }

  /** Removes and returns the client's open request with this id. */
  close(id: unknown): Open<Context> | undefined {
    const key = idKey(id);
    const open = this.open.get(key);
    this.open.delete(key);
    return open;
  }

  /** Sends a request of the session's own, as the client of `cause` would, and returns its id. */
  ask(method: string, params: JsonObject, { request, context }: Asked<Context>): string {
    const [id, _meta] = [this.#newId(), envelopeOf(request)];
    const payload = { jsonrpc: "2.0", id, method, params: { ...(_meta && { _meta }), ...params } };
    this.outputs.push({ to: "server", payload, context, isOwn: true });
    return id;
  }

  /** Runs a flow to its end. `onDone` hears whether that took further steps. */
  run<Result>(
    flow: Flow<Result>,
    cause: Asked<Context>,
    onDone: (result: Result, isLater: boolean) => void,
  ): void {
    const deadline = this.now + flowMs;
    const advance = (next: ReturnType<typeof flow.next>, isLater: boolean): void => {
      if (next.done) return onDone(next.value, isLater);
      const { value } = next;
      const id = value instanceof Promise ? this.#newId() : this.ask(value.method, value.params, cause);
      if (value instanceof Promise) this.outputs.push({ wait: value, id });
      this.#flows.set(id, { resume: (answer) => advance(flow.next(answer), true), deadline });
    };
    advance(flow.next(), false);
  }

  resume(id: unknown, answer: JsonObject): void {
    const flow = this.#flows.get(id);
    this.#flows.delete(id);
    flow?.resume(answer);
  }

  /** Resumes each flow whose time is up, with an empty answer. */
  expire(): void {
    for (const [id, { deadline }] of Array.from(this.#flows)) if (deadline <= this.now) this.resume(id, {});
  }

  #newId(): string {
    return `${this.#idPrefix}${++this.#count}`;
  }
}
