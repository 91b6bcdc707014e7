import { constants } from "node:os";
import { type Ending, proxyCommand } from "@capture-schemas/project/internal/proxy";
import { signals } from "../../interrupt.ts";
import { io } from "../../io.ts";
import { warn } from "../../output/terminal.ts";

export type ProxyFlags = { readonly target?: string[]; readonly rename?: boolean };

export async function runProxy([command, ...args]: [string, ...string[]], flags: ProxyFlags): Promise<void> {
  const { stdin: input, stdout: output } = io();
  const starting = proxyCommand(command, args, {
    input,
    output,
    targets: flags.target,
    rename: flags.rename,
    onWarning: warn,
  });
  const stop = (signal: NodeJS.Signals): void =>
    void starting.then((proxy) => proxy.stop(signal)).catch(() => {});
  for (const signal of signals) process.on(signal, stop);
  const ending = await starting
    .then(({ ended }) => ended)
    .finally(() => signals.forEach((signal) => process.off(signal, stop)));
  await exitLike(ending);
}

async function exitLike({ code, signal, failure }: Ending): Promise<never> {
  if (failure) {
    (await import("../../output/failure.ts")).reportFailure(failure);
    process.exit(2);
  }
  if (signal) process.kill(process.pid, signal);
  // Node survives a few signals, such as SIGPIPE.
  process.exit(signal ? 128 + constants.signals[signal] : code);
}
