import { setTimeout as sleep } from "node:timers/promises";
import { backoffMs, steadyMs } from "../http/channel.ts";
import type { Attempt } from "../http/endpoint.ts";
import { isOwnId, type Outgoing, type Payload } from "../http/payload.ts";
import { Refusal } from "../mcp/refusal.ts";
import { isHarmless, mayHaveRestarted, mostTries, Outdated, setbackOf, type Tries } from "./failures.ts";
import type { Resets } from "./resets.ts";
import type { Sessions } from "./sessions.ts";
import { ToolHeaders } from "./tool-headers.ts";

/** `mayAct` says that a payload which is not harmless went out. */
type OnFailure = (outgoing: Outgoing, error: unknown, mayAct: boolean) => void;

/** How long a busy server is asked again for what is harmless. */
const busyMs = 10_000;

/** Sees each payload through to its answer, its return to the owner, or a failure. */
export class Courier {
  readonly #sessions: Sessions;
  readonly #resets: Resets;
  readonly #onFailure: OnFailure;
  readonly #toolHeaders = new ToolHeaders((request) => this.carry(request));
  readonly #underWay = new Map<Outgoing, AbortController>();
  /** The subscriptions that the server has acknowledged. */
  readonly #subscribed = new WeakSet<Outgoing>();
  /** A server that has never answered is not waited for, since its address may be wrong. */
  #hasAnswered = false;
  #isStopped = false;

  constructor(sessions: Sessions, resets: Resets, onFailure: OnFailure) {
    this.#sessions = sessions;
    this.#resets = resets;
    this.#onFailure = onFailure;
  }

  /** Gives the answer if there is one, and never rejects. */
  async carry(outgoing: Outgoing): Promise<Payload | undefined> {
    if (this.#isStopped) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const isCall = !isHarmless(outgoing);
    const tries = this.#resets.takeBack(outgoing);
    const checkedAt = this.#resets.lastTold;
    let mayAct = false;
    const guard = (): void => {
      if (isCall && this.#resets.hasChangedSince(checkedAt)) throw new Outdated();
      mayAct = isCall;
    };
    this.#underWay.set(outgoing, controller);
    try {
      for (let isOutdated = false; !isOutdated;) {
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
          signal.throwIfAborted();
          tries.hasRenewed = attempt.hasRenewed;
          if (this.#subscribed.has(outgoing) && Date.now() - since > steadyMs)
            [tries.down, tries.hasRenewed] = [0, false];
          const waitMs = this.#recover(error, outgoing, mayAct, tries);
          if (waitMs > 0) await sleep(waitMs, undefined, { signal });
          isOutdated = error instanceof Outdated;
        }
      }
      this.#resets.giveBack(outgoing, tries);
    } catch (error) {
      if (!signal.aborted) this.#onFailure(outgoing, error, mayAct);
    } finally {
      this.#underWay.delete(outgoing);
    }
    return undefined;
  }

  /** Takes note of what the server sent, and says whether it is for the link's owner. */
  observe(payload: Payload, source: Outgoing | undefined): boolean {
    this.#hasAnswered = true;
    const { method, id } = payload.messages[0] ?? {};
    if (source?.revision && source.method === "tools/list") this.#toolHeaders.learn(payload);
    if (method === "notifications/tools/list_changed") this.#toolHeaders.forget();
    if (source && method === "notifications/subscriptions/acknowledged") {
      const isRepeated = this.#subscribed.has(source);
      this.#subscribed.add(source);
      if (isRepeated) this.#resets.announce();
      return !isRepeated;
    }
    // The server has ended a subscription, as it does when it shuts down.
    if (source && method === undefined && this.#subscribed.has(source)) this.#resets.suspect();
    return method !== undefined || !isOwnId(id);
  }

  /** Closes a request's stream, and forgets the request. */
  cancel(id: string): void {
    for (const [{ unanswered }, controller] of this.#underWay)
      if (unanswered.delete(id) && unanswered.size === 0) controller.abort();
  }

  stop(): void {
    this.#isStopped = true;
    for (const controller of this.#underWay.values()) controller.abort();
  }

  /** Prepares another try and says how long to wait for it, or throws the error if there is to be none. */
  #recover(error: unknown, outgoing: Outgoing, mayAct: boolean, tries: Tries): number {
    // A subscription that was open is opened again for as long as it takes, unless the server itself says no.
    const isRefused = error instanceof Refusal && [400, 404, undefined].includes(error.status);
    const isKept = this.#subscribed.has(outgoing) && !isRefused;
    const setback = isKept ? "down" : setbackOf(error, mayAct);
    if (this.#hasAnswered && (isKept || mayHaveRestarted(error) || setback === "headers"))
      this.#resets.suspect();
    if (setback === undefined || (setback === "down" && !this.#hasAnswered)) throw error;
    const count = tries[setback] ?? 0;
    tries[setback] = count + 1;
    if (count >= mostTries[setback] && !isKept) throw error;
    if (setback === "headers") this.#toolHeaders.forget();
    return setback === "down" ? backoffMs(count) : 0;
  }
}
