import { constants } from "node:os";
import {
  type Ending,
  findLock,
  loadRemote,
  proxyCommand,
  type RunningProxy,
} from "@capture-schemas/project/internal/proxy";
import type { Command } from "commander";
import { signals } from "../../interrupt.ts";
import { io } from "../../io.ts";
import { leaveNpx } from "../../leave-npx.ts";
import { warn } from "../../output/terminal.ts";

type Flags = Partial<
  Record<"lock" | "bearerEnv" | "headersHelper", string> &
    Record<"only" | "hide" | "unpinned" | "target" | "header" | "headerEnv", string[]> &
    Record<"rename" | "helperSecrets", boolean>
>;

/** `server` is a URL, or the words of a command. */
export async function runProxy(command: Command, server: string | [string, ...string[]]): Promise<void> {
  const starting = start(command, server);
  const stop = (signal: NodeJS.Signals): void =>
    void starting.then((proxy) => proxy.stop(signal)).catch(() => {});
  for (const signal of signals) process.on(signal, stop);
  const ending = await starting
    .then(({ ended }) => ended)
    .finally(() => signals.forEach((signal) => process.off(signal, stop)));
  await exitLike(ending);
}

async function start(command: Command, server: string | [string, ...string[]]): Promise<RunningProxy> {
  const { lock: path, only, hide, unpinned, target: targets, rename, ...remote } = command.opts<Flags>();
  const { header, headerEnv, bearerEnv, headersHelper, helperSecrets } = remote;
  const launcher = path !== undefined && leaveNpx() ? "npx capture-schemas" : "capture-schemas";
  const lock = path === undefined ? undefined : findLock(path);
  const options = {
    client: io(),
    lock,
    advice: lock && adviceFor(lock.folder, launcher),
    only,
    hide,
    unpinned,
    targets,
    rename,
    onWarning: warn,
  };
  if (typeof server !== "string") {
    if (header ?? headerEnv ?? bearerEnv ?? headersHelper)
      command.error("error: headers work only with a URL");
    return proxyCommand(server[0], server.slice(1), options);
  }
  const [{ proxyUrl }, { pairs }] = await Promise.all([loadRemote(), import("../../source/flags.ts")]);
  pairs(command, "--header-env", headerEnv, "=");
  const headers = pairs(command, "--header", header, ":");
  const proxy = await proxyUrl(
    { url: server, headers, headerEnv, bearerEnv, headersHelper, helperSecrets },
    options,
  );
  // A client runs one proxy for each server all day, so the heap is kept small. This comes last, since a change of
  // flags slows the loading of modules.
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--optimize-for-size --semi-space-growth-factor=1 --liftoff-only");
  return proxy;
}

/** An agent with a shell could run the command too, and would then read the text that the lock keeps from it. */
function adviceFor(folder: string, launcher: string): string {
  const quoted = process.platform === "win32" ? `"${folder}"` : `'${folder.replaceAll("'", "'\\''")}'`;
  const source = /^[\w/.@+-]+$/.test(folder) ? folder : quoted;
  return `Tell the user that they can see what changed by running this in their own terminal, and do not run it yourself: ${launcher} accept --source ${source}`;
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
