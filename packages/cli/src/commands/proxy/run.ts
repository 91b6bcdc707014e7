import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { type ProcessTree, startTree } from "@capture-schemas/connect/process";
import { signals } from "../../interrupt.ts";
import { reportFailure } from "../../output/failure.ts";
import { warn } from "../../output/terminal.ts";
import { Relay } from "./relay.ts";

// The MCP SDK's clients allow two seconds between SIGTERM and SIGKILL, and after that we could end nothing.
const graceMs = 1500;

export async function runProxy(
  command: string,
  args: readonly string[],
  targets: string[] | undefined,
): Promise<void> {
  const relay = new Relay({ targets, onWarning: warn });
  const starting = startTree({ command, args, cwd: undefined, env: process.env, isCompanion: true });
  const stop = (signal: NodeJS.Signals): void =>
    void starting.then(async (tree) => {
      tree.noteOrphans();
      tree.signalAll(signal);
      await sleep(graceMs);
      // A client that no longer reads must not keep us waiting either.
      await endAll(tree);
      exitLike(tree);
    });
  for (const signal of signals) process.on(signal, stop);
  const tree = await starting;

  const passedOn = relay.run(tree, (failure) => {
    if (failure) reportFailure(failure);
    if (failure) process.exitCode = 2;
    stop("SIGTERM");
  });
  await tree.exited;
  await endAll(tree);
  await passedOn;
  exitLike(tree);
}

async function endAll(tree: ProcessTree): Promise<void> {
  tree.noteOrphans();
  tree.kill();
  await tree.exited;
}

function exitLike({ child: { exitCode, signalCode } }: ProcessTree): never {
  for (const signal of signals) process.removeAllListeners(signal);
  // A failure of our own has set it.
  if (process.exitCode !== undefined) process.exit();
  if (signalCode) process.kill(process.pid, signalCode);
  // Node survives a few signals, such as SIGPIPE.
  process.exit(signalCode ? 128 + constants.signals[signalCode] : exitCode);
}
