import { setTimeout as sleep } from "node:timers/promises";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import * as Effect from "effect/Effect";
import * as Semaphore from "effect/Semaphore";
import { parseUrl } from "../http/address.ts";
import { NoConnection } from "../http/connection.ts";
import { httpRequest } from "../http/request.ts";
import { postHeaders } from "../http/streamable.ts";
import { type Resource, type Task, withTimeout } from "../lifecycle.ts";
import { startChild } from "../process/child.ts";
import { lastWords } from "../process/last-words.ts";
import type { HttpServer, StdioServer } from "../servers.ts";

type StartedServer = {
  /** The end of its log, to append to a message. */
  readonly lastWords: () => string;
  /** Fails if it has exited, since what answered may then have been another program that took the port first. */
  readonly assertRunning: Task<void>;
};

/** Sources that share a port take turns, or one would list the other's server. */
const portTurns = new Map<string, Semaphore.Semaphore>();

/** How long a server that was just stopped, such as one in a container, may take to free its port. */
const freeingMs = 2000;

/** Starts a server, and waits until its URL answers. Releasing it ends the server and all that it started. */
export function startHttpServer(
  { command, args = [], cwd, env, ...address }: StdioServer & HttpServer,
  mask: (text: string) => string,
  timeoutSeconds: number | undefined,
): Resource<StartedServer> {
  const url = parseUrl(address.url);
  const turn = portTurns.get(url.port) ?? Semaphore.makeUnsafe(1);
  portTurns.set(url.port, turn);
  return Effect.gen(function* () {
    yield* Effect.acquireRelease(turn.take(1), () => turn.release(1), { interruptible: true });
    if (yield* Effect.promise((signal) => staysTaken(url, signal))) {
      const message = `Another program already answers at ${url.origin}, so the command was not started.`;
      const remedy =
        "Stop that program or use another port. To list the one that is running, give only the URL.";
      return yield* Effect.fail(new CaptureSchemasError("PORT_UNAVAILABLE", message, { remedy }));
    }

    const child = yield* startChild({
      command,
      args,
      cwd,
      env: { ...process.env, ...env },
      gentle: true,
      mask,
    });
    // A server on HTTP does not end with its input, so it need not be given time for that.
    yield* Effect.addFinalizer(() => Effect.sync(() => child.stdin.end()));
    const log = (): string => lastWords(child, mask);
    let exit: CaptureSchemasError | undefined;
    void child.ended.then(({ how }) => {
      exit = new CaptureSchemasError(
        "SOURCE_FAILED",
        `The server ${how} before it was listed at ${url.origin}.`,
        {
          remedy:
            "Check that the command serves that URL and stays in the foreground. Pass the variables that it needs.",
          option: "env",
          output: log(),
        },
      );
    });
    const assertRunning = Effect.suspend(() => (exit ? Effect.fail(exit) : Effect.void));

    let silence: string | undefined = "";
    const answering = Effect.promise(async (signal) => {
      while (exit === undefined && (silence = await silenceAt(url, signal)) !== undefined)
        await sleep(50, undefined, { signal });
    });
    yield* withTimeout(answering, timeoutSeconds, (allowed) => ({
      reason: `The server timed out: its URL did not answer within ${allowed}. ${silence}`.trim(),
      output: log(),
    }));
    yield* assertRunning;
    return { lastWords: log, assertRunning };
  });
}

async function staysTaken(url: URL, signal: AbortSignal): Promise<boolean> {
  const patience = AbortSignal.any([signal, AbortSignal.timeout(freeingMs)]);
  try {
    while ((await silenceAt(url, patience)) === undefined) await sleep(100, undefined, { signal: patience });
    return false;
  } catch {
    return true;
  }
}

/**
 * Why a URL does not answer yet, or undefined if it does. An open port is not enough, since Docker or a reverse proxy
 * may hold it before the server is up. The ping has no credentials, and any refusal of it is an answer.
 */
async function silenceAt(url: URL, signal: AbortSignal): Promise<string | undefined> {
  const ping = {
    method: "POST",
    headers: postHeaders,
    body: '{"jsonrpc":"2.0","id":0,"method":"ping"}',
    signal,
    isDirect: true,
  };
  try {
    const { status, body } = await httpRequest(url, ping);
    body.destroy();
    return [502, 503, 504].includes(status) ? `${url.origin} gave HTTP ${status}.` : undefined;
  } catch (error) {
    if (error instanceof NoConnection) return error.message;
    throw error;
  }
}
