import type { Readable, Writable } from "node:stream";

/** A stream that may be a terminal. */
export type Output = Writable & { readonly isTTY?: boolean; readonly hasColors?: () => boolean };

/** The streams of one run of the command. */
export type Io = {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
};

type Run = { readonly argv: readonly string[]; readonly io: Io; exitCode: number };

// The libraries read the folder and the environment of the process, so it can hold only one run at a time.
let current: Run = { argv: [], io: process, exitCode: 0 };

/** Starts a run, whose `exitCode` the command then raises. */
export function beginRun(argv: readonly string[], streams: Io): Readonly<Run> {
  current = { argv, io: streams, exitCode: 0 };
  return current;
}

export function io(): Io {
  return current.io;
}

/** Sets the exit code, unless a higher one is set already. A failure thus outranks a finding. */
export function endWith(exitCode: number): void {
  current.exitCode = Math.max(current.exitCode, exitCode);
}

/** The arguments after `--`. Commander drops that separator, so it cannot tell them from the others. */
export function afterDashes(): string[] {
  const at = current.argv.indexOf("--");
  return at < 0 ? [] : current.argv.slice(at + 1);
}
