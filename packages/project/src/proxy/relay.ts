import type { Readable, Writable } from "node:stream";
import { splitLines } from "@capture-schemas/connect/process";
import {
  type Delivery,
  type DrivenSession,
  driveSession,
  errorAnswer,
  isRequest,
  messagesIn,
  onceEach,
  ownWords,
  parseExact,
  type Side,
  type Stage,
  stringifyExact,
} from "@capture-schemas/contract/internal/session";
import { errorCodes, limitExceeded, ownValue } from "@capture-schemas/schema-core/internal";
import type { ProxyOptions } from "./options.ts";

/** What the relay needs of the way to a server. */
export type ServerEnd = {
  readonly send: (line: Buffer | string) => void;
  /** Where the server's lines come from. It is paused while the client does not read. */
  readonly source?: Readable;
  /** The client's input has ended, and all of it has been passed on. */
  readonly end: () => void;
  /** The proxy cannot go on, for this failure or because the client has gone. */
  readonly stop: (failure?: Error) => void;
};

export type Stages = {
  readonly stages: readonly Stage[];
  /** Starts to call its listener whenever a stage decides differently from then on. */
  readonly watch?: ((onRenewed: () => void) => void) | undefined;
};

/** A line's payload, which is undefined if it is not JSON, and the line as it came if it may be passed on so. */
type Line = { readonly payload: unknown; readonly raw?: Buffer | string | undefined };

/** How long requests are given to be answered once the client's input has ended. */
export const busyMs = 60_000;

/** Carries lines between a client and a server, through a session. */
export class Relay {
  readonly #session: DrivenSession<Line>;
  readonly #client: ProxyOptions["client"];
  readonly #server: ServerEnd;
  #isEnding = false;

  constructor({ stages, watch }: Stages, { client, onWarning }: ProxyOptions, server: ServerEnd) {
    this.#client = client;
    this.#server = server;
    this.#session = driveSession(stages, {
      deliver: (delivery) => this.#deliver(delivery),
      warn: onceEach(onWarning),
      stepped: () => this.#endIfDone(),
    });
    watch?.(() => this.#session.step("renewed"));
    this.read("client", client.stdin);
    for (const stream of [client.stdin, client.stdout]) stream.on("error", () => server.stop());
    client.stdin.on("end", () => {
      this.#isEnding = true;
      this.#endIfDone();
      setTimeout(() => this.#end(), busyMs).unref();
    });
  }

  /** Whether a request of the client awaits its answer. */
  get isBusy(): boolean {
    return this.#session.state.unanswered.length > 0;
  }

  read(from: Side, stream: Readable): void {
    const overflow = (): void => this.#server.stop(limitExceeded("bytes", `A message from the ${from}`));
    splitLines(stream, (line) => this.take(from, line), overflow);
  }

  /** `cause` is given for errors that the link to the server made, and quotes nothing of the server's. */
  take(from: Side, raw: Buffer | string, cause?: string): void {
    // This also removes a byte-order mark.
    const text = raw.toString().trimStart();
    if (text === "" && this.#session.state.isStrict) return;
    const line = readLine(text, this.#session.state.isStrict ? undefined : raw);
    if (cause)
      for (const answer of messagesIn(line.payload))
        Object.assign(Object(answer).error, { [ownWords]: cause });
    this.#session.step({ from, payload: line.payload, context: line });
  }

  /** The server may be another now. The lines are requests that did not run. */
  reset(returned: readonly string[]): void {
    this.#session.step({
      reset: returned
        .flatMap((text) => messagesIn(readLine(text).payload))
        .map((request) => ownValue(request, "id")),
    });
  }

  #deliver({ to, payload, context }: Delivery<Line>): void {
    const line = (context?.payload === payload ? context?.raw : undefined) ?? written(payload);
    if (line === undefined) this.#refuseUnwritable(to, payload);
    else if (to === "server") this.#server.send(line);
    else write(line, this.#client.stdout, this.#server.source);
  }

  #refuseUnwritable(to: Side, payload: unknown): void {
    for (const message of messagesIn(payload)) {
      const id = ownValue(message, "id");
      if (id === undefined || isRequest(message) !== (to === "server")) continue;
      if (to === "server") this.#session.step({ unsent: id });
      this.#deliver({
        to: "client",
        payload: errorAnswer(id, errorCodes.internal, "The message is nested too deeply."),
      });
    }
  }

  /** The session may still have to ask the server for a list, or for the further pages of one. */
  #endIfDone(): void {
    if (!this.#isEnding) return;
    const { deadline, isStrict, unanswered } = this.#session.state;
    if (deadline === Infinity && !(isStrict && unanswered.some((method) => method.endsWith("/list"))))
      this.#end();
  }

  #end(): void {
    if (!this.#isEnding) return;
    this.#isEnding = false;
    this.#server.end();
  }
}

/** Reads no more from the source while the destination is full. */
export function write(data: Buffer | string, to: Writable, from: Readable | undefined): void {
  if (to.write(data) || !to.writableNeedDrain || !from || from.isPaused()) return;
  from.pause();
  to.once("drain", () => from.resume());
}

function readLine(text: string, raw?: Buffer | string): Line {
  try {
    // Most lines are just as we would write them, and so have no repeated key and no number that a double would change.
    const payload: unknown = JSON.parse(text);
    const anew = `${JSON.stringify(payload)}\n`;
    return anew === text ? { payload, raw: raw ?? anew } : { payload: parseExact(text), raw };
  } catch {
    return { payload: undefined, raw };
  }
}

function written(payload: unknown): string | undefined {
  try {
    return `${stringifyExact(payload)}\n`;
  } catch {
    return undefined;
  }
}
