import {
  type Greeting,
  type Introduction,
  isWrongEra,
  LateDiscovery,
  type Link,
  mostTelling,
  Peer,
  Refusal,
  SessionExpired,
  shakeHands,
} from "@capture-schemas/connect/mcp";
import { type Resource, withTimeout } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { type JsonObject, messageOf, ownValue } from "@capture-schemas/schema-core/internal";
import type { Transport } from "@modelcontextprotocol/client";
import { type Lists, quietMs, readLists, settledLists } from "./lists.ts";
import * as Effect from "effect/Effect";

export type Visit = {
  readonly client: Introduction;
  /** Our results for the server's requests, by method. */
  readonly answers?: Readonly<Record<string, JsonObject>>;
  readonly resources?: boolean;
  /** How many signs of change to wait for, as counted in an earlier visit that ended too soon. */
  readonly expectedSigns?: number | undefined;
  readonly timeoutSeconds?: number | undefined;
  readonly mask: (text: string) => string;
  /** Hears that the handshake is done, or that it failed because `server/discover` was answered late. */
  readonly onHandshake?: (outcome: "done" | "late") => void;
};

export type Listing = Greeting & {
  readonly lists: Lists;
  /** The total of its signs of change, if more came after the lists were read. They may come while it shuts down. */
  readonly lateSigns: () => number | undefined;
};

const mostSessions = 3;
/** The change came while the server shut down, so the second visit waits longer than a shutdown may take. */
const lateChangeMs = 3000;
/** A subscription ends when a server shuts down, so a change must be waited for. */
const subscriptionMs = 1000;

/** Opens a session, and lists what the server shows. It calls no tool, renders no prompt and reads no resource. */
export function listServer(link: Link, visit: Visit): Resource<Listing> {
  const { client, answers = {}, resources = false, mask } = visit;
  const opened: { peer: Peer; transport: Transport }[] = [];
  let failures: unknown[] = [];
  let isServer = false;

  const open = async (signal: AbortSignal): Promise<[Peer, Greeting]> => {
    failures = [];
    for (const { era, follows, transport: connect } of link.approaches) {
      const [first] = failures;
      if (follows && !(first instanceof Refusal && follows(first))) continue;
      const peer = new Peer(answers);
      const transport = await connect(peer.end);
      signal.throwIfAborted();
      opened.push({ peer, transport });
      try {
        await peer.connect(transport);
        // Only the first approach may begin with `server/discover`.
        const greeting = await shakeHands(peer, era, follows ? { ...client, discoverMs: undefined } : client);
        // If a server has both eras, its refusal of `initialize` was a real failure, and this era may list other tools.
        if (greeting.speaksBothEras && !isWrongEra(first)) break;
        return [peer, greeting];
      } catch (error) {
        if (error instanceof LateDiscovery) visit.onHandshake?.("late");
        if (error instanceof SessionExpired || error instanceof LateDiscovery) throw error;
        failures.push(error);
      }
    }
    throw mostTelling(failures);
  };
  const list = async (signal: AbortSignal, session = 1): Promise<Listing> => {
    try {
      const [peer, greeting] = await open(signal);
      [isServer, failures] = [true, []];
      visit.onHandshake?.("done");
      const read = (): Promise<Lists> => readLists(peer, greeting.capabilities, resources);
      const lists = await settledLists(
        peer,
        read,
        await listen(link, visit, peer, greeting),
        visit.expectedSigns,
      );
      const heard = peer.signsOfChange;
      return {
        ...greeting,
        lists,
        lateSigns: () => (peer.signsOfChange > heard ? peer.signsOfChange : undefined),
      };
    } catch (error) {
      if (error instanceof SessionExpired && session < mostSessions) return list(signal, session + 1);
      throw error;
    }
  };
  const leave = async ({ peer, transport }: (typeof opened)[number]): Promise<void> => {
    peer.end(new Error("The session has ended."));
    await transport.close();
  };

  const reasonOf = (error: unknown): string => mask(messageOf(error)).replace(/\s+/g, " ").slice(0, 1000);
  const stalled = (allowed: string): { reason: string; output: string } => {
    const awaited = opened.at(-1)?.peer.awaited.find((method) => method.endsWith("/list")) ?? "tools/list";
    const task = /^(?:prompts|resources)\//.test(awaited) ? `answer ${awaited}` : "list its tools";
    const refused = failures.length > 0 ? ` It had refused initialize: ${reasonOf(failures[0])}` : "";
    const reason = `The server timed out: it did not ${task} within ${allowed}.${refused}`;
    return { reason, output: link.lastWords?.() ?? "" };
  };
  // The original error is not kept as the cause, since it may quote a secret.
  const asFailure = (error: unknown): CaptureSchemasError => {
    if (error instanceof CaptureSchemasError) return error;
    if (error instanceof Refusal && error.explanation) return error.explanation;
    const output = link.lastWords?.();
    // The log follows as a sentence of its own.
    const reason = output ? reasonOf(error).replace(/[. ]*$/, ".") : reasonOf(error);
    return new CaptureSchemasError("SOURCE_FAILED", `Could not list the server's tools: ${reason}`, {
      remedy: remedyFor(error, isServer),
      output,
    });
  };
  return Effect.andThen(
    Effect.addFinalizer(() => Effect.promise(() => Promise.allSettled(opened.map(leave)))),
    withTimeout(
      Effect.tryPromise({ try: (signal) => list(signal), catch: asFailure }),
      visit.timeoutSeconds,
      stalled,
    ),
  );
}

/** Starts to listen for changes, and says for how long after the answers. Only a server that may yet change is waited for. */
async function listen(link: Link, visit: Visit, peer: Peer, { capabilities }: Greeting): Promise<number> {
  const changing = ["tools", "prompts", "resources"].filter((kind) =>
    ownValue(capabilities[kind], "listChanged"),
  );
  if (peer.meta) {
    const wanted = Object.fromEntries(changing.map((kind) => [`${kind}ListChanged`, true]));
    return changing.length > 0 && (await peer.subscribe(wanted)) ? subscriptionMs : 0;
  }
  if (visit.expectedSigns !== undefined) return lateChangeMs;
  return Math.max(
    "roots" in visit.client.capabilities ? quietMs : 0,
    changing.length > 0 ? link.announcementMs() : 0,
  );
}

function remedyFor(error: unknown, isServer: boolean): string {
  const { code, status = 0 } = error instanceof Refusal ? error : {};
  if (status === 429 || status === 503) return "The server is busy. Try again later, or allow it more time.";
  return isServer || code !== undefined || status >= 500
    ? "Look at the server's log for the cause."
    : "Check that this is an MCP server's command or endpoint, and look at the server's log.";
}
