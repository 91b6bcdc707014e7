import {
  errorCodes,
  isJsonObject,
  jsonEqual,
  type JsonObject,
  limits,
  messageOf,
  ownValue,
} from "@capture-schemas/schema-core/internal";
import type { Chain } from "./chain.ts";
import type { Asked, Exchange, Flow, Open } from "./exchange.ts";
import { isCall, listMethods, metaOf, ownWords, type Request, sameItems } from "./messages.ts";
import type { Notices } from "./notices.ts";
import type { ListName } from "./stage.ts";

/** A list as the server gave it and as the client may see it, or else the server's error or one of ours. */
type Listed =
  | { readonly result: JsonObject; readonly entries: readonly unknown[] }
  | { readonly error: unknown };

type Page = JsonObject & { readonly nextCursor?: unknown };

/** A server that announces a change with every list must not keep a call waiting for ever. */
const mostRounds = 3;

/** A server can change without saying so. A lock trusts a list for 50 times as long as it took, within these bounds. */
const trust = { leastMs: 1000, mostMs: 60_000, factor: 50 };

/** Fetches a server's lists, passes them through the stages, and knows whether the tools are still current. */
export class Lists<Context> {
  /** The name that the client gave in `initialize`, or else to the edge. */
  client: unknown;
  /** The last request for which the tools were listed. A list that nobody asked for is requested in its name. */
  #lastCause: Asked<Context> | undefined;
  readonly #chain: Chain;
  readonly #exchange: Exchange<Context>;
  readonly #notices: Notices<Context>;
  /** Counts the changes of the tools, so that an answer which a change overtook is not trusted. */
  #changes = 0;
  #freshUntil = -Infinity;
  #trustedUntil = Infinity;
  /** Where the client's own paging began. */
  #paging: { readonly changes: number; freshUntil: number } | undefined;
  #shown: readonly unknown[] | undefined;

  constructor(chain: Chain, exchange: Exchange<Context>, notices: Notices<Context>) {
    this.#chain = chain;
    this.#exchange = exchange;
    this.#notices = notices;
  }

  get areToolsFresh(): boolean {
    const { now, open } = this.#exchange;
    if (now >= this.#freshUntil) return false;
    // A server that does one thing at a time could not list while a call runs, however long that takes.
    return now < this.#trustedUntil || Array.from(open.values()).some(({ request }) => isCall(request));
  }

  /** The tools may have changed. `isAnnounced` says that the client hears so too. */
  forget(isAnnounced: boolean): void {
    this.#changes++;
    this.#freshUntil = -Infinity;
    if (isAnnounced) this.#shown = undefined;
  }

  /** Lists the tools unseen, to learn whether the client's are out of date. */
  recheck(): void {
    if (this.#shown && this.#lastCause) this.fetch("tools", this.#lastCause, () => {});
  }

  /** Fetches a list unseen by the client. `onDone` gets the error, if it failed. */
  fetch(name: ListName, cause: Asked<Context>, onDone: (error: unknown) => void): void {
    const shown = name === "tools" ? this.#shown : undefined;
    this.#exchange.run(this.#whole(name, cause), cause, (listed) => {
      if (shown && shown === this.#shown && "entries" in listed && !jsonEqual(listed.entries, shown)) {
        this.#shown = undefined;
        this.#notices.announce("tools");
      }
      onDone("error" in listed ? listed.error : undefined);
    });
  }

  /** How the server's answer to the client's own request for a list is to be filtered. */
  filterFor(name: ListName, cause: Asked<Context>): Open<Context>["onAnswer"] {
    if (name !== "tools" && !this.#chain.surface?.covers(name)) return undefined;
    const [changes, since] = [this.#changes, this.#exchange.now];
    return (answer) => {
      let ready: JsonObject | undefined;
      const flow = this.#chain.isStrict
        ? this.#whole(name, cause, { answer, changes, since })
        : this.#page(cause, answer, changes);
      this.#exchange.run(flow, cause, (listed, isLater) => {
        ready = this.#answer(name, cause.request, answer, listed);
        if (isLater) this.#exchange.outputs.push({ to: "client", payload: ready });
      });
      return ready;
    };
  }

  #answer(name: ListName, { id, method }: Request, first: JsonObject, listed: Listed): JsonObject {
    const { isStrict, surface } = this.#chain;
    if ("error" in listed) return isStrict ? { jsonrpc: "2.0", id, error: listed.error } : first;
    const { result, entries } = listed;
    if (!isStrict && sameItems(entriesOf(result, name), entries)) return first;
    const filtered = { ...result, [name]: entries };
    return { ...first, id, result: surface?.result(method, filtered) ?? filtered };
  }

  /** One page of tools, for a client that pages by itself. */
  *#page(cause: Asked<Context>, { result }: JsonObject, changes: number): Flow<Listed> {
    if (!isPage(result, "tools")) return { error: undefined };
    const [isFirst, isLast] = [
      typeof ownValue(cause.request.params, "cursor") !== "string",
      !hasMore(result),
    ];
    const paging = isFirst ? (this.#paging = { changes, freshUntil: Infinity }) : this.#paging;
    if (paging) paging.freshUntil = Math.min(paging.freshUntil, this.#expiryOf(result));
    const entries = yield* this.#filterTools(entriesOf(result, "tools"), cause, !isFirst || !isLast, true);
    this.#freshUntil = isLast && paging?.changes === this.#changes ? paging.freshUntil : -Infinity;
    this.#shown = isFirst && isLast ? entries : undefined;
    return { result, entries };
  }

  /** All pages of a list. `first` is the answer to the client's request, if the client asked. */
  *#whole(
    name: ListName,
    cause: Asked<Context>,
    first?: { answer: JsonObject; changes: number; since: number },
    round = 1,
  ): Flow<Listed> {
    const { changes, since } = first ?? { changes: this.#changes, since: this.#exchange.now };
    const pages = yield* pagesOf(name, first?.answer);
    if (name === "tools") this.#freshUntil = -Infinity;
    if ("error" in pages) return pages;
    const { nextCursor: _, ...result } = pages[0] ?? {};
    const all = pages.flatMap((page) => entriesOf(page, name));
    try {
      if (name !== "tools") return { result, entries: this.#filterOther(name, all) };
      const isPaged = !this.#chain.isStrict && pages.length > 1;
      let entries: readonly unknown[] = [];
      for (const part of isPaged ? pages.map((page) => entriesOf(page, name)) : [all])
        entries = entries.concat(yield* this.#filterTools(part, cause, isPaged, first !== undefined));
      if (first) this.#shown = entries;
      // A stage may have had to wait, and a newer list may have passed it meanwhile.
      this.#freshUntil = -Infinity;
      if (changes === this.#changes)
        this.#freshUntil = Math.min(...pages.map((page) => this.#expiryOf(page)));
      else if (!first && round < mostRounds) return yield* this.#whole(name, cause, undefined, round + 1);
      if (this.#chain.surface) this.#trustFor(this.#exchange.now - since, cause);
      return { result, entries };
    } catch (error) {
      // The reason may quote the server, so the client does not get it.
      this.#exchange.outputs.push({ warning: `A list is withheld. ${messageOf(error)}` });
      return failure("The server's list could not be checked.");
    }
  }

  #trustFor(tookMs: number, cause: Asked<Context>): void {
    const trustedMs = Math.min(trust.mostMs, Math.max(trust.leastMs, trust.factor * tookMs));
    this.#trustedUntil = this.#exchange.now + trustedMs;
    // A lock that goes on trusting this list must hear if it changes.
    if (this.areToolsFresh) this.#notices.subscribe(cause);
  }

  #filterTools(
    entries: readonly unknown[],
    cause: Asked<Context>,
    partial: boolean,
    isShown: boolean,
  ): Flow<readonly unknown[]> {
    this.#lastCause = cause;
    const revision = textOf(metaOf(cause.request, "protocolVersion"));
    const client = textOf(ownValue(metaOf(cause.request, "clientInfo"), "name") ?? this.client);
    const use = isShown ? "client" : this.#shown ? "comparison" : "calls";
    return this.#chain.list(entries, { partial, use, revision, client });
  }

  #filterOther(name: Exclude<ListName, "tools">, entries: readonly unknown[]): readonly unknown[] {
    const filtered = this.#chain.surface?.list(name, entries) ?? entries;
    // A stage may tell of what it left out by adding a tool.
    if (filtered.length < entries.length) this.recheck();
    return filtered;
  }

  /** From revision 2026-07-28 on, a list says how long it holds. Before, it holds until the server says otherwise. */
  #expiryOf({ ttlMs, resultType }: Page): number {
    return this.#exchange.now + (typeof ttlMs === "number" ? ttlMs : resultType === undefined ? Infinity : 0);
  }
}

function* pagesOf(name: ListName, first: JsonObject | undefined): Flow<Page[] | { readonly error: unknown }> {
  const pages: Page[] = [];
  const cursors = new Set<unknown>([undefined]);
  let count = 0;
  for (const cursor of cursors) {
    const params = cursor === undefined ? {} : { cursor };
    const { result, error } =
      cursor === undefined && first ? first : yield { method: listMethods[name], params };
    // Many servers with resources have no method for templates.
    if (!first && name === "resourceTemplates" && ownValue(error, "code") === errorCodes.methodNotFound)
      break;
    if (isJsonObject(error)) return { error };
    if (!isPage(result, name)) return failure(`The server did not answer ${listMethods[name]} with a list.`);
    // A server that ignores the cursor gives the same page again.
    if (jsonEqual(result, pages.at(-1))) break;
    count += entriesOf(result, name).length;
    if (Math.max(count, pages.push(result)) > limits.tools)
      return failure("The server's list is longer than the limit of 20,000 entries.");
    if (hasMore(result)) cursors.add(result.nextCursor);
  }
  return pages;
}

function failure(message: string): { readonly error: unknown } {
  return { error: { code: errorCodes.internal, message, [ownWords]: message } };
}

function isPage(result: unknown, name: ListName): result is Page {
  return Array.isArray(ownValue(result, name));
}

function entriesOf(page: Page, name: ListName): readonly unknown[] {
  return Array.isArray(page[name]) ? page[name] : [];
}

function hasMore({ nextCursor }: Page): boolean {
  return typeof nextCursor === "string";
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
