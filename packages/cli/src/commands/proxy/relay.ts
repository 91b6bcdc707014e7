import type { Readable, Writable } from "node:stream";
import { type ProcessTree, splitLines } from "@capture-schemas/connect/process";
import {
  answeredId,
  cancelledId,
  messagesIn,
  RepairFilter,
  requestId,
} from "@capture-schemas/contract/internal";
import type { TransportRepairOptions } from "@capture-schemas/contract/repair";
import { limitExceeded } from "@capture-schemas/schema-core/internal";
import { type Line, readLine } from "./line.ts";

// How long a server may go on after its input has closed, without and with requests to answer.
const idleMs = 5000;
const busyMs = 60_000;

/** Carries lines between this process's client and a server, through the filter. */
export class Relay {
  readonly #filter: RepairFilter<Line>;
  readonly #unanswered = new Set<unknown>();
  #server: ProcessTree["child"] | undefined;

  constructor(options: TransportRepairOptions) {
    this.#filter = new RepairFilter(options, {
      toServer: (payload, line) =>
        this.#server && write(line.write(payload), this.#server.stdin, process.stdin),
      toClient: (payload, line) => this.#toClient(payload, line),
    });
  }

  /** Settles once the server has exited and the client has all that it wrote. `stop` is called if it is to be ended. */
  async run({ child, exited, noteOrphans }: ProcessTree, stop: (failure?: Error) => void): Promise<void> {
    this.#server = child;
    const overflow = (side: string) => () => stop(limitExceeded("bytes", `A message from the ${side}`));
    splitLines(process.stdin, (bytes) => this.#fromClient(readLine(bytes)), overflow("client"));
    splitLines(child.stdout, (bytes) => this.#fromServer(readLine(bytes)), overflow("server"));
    process.stdout.on("error", () => stop());
    process.stdin.on("error", () => stop());
    const closeInput = (): void => {
      noteOrphans();
      child.stdin.end();
      const deadline = Date.now() + busyMs;
      setInterval(() => (this.#unanswered.size === 0 || Date.now() > deadline) && stop(), idleMs);
    };
    process.stdin.on("end", () => void this.#filter.released.then(closeInput));

    await exited;
    await drained(child.stdout);
    await new Promise((resolve) => process.stdout.write("", resolve));
  }

  #fromClient(line: Line): void {
    if (line.payload === undefined)
      return this.#server && write(line.write(undefined), this.#server.stdin, process.stdin);
    for (const message of messagesIn(line.payload)) {
      if (requestId(message) !== undefined) this.#unanswered.add(requestId(message));
      this.#unanswered.delete(cancelledId(message));
    }
    this.#filter.fromClient(line.payload, line);
  }

  #fromServer(line: Line): void {
    const payload = this.#filter.fromServer(line.payload);
    if (payload !== undefined || line.payload === undefined) this.#toClient(payload, line);
  }

  #toClient(payload: unknown, line: Line): void {
    for (const message of messagesIn(payload)) this.#unanswered.delete(answeredId(message));
    if (this.#server) write(line.write(payload), process.stdout, this.#server.stdout);
  }
}

/** Reads no more from the source while the destination is full. */
function write(data: Uint8Array | string, to: Writable, from: Readable): void {
  if (to.write(data) || !to.writableNeedDrain || from.isPaused()) return;
  from.pause();
  to.once("drain", () => from.resume());
}

/** A process that has escaped may hold the stream open for ever, so silence counts as its end. */
function drained(stream: Readable): Promise<unknown> {
  return new Promise((resolve) => {
    if (stream.closed) return resolve(undefined);
    const timer = setInterval(() => process.stdout.writableNeedDrain || resolve(undefined), 1000);
    stream.on("data", () => timer.refresh()).on("close", resolve);
  });
}
