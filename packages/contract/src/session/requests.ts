import { errorCodes, isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import { isUnambiguous } from "./ambiguity.ts";
import type { Chain } from "./chain.ts";
import type { Exchange } from "./exchange.ts";
import type { Lists } from "./lists.ts";
import {
  errorAnswer,
  idKey,
  isCall,
  isRequest,
  listMethods,
  listOf,
  messagesIn,
  ownWords,
  repacked,
  type Request,
  textAnswer,
} from "./messages.ts";
import type { ListName, Stop } from "./stage.ts";

/** A payload of the client. A trial is only judged, and never sent. */
type Parcel<Context> = { payload: unknown; readonly context: Context; readonly isTrial?: true };

type Verdict = { readonly passed: unknown } | { readonly invalid: string } | Stop;

/** Judges what the client sends, and holds back what must wait for a list. */
export class Requests<Context> {
  readonly #chain: Chain;
  readonly #exchange: Exchange<Context>;
  readonly #lists: Lists<Context>;
  readonly #held: Parcel<Context>[] = [];
  /** The lists that were fetched for what is held, and the errors of those that failed. */
  readonly #listed = new Set<ListName>();
  readonly #errors = new Map<ListName, unknown>();

  constructor(chain: Chain, exchange: Exchange<Context>, lists: Lists<Context>) {
    this.#chain = chain;
    this.#exchange = exchange;
    this.#lists = lists;
  }

  take(payload: unknown, context: Context): void {
    if (this.#passesAtOnce(payload, context)) return;
    for (const message of messagesIn(payload)) {
      if (!isRequest(message)) continue;
      if (message.method === "notifications/cancelled") this.#cancel(ownValue(message.params, "requestId"));
      if (message.method === "initialize")
        this.#lists.client = ownValue(ownValue(message.params, "clientInfo"), "name");
    }
    this.#admit({ payload, context });
  }

  foresee(payload: unknown, context: Context): void {
    this.#admit({ payload, context, isTrial: true });
  }

  /** The short way for nearly every call: one that is alone, waits for nothing and is allowed. */
  #passesAtOnce(payload: unknown, context: Context): boolean {
    if (this.#held.length > 0 || !isCall(payload)) return false;
    const verdict = this.#judge(payload);
    if (!("passed" in verdict) || this.#open(payload, context)) return false;
    this.#exchange.outputs.push({ to: "server", payload: verdict.passed, context });
    return true;
  }

  /** Calls keep their order. All else goes ahead, since the server may need an answer from the client in order to list. */
  #admit(parcel: Parcel<Context>): void {
    const isBehind = this.#held.length > 0 && messagesIn(parcel.payload).some(isCall);
    const wait = isBehind ? undefined : this.#pass(parcel);
    if ((isBehind || wait) && this.#held.push(parcel) === 1) wait?.();
  }

  #release(): void {
    for (let parcel = this.#held[0]; parcel; parcel = this.#held[0]) {
      const wait = this.#pass(parcel);
      if (wait) return wait();
      this.#held.shift();
    }
    this.#listed.clear();
    this.#errors.clear();
  }

  /** Passes a parcel on or answers it. If it must wait, this gives the function that fetches what it waits for. */
  #pass({ payload, context, isTrial }: Parcel<Context>): (() => void) | undefined {
    const messages = messagesIn(payload);
    const verdicts: Verdict[] = [];
    const { outputs } = this.#exchange;
    for (const message of messages) {
      const verdict = this.#judge(message);
      if ("needs" in verdict && isRequest(message)) return () => this.#fetch(verdict.needs, message, context);
      verdicts.push(verdict);
    }
    if (isTrial) return void outputs.push({ foreseen: ownValue(verdicts[0], "passed") ?? payload, context });

    const passed: unknown[] = [];
    const answers: JsonObject[] = [];
    verdicts.forEach((judged, index) => {
      const verdict = "passed" in judged ? (this.#open(messages[index], context) ?? judged) : judged;
      if ("passed" in verdict) passed.push(verdict.passed);
      else answers.push(...answersTo(messages[index], verdict));
    });
    if (passed.length > 0 || (messages.length === 0 && payload !== nothing && !this.#chain.isStrict))
      outputs.push({ to: "server", payload: repacked(payload, passed), context });
    if (answers.length > 0) outputs.push({ to: "client", payload: repacked(payload, answers) });
    return undefined;
  }

  #judge(message: unknown): Verdict {
    const { isStrict, surface } = this.#chain;
    if (isStrict && !isUnambiguous(message))
      return { invalid: "The message could not be read in just one way." };
    if (!isRequest(message)) return { passed: message };
    const isListNew = this.#listed.has("tools");
    const verdict = isCall(message)
      ? this.#judgeCall(message, isListNew)
      : (surface?.request(message.method, message.params, this.#listed) ?? { passed: message });
    if (!("needs" in verdict) || !this.#errors.has(verdict.needs)) return verdict;
    // A server's error may quote its live definitions, and a model reads a refusal as our word.
    const { [ownWords]: cause = "" } = Object(this.#errors.get(verdict.needs));
    return {
      refusal: `The request was not sent, since the server gave no list to check it by. ${cause}`.trim(),
    };
  }

  #judgeCall(call: Request, isListNew: boolean): Verdict {
    const mayGoOn =
      isListNew || this.#lists.areToolsFresh || (!this.#chain.isStrict && this.#errors.has("tools"));
    return mayGoOn ? this.#chain.call(call, isListNew) : { needs: "tools" };
  }

  #fetch(name: ListName, request: Request, context: Context): void {
    // The tools may change while another list is fetched.
    this.#listed.delete("tools");
    this.#lists.fetch(name, { request, context }, (error) => {
      if (error === undefined) this.#listed.add(name);
      else {
        this.#errors.set(name, error);
        const warning = this.#chain.isStrict
          ? `A request was refused, since ${listMethods[name]} failed: ${String(ownValue(error, "message"))}`
          : "The server did not list its tools, so a call was passed on that may need restoring.";
        this.#exchange.outputs.push({ warning });
      }
      this.#release();
    });
  }

  /** Notes that a request awaits its answer, or says why it may not be sent. */
  #open(request: unknown, context: Context): Verdict | undefined {
    if (!isRequest(request) || request.id === undefined) return undefined;
    const { open } = this.#exchange;
    const key = idKey(request.id);
    const list = listOf(request.method);
    if (this.#chain.isStrict && open.has(key)) return { invalid: "Another open request has the same id." };
    const onAnswer = list && this.#lists.filterFor(list, { request, context });
    // Some clients ask for the first page with an empty cursor.
    if (this.#chain.isStrict && onAnswer && ownValue(request.params, "cursor"))
      return { refusal: "The cursor is unknown. The list has a single page." };
    open.set(key, { request, context, onAnswer });
    return undefined;
  }

  /** A held request is taken back, or it would run after its cancellation had gone ahead of it. */
  #cancel(id: unknown): void {
    if (id === undefined) return;
    this.#exchange.close(id);
    for (const parcel of this.#held.filter(({ isTrial }) => !isTrial)) {
      const kept = messagesIn(parcel.payload).filter(
        (message) => !isRequest(message) || idKey(message.id) !== idKey(id),
      );
      parcel.payload = repacked(parcel.payload, kept) ?? nothing;
    }
  }
}

/** What is left of a parcel whose requests were all cancelled. */
const nothing: readonly unknown[] = [];

/** A notification gets no answer, and neither does an answer. A message with no readable id gets one with the id null. */
function answersTo(message: unknown, verdict: Exclude<Verdict, { passed: unknown }>): JsonObject[] {
  if ("invalid" in verdict) {
    if (!isJsonObject(message)) return [errorAnswer(null, errorCodes.invalidRequest, verdict.invalid)];
    const { id } = message;
    const isAsked = id !== undefined && ("method" in message || !("result" in message || "error" in message));
    return isAsked
      ? [errorAnswer(typeof id === "object" ? null : id, errorCodes.invalidRequest, verdict.invalid)]
      : [];
  }
  if (!isRequest(message) || message.id === undefined || "needs" in verdict) return [];
  return [
    "answer" in verdict
      ? textAnswer(message, verdict.answer, false)
      : textAnswer(message, verdict.refusal, true),
  ];
}
