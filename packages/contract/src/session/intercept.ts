import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  errorCodes,
  isJsonObject,
  jsonEqual,
  messageOf,
  ownValue,
} from "@capture-schemas/schema-core/internal";
import { type Delivery, type DrivenSession, driveSession } from "./drive.ts";
import type { Side } from "./exchange.ts";
import { errorAnswer, isRequest, type Request } from "./messages.ts";
import type { Stage } from "./stage.ts";

type ScopeResolver = (context: { readonly request: unknown; readonly authInfo?: unknown }) => unknown;

/** What is used of a transport. */
export type Transport = {
  start(): Promise<void>;
  send(message: unknown, options?: unknown): Promise<void>;
  onmessage?: (message: unknown, extra?: unknown) => void;
  onerror?: (error: unknown) => void;
  onclose?: () => void;
  setScopeChallengeResolver?(resolver: ScopeResolver): void;
};

/** What goes along with a message: the options of `send`, or the second argument of `onmessage`. */
type Context = {
  readonly detail: unknown;
  readonly id?: unknown;
  /** While `send` runs, this gathers what it must await. */
  sending?: Promise<void>[] | undefined;
  readonly onForeseen?: (request: unknown) => void;
};

/** One stage, and where the warnings of its session go. */
export type Layer = { readonly stage: Stage; readonly warn?: ((message: string) => void) | undefined };

/** A transport that has a session. */
export type Intercepted = {
  /** Throws once a message has passed, since the layers would have no effect. */
  readonly add: (...layers: Layer[]) => void;
  /** The client's request, if it has sent just one. The caller may then have the server list only what that one needs. */
  readonly claimSoleRequest: () => Request | undefined;
};

// A WeakMap's value would keep each request's transport and server alive until a full collection.
const intercepted = Symbol("intercepted");

/** Puts a session between a transport and its owner, unless it has one. */
export function intercept(wire: Transport): Intercepted {
  const known: Intercepted | undefined = Reflect.get(wire, intercepted);
  if (known) return known;
  const layers: Layer[] = [];
  const [start, send, onclose] = [wire.start.bind(wire), wire.send.bind(wire), wire.onclose];
  // The transport is a server's until its owner sends what only a client sends. The far side has no say in this.
  let [near, far]: [Side, Side] = ["server", "client"];
  let driven: DrivenSession<Context> | undefined;
  let [receive, listener]: Transport["onmessage"][] = [];
  /** For each request of the session's own, the id of the client's request that waits for it. */
  const waiting = new Map<unknown, unknown>();
  let sole: Request | "none" | "several" = "none";
  let isListNarrowed = false;

  const session = (): DrivenSession<Context> =>
    (driven ??= driveSession<Context>(
      layers.map(({ stage }) => stage),
      {
        deliver,
        warn: (message) => layers.findLast(({ warn }) => warn)?.warn?.(message),
        foreseen: (request, { onForeseen }) => onForeseen?.(request),
      },
    ));

  function count(request: unknown): void {
    // A request comes twice if its scopes are checked first.
    if (sole === "several" || !isRequest(request) || (sole !== "none" && jsonEqual(sole, request))) return;
    sole = sole === "none" ? request : "several";
    if (isListNarrowed) session().step({ reset: [] });
  }

  function deliver({ to, payload, context, isOwn }: Delivery<Context>): void {
    const id = ownValue(payload, "id");
    if (to === near) {
      if (isOwn) waiting.set(id, context?.id);
      return receive?.call(wire, payload, context?.detail);
    }
    const sent = send(payload, isOwn ? undefined : context?.detail);
    if (context?.sending && !isOwn) return void context.sending.push(sent);
    // The caller of `send` is gone, so a failure must come back as an answer.
    sent.catch((error: unknown) => {
      wire.onerror?.(error);
      if (!isRequest(payload) || id === undefined) return;
      session().step({
        from: far,
        payload: errorAnswer(id, errorCodes.internal, messageOf(error)),
        context: { detail: undefined },
      });
    });
  }

  // The SDK sets `onmessage` before it starts a transport, and the 2.x client sets it again after its probe.
  function listen(): void {
    if (listener && wire.onmessage === listener) return;
    const handler = (receive = wire.onmessage);
    const own: Transport["onmessage"] = (payload, detail) => {
      // A newer listener has filtered the message already, and its handler passes it on to the one that it replaced.
      if (listener !== own) return handler?.call(wire, payload, detail);
      count(payload);
      // Without sessions, `initialize` went to another transport.
      const client = productOf(detail);
      if (client) session().step({ client });
      session().step({ from: far, payload, context: { detail, id: ownValue(payload, "id") } });
    };
    wire.onmessage = listener = own;
  }

  // A transport that is connected already would otherwise let the far side's messages by.
  if (wire.onmessage) listen();
  wire.start = () => {
    listen();
    return start();
  };
  wire.send = async (payload, options) => {
    if (listener) listen();
    if (near === "server" && isFromClient(payload)) {
      driven?.close();
      [near, far, driven] = ["client", "server", undefined];
    }
    if (!isRequest(payload)) waiting.delete(ownValue(payload, "id"));
    // Over HTTP, a request of the session's own has no stream. What the server sends about it goes on the waiting call's.
    const related = ownValue(options, "relatedRequestId");
    const isAside = waiting.has(related) && isJsonObject(options);
    const detail = isAside ? { ...options, relatedRequestId: waiting.get(related) } : options;
    const sending: Promise<void>[] = [];
    const context: Context = { detail, sending };
    session().step({ from: near, payload, context });
    context.sending = undefined;
    await Promise.all(sending).catch((error: unknown) => {
      const id = isRequest(payload) ? payload.id : undefined;
      if (near === "client" && id !== undefined) session().step({ unsent: id });
      if (!isAside || id !== undefined) throw error;
    });
  };
  wire.onclose = () => {
    driven?.close();
    driven = undefined;
    onclose?.call(wire);
  };

  // The 2.x SDK looks up a tool's OAuth scopes by name before the call is delivered. A new name would have none.
  const setResolver = wire.setScopeChallengeResolver?.bind(wire);
  if (setResolver) {
    wire.setScopeChallengeResolver = (resolver) =>
      setResolver(async (scope) => {
        count(scope.request);
        const detail = { authInfo: scope.authInfo };
        const request = await new Promise((onForeseen) =>
          session().step({
            foresee: scope.request,
            context: { detail, id: ownValue(scope.request, "id"), onForeseen },
          }),
        );
        return resolver({ ...scope, request });
      });
  }

  // The 2.x client probes a stdio server through a second transport, which it makes with this one's constructor.
  const Original = wire.constructor as new (...args: unknown[]) => Transport;
  function Sibling(...args: unknown[]): Transport {
    const sibling = new Original(...args);
    intercept(sibling).add(...layers);
    return sibling;
  }
  if ("_serverParams" in wire)
    Object.defineProperty(wire, "constructor", { value: Sibling, configurable: true, writable: true });

  const claimSoleRequest = (): Request | undefined => {
    if (typeof sole === "string") return undefined;
    isListNarrowed = true;
    return sole;
  };
  const add = (...more: Layer[]): void => {
    if (driven) throw connectedAlready("transport");
    layers.push(...more);
  };
  Reflect.set(wire, intercepted, { add, claimSoleRequest });
  return { add, claimSoleRequest };
}

export function connectedAlready(what: "transport" | "server"): CaptureSchemasError {
  return new CaptureSchemasError(
    "INVALID_OPTION",
    `The ${what} is connected already, so its messages cannot be filtered.`,
    { remedy: "Wrap it before you call connect." },
  );
}

/** The first name in the User-Agent of the HTTP request that brought a message, in either line of the SDK. */
function productOf(detail: unknown): string | undefined {
  const { requestInfo, request } = Object(detail);
  const agent: unknown = requestInfo?.headers?.["user-agent"] ?? request?.headers?.get?.("user-agent");
  return typeof agent === "string" ? agent.split("/")[0] : undefined;
}

function isFromClient(message: unknown): boolean {
  return (
    isRequest(message) &&
    /^(?:initialize$|(?:server|tools|prompts|resources|completion|subscriptions)\/)/.test(message.method)
  );
}
