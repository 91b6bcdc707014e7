import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf, systemCode } from "@capture-schemas/schema-core/internal";
import spawn from "cross-spawn";
import * as Effect from "effect/Effect";
import type { Resource } from "../lifecycle.ts";
import { type Descendants, noteDescendants, noteOrphans, outputsOf, stillRunning } from "./descendants.ts";

export type ChildOptions = {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string | undefined;
  /** The whole environment. */
  readonly env: NodeJS.ProcessEnv;
  /** Nothing else uses `cwd`, so any process that works there is its descendant. */
  readonly ownsCwd?: boolean;
  /** Asks it to stop, and gives it a moment, before killing it. For programs with state of their own. */
  readonly gentle?: boolean;
};

export type Child = {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** How it ended, such as "exited with code 1", once its last output is in. */
  readonly ended: Promise<string>;
  /** The last of what it wrote to each stream. */
  readonly output: () => { readonly stdout: string; readonly stderr: string };
  /** Looks for descendants now, in case it is about to exit. */
  readonly noteDescendants: () => void;
};

const graceMs = 1500;
const keptBytes = 16_384;

/** Starts a program in a process group of its own. Releasing it ends the program and all that it started. */
export function startChild(options: ChildOptions): Resource<Child> {
  const started = Effect.tryPromise({
    try: () => launch(options),
    catch: (error) => startFailure(options, error),
  });
  return Effect.acquireRelease(started, ({ stop }) => Effect.promise(stop));
}

async function launch({
  command,
  args,
  cwd,
  env,
  ownsCwd,
  gentle,
}: ChildOptions): Promise<Child & { stop: () => Promise<void> }> {
  const child = spawn(command, [...args], {
    cwd,
    env,
    detached: process.platform !== "win32",
  }) as ChildProcessWithoutNullStreams;
  const outputs = outputsOf(Number(child.pid));
  const exited = new Promise<string>((resolve) => {
    child.once("exit", (code, signal) =>
      resolve(code === null ? `was ended by ${signal}` : `exited with code ${code}`),
    );
  });
  const closed = new Promise((resolve) => child.once("close", resolve));
  await once(child, "spawn");
  const pid = Number(child.pid);
  const [stdout, stderr] = [keepEnd(child.stdout), keepEnd(child.stderr)];
  // A program that closes its input says why by exiting or stalling.
  child.stdin.on("error", () => {});

  const descendants: Descendants = new Map();
  const note = (): void => noteDescendants(pid, descendants);
  const watcher = setInterval(note, 100).unref();
  const signalAll = (signal: NodeJS.Signals): void => {
    if (process.platform === "win32") spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else for (const target of [-pid, ...stillRunning(descendants)]) signalIfRunning(target, signal);
  };
  const kill = (): void => signalAll("SIGKILL");
  const forget = killOnExit(kill);
  const briefly = (event: Promise<unknown>, ms: number): Promise<unknown> =>
    Promise.race([event, sleep(ms, undefined, { ref: false })]);

  return {
    stdin: child.stdin,
    stdout: child.stdout,
    // A grandchild may hold the pipes open for ever.
    ended: exited.then((how) => briefly(closed, 200).then(() => how)),
    output: () => ({ stdout: stdout(), stderr: stderr() }),
    noteDescendants: note,
    stop: async () => {
      noteOrphans(pid, outputs, ownsCwd ? cwd : undefined, descendants);
      note();
      if (gentle) {
        child.stdin.end();
        signalAll("SIGTERM");
        await briefly(closed, graceMs);
      }
      clearInterval(watcher);
      kill();
      await exited;
      await briefly(closed, 200);
      forget();
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    },
  };
}

const pendingKills = new Set<() => void>();
const killPending = (): void => pendingKills.forEach((kill) => kill());

/** A group of its own would otherwise survive `process.exit()` in the caller. */
function killOnExit(kill: () => void): () => void {
  if (pendingKills.size === 0) process.on("exit", killPending);
  pendingKills.add(kill);
  return () => {
    pendingKills.delete(kill);
    if (pendingKills.size === 0) process.off("exit", killPending);
  };
}

function signalIfRunning(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

/** Drains a stream, so that the program never blocks on it, and keeps its end. */
function keepEnd(stream: Readable): () => string {
  let kept = Buffer.alloc(0);
  stream.on("data", (chunk: Buffer) => {
    kept = Buffer.concat([kept, chunk]).subarray(-keptBytes);
  });
  return () => kept.toString();
}

function startFailure({ command, cwd }: ChildOptions, cause: unknown): CaptureSchemasError {
  const isMissing = systemCode(cause) === "ENOENT";
  return new CaptureSchemasError(
    "COMMAND_NOT_FOUND",
    isMissing ? `The command ${command} was not found.` : `Could not start ${command}: ${messageOf(cause)}`,
    {
      remedy: isMissing
        ? `Install it, or give its path${cwd ? ` from ${cwd}` : ""}.`
        : "Check that it is an executable file.",
      cause,
    },
  );
}
