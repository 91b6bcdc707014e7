import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type ProcessTree, startTree } from "@capture-schemas/connect/process";
import type { Ending, ProxyOptions, RunningProxy } from "./options.ts";

/** How long a server may go on after its input has closed, if it has no request to answer. */
const idleMs = 5000;
// The MCP SDK's clients allow two seconds between SIGTERM and SIGKILL, and after that we could end nothing.
const graceMs = 1500;

/** Starts a stdio server with this process's environment, folder and stderr, and stands in front of it. */
export async function proxyCommand(
  command: string,
  args: readonly string[],
  options: ProxyOptions,
): Promise<RunningProxy> {
  // The server is started before the rest is loaded, so that the two starts overlap.
  const starting = startTree({ command, args, cwd: undefined, env: process.env, isCompanion: true });
  const started = await starting.catch(() => undefined);
  // Node discards the output of a child that exits while nothing listens.
  started?.child.stdout.on("readable", keep);
  const { busyMs, commandSecrets, loadStages, Relay, write } = await import("./stages.ts");
  const stages = await loadStages(options, commandSecrets(args)).catch(async (error: unknown) => {
    if (started) await endAll(started);
    throw error;
  });
  const tree = await starting;
  const { child } = tree;

  let failure: Error | undefined;
  let giveUp: () => void;
  const givenUp = new Promise<void>((resolve) => (giveUp = resolve));
  const stop = (signal: NodeJS.Signals): void => {
    tree.noteOrphans();
    tree.signalAll(signal);
    void sleep(graceMs).then(giveUp);
  };
  const relay = new Relay(stages, options, {
    send: (line) => write(line, child.stdin, options.client.stdin),
    source: child.stdout,
    end() {
      tree.noteOrphans();
      child.stdin.end();
      const deadline = Date.now() + busyMs;
      setInterval(() => (!relay.isBusy || Date.now() > deadline) && stop("SIGTERM"), idleMs).unref();
    },
    stop(error) {
      failure ??= error;
      stop("SIGTERM");
    },
  });
  relay.read("server", child.stdout.off("readable", keep).resume());

  const run = async (): Promise<Ending> => {
    await Promise.race([tree.exited, givenUp]);
    await endAll(tree);
    // A client that no longer reads must not keep us waiting after a signal.
    await Promise.race([passedOn(child.stdout, options.client.stdout), givenUp]);
    return { code: child.exitCode, signal: child.signalCode, failure };
  };
  return { ended: run(), stop };
}

function keep(): void {}

async function endAll(tree: ProcessTree): Promise<void> {
  tree.noteOrphans();
  tree.kill();
  await tree.exited;
}

/** A process that has escaped may hold the server's output open for ever, so silence counts as its end. */
async function passedOn(from: Readable, to: Writable): Promise<void> {
  await new Promise((resolve) => {
    if (from.closed) return resolve(undefined);
    const timer = setInterval(() => to.writableNeedDrain || resolve(undefined), 1000);
    from.on("data", () => timer.refresh()).on("close", resolve);
  });
  await new Promise((resolve) => to.write("", resolve));
}
