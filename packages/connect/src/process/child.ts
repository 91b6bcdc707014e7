import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { CaptureSchemasError } from "@capture-schemas/schema-core";
import { atMost } from "../at-most.ts";
import type { Resource } from "../lifecycle.ts";
import { type Ending, startTree, type TreeOptions } from "./tree.ts";
import * as Effect from "effect/Effect";

export type ChildOptions = TreeOptions & {
  /** Closes its input, then asks it to stop, with a moment after each, before killing it. For programs with state of their own. */
  readonly gentle?: boolean;
};

export type Child = {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Settles once its last output is in. */
  readonly ended: Promise<Ending>;
  /** The last of what it wrote to each stream. */
  readonly output: () => { readonly stdout: string; readonly stderr: string };
  /** Looks for descendants now, in case it is about to exit. */
  readonly noteDescendants: () => void;
};

const hangUpMs = 1000;
const graceMs = 1500;
const goneMs = 5000;
const keptBytes = 16_384;

/** Starts a program in a process group of its own. Releasing it ends the program and all that it started. */
export function startChild(options: ChildOptions): Resource<Child> {
  const started = Effect.tryPromise({
    try: () => launch(options),
    catch: (error) => error as CaptureSchemasError,
  });
  return Effect.acquireRelease(started, ({ stop }) => Effect.promise(stop));
}

async function launch(options: ChildOptions): Promise<Child & { stop: () => Promise<void> }> {
  const tree = await startTree(options);
  const { child, exited, closed, note, signalAll } = tree;
  const [stdout, stderr] = [keepEnd(child.stdout), keepEnd(child.stderr)];

  return {
    stdin: child.stdin,
    stdout: child.stdout,
    // A grandchild may hold the pipes open for ever.
    ended: exited.then((ending) => atMost(200, closed).then(() => ending)),
    output: () => ({ stdout: stdout(), stderr: stderr() }),
    noteDescendants: note,
    stop: async () => {
      tree.noteOrphans();
      if (options.gentle) {
        // An agent's input was closed at the start, so there is nothing to wait for.
        if (!child.stdin.writableEnded) {
          child.stdin.end();
          await atMost(hangUpMs, exited);
        }
        note();
        signalAll("SIGTERM");
        await atMost(graceMs, closed);
      }
      tree.kill();
      await exited;
      // A process that was killed takes a moment to go, and holds its ports and files until then.
      for (const until = Date.now() + goneMs; tree.running().length > 0 && Date.now() < until;)
        await sleep(5);
      await atMost(200, closed);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy();
    },
  };
}

/** Drains a stream, so that the program never blocks on it, and keeps its end. */
function keepEnd(stream: Readable | null): () => string {
  let kept = Buffer.alloc(0);
  stream?.on("data", (chunk: Buffer) => {
    kept = Buffer.concat([kept, chunk]).subarray(-keptBytes);
  });
  return () => kept.toString();
}
