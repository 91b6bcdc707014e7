import { type ChildProcess, type ChildProcessByStdio, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve as resolvePath } from "node:path";
import type { Readable, Writable } from "node:stream";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { looksSecret, redacted, systemCode } from "@capture-schemas/schema-core/internal";
import { isWindows } from "@capture-schemas/schema-core/internal/files";
import which from "which";
import { followDescendants } from "./descendants.ts";
import type { Kinship } from "./kinship.ts";
import { inSystem32, withoutTwins } from "./system.ts";
import spawn from "cross-spawn";

export type TreeOptions = Kinship & {
  readonly command: string;
  readonly args: readonly string[];
  /** The whole environment. */
  readonly env: NodeJS.ProcessEnv;
  /** Hides secrets in the message if it cannot start, since a variable's value may have been put in as the command. */
  readonly mask?: ((text: string) => string) | undefined;
};

/** `code` is null after a signal, and `how` reads like "exited with code 1". */
export type Ending = { readonly code: number | null; readonly how: string };

/** A program and all that it starts. */
export type ProcessTree = {
  readonly child: ChildProcessByStdio<Writable, Readable, Readable | null>;
  readonly exited: Promise<Ending>;
  /** Settles once its streams have closed too. */
  readonly closed: Promise<unknown>;
  /** Looks for descendants now, where that is cheap. */
  readonly note: () => void;
  /** Looks for them on any system, and also for those whose parents exited before we saw them. */
  readonly noteOrphans: () => void;
  readonly signalAll: (signal: NodeJS.Signals) => void;
  /** Ends them all, as also happens when this process exits. */
  readonly kill: () => void;
  /** The ids of the descendants that were seen and still run. */
  readonly running: () => number[];
};

/** Starts a program in a process group of its own. Rejects only with `COMMAND_NOT_FOUND`. */
export function startTree(options: TreeOptions): Promise<ProcessTree> {
  return start(options).catch((error: unknown) => Promise.reject(startFailure(options, error)));
}

async function start(options: TreeOptions): Promise<ProcessTree> {
  const { command, args, cwd, isCompanion } = options;
  const env = withoutTwins(options.env);
  if (isWindows) assertFound(command, cwd, env);
  const spawnedAt = Date.now();
  const child = spawn(command, [...args], {
    cwd,
    env,
    stdio: ["pipe", "pipe", isCompanion ? "inherit" : "pipe"],
    detached: !isWindows,
    windowsHide: true,
  }) as ProcessTree["child"];
  const { note, noteOrphans, running, intervalMs } = followDescendants(child, spawnedAt, options);
  const exited = new Promise<Ending>((resolve) => {
    const end = (): void => {
      const { exitCode: code, signalCode } = child;
      resolve({ code, how: code === null ? `was ended by ${signalCode}` : `exited with code ${code}` });
    };
    // cross-spawn reports an error in place of the exit when cmd.exe could not run the command.
    child.once("exit", end).on("error", end);
  });
  const closed = new Promise((resolve) => child.once("close", resolve));
  await once(child, "spawn");
  const pid = Number(child.pid);
  // A write fails if the program has closed its input. Its exit, or a time-out, is the better error to report.
  child.stdin.on("error", () => {});

  const watcher = intervalMs === undefined ? undefined : setInterval(note, intervalMs).unref();
  const signalAll = (signal: NodeJS.Signals): void => {
    if (isWindows) terminate(child, running());
    else for (const target of [-pid, ...running()]) signalIfRunning(target, signal);
  };
  const forget = killOnExit(() => signalAll("SIGKILL"));
  return {
    child,
    exited,
    closed,
    note: watcher ? note : () => {},
    noteOrphans,
    signalAll,
    running,
    kill: () => {
      clearInterval(watcher);
      signalAll("SIGKILL");
      forget();
    },
  };
}

/** On Windows a command that is not found would go to cmd.exe, which starts well and fails later. */
function assertFound(command: string, cwd = ".", env: NodeJS.ProcessEnv): void {
  const variable = (name: string): string | undefined =>
    Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1];
  which.sync(/[\\/]/.test(command) ? resolvePath(cwd, command) : command, {
    path: `${cwd};${variable("PATH") ?? ""}`,
    // The empty extension at the end finds a script with a #! line.
    pathExt: `${variable("PATHEXT") ?? ".COM;.EXE;.BAT;.CMD"};`,
  });
}

/** Windows has no signals. A program that has exited is not killed, since another process may have reused its id. */
function terminate({ pid, exitCode }: ChildProcess, descendants: readonly number[]): void {
  const root = exitCode === null ? [Number(pid)] : [];
  if (exitCode === null)
    spawnSync(inSystem32("taskkill.exe"), ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  for (const target of [...root, ...descendants]) signalIfRunning(target, "SIGKILL");
}

const pendingKills = new Set<() => void>();
const killPending = (): void => pendingKills.forEach((kill) => kill());

/** A program in its own process group would otherwise outlive a call of `process.exit()`. */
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

/** The system's own error is not kept as the cause, since it quotes the command and every argument. */
function startFailure({ command, cwd, mask }: TreeOptions, cause: unknown): CaptureSchemasError {
  const failure = (message: string, remedy: string): CaptureSchemasError =>
    new CaptureSchemasError("COMMAND_NOT_FOUND", mask?.(message) ?? message, { remedy });
  const shown = shownCommand(command);
  const code = String(systemCode(cause));
  if (code !== "ENOENT") {
    const reason = code === "EACCES" ? "permission is denied (EACCES)" : code;
    return failure(`Could not start ${shown}: ${reason}.`, "Check that it is an executable file.");
  }
  if (cwd !== undefined && !existsSync(cwd))
    return failure(`Could not start ${shown}: there is no folder ${cwd}.`, "Name a folder that exists.");
  const remedy = /^\w+=/.test(command)
    ? "Give the program alone, and its variables apart from it."
    : /^https?:/.test(command)
      ? "Give an address as the server's URL, and not as its command."
      : /\s/.test(command)
        ? "Give the program and each argument apart, without quotes around them all."
        : "Install it, or give its path.";
  return failure(`The command ${shown} was not found.`, remedy);
}

/** The start of a command, as far as it looks like a program's path. The rest may be an argument, a variable or a secret. */
function shownCommand(command: string): string {
  const [start = ""] = /^(?:[a-z]:(?=[\\/]))?[^\s=:?]*[=:]?/i.exec(command) ?? [];
  const program = start.replace(/[^\\/]+/g, (part) => (looksSecret("", part) ? redacted : part));
  return start === command ? program : `"${program}${/[=:]$/.test(start) ? "" : " "}…"`;
}
