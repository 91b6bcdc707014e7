import { spawn } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { text as readAll } from "node:stream/consumers";
import which from "which";
import { run } from "../packages/cli/src/run.ts";
import { repositoryRoot, tempFolder } from "./folders.ts";
import { isWindows } from "./systems.ts";

export const cliPath = join(repositoryRoot, "packages/cli/dist/main.js");

type RunOptions = { cwd?: string; env?: Record<string, string>; input?: string | Uint8Array };

/**
 * An environment with its own home, temporary folder and PATH. The PATH holds Node and the named system
 * programs alone, so that no test can find an agent that is installed on the machine.
 */
export function isolatedEnv(...programs: string[]) {
  const [bin, home, tmp] = [tempFolder(), tempFolder(), tempFolder()];
  symlinkSync(process.execPath, join(bin, basename(process.execPath)));
  const env = { PATH: bin, HOME: home, TMPDIR: tmp };
  if (!isWindows) {
    for (const program of programs) {
      const path = ["/usr/bin", "/bin"].map((folder) => join(folder, program)).find(existsSync);
      symlinkSync(path ?? program, join(bin, program));
    }
    return env;
  }
  const { SystemRoot = "", ComSpec = "", PATHEXT = "" } = process.env;
  return {
    ...env,
    SystemRoot,
    ComSpec,
    PATHEXT,
    // Git for Windows finds its parts from where it lies, so a link will not do.
    PATH: [bin, ...programs.map((program) => dirname(which.sync(program)))].join(delimiter),
    USERPROFILE: home,
    APPDATA: home,
    LOCALAPPDATA: home,
    TEMP: tmp,
    TMP: tmp,
  };
}

/** Starts a program in an isolated environment. `finished` gives its exit code and output. */
export function start(command: string, args: string[], { cwd = tempFolder(), env, input }: RunOptions = {}) {
  const child = spawn(command, args, { cwd, env: { ...isolatedEnv("git"), ...env } });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  // The program may exit without reading all of its input.
  child.stdin.on("error", () => {}).end(input);
  const finished = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...output }));
  });
  return { child, output, finished };
}

/** Starts the built command. */
export function startCli(args: string[], options?: RunOptions) {
  return start(process.execPath, [cliPath, ...args], options);
}

/** Runs the built command to its end, in a process of its own. */
export function spawnCli(args: string[], options?: RunOptions) {
  return startCli(args, options).finished;
}

let lastRun: Promise<unknown> = Promise.resolve();

/**
 * Runs the command in this process, in an isolated environment. Runs take turns, since a process has one folder and
 * one environment. With `input` it needs a real pipe, and so a process. The HTML pages exist only in the built command.
 */
export function runCli(args: string[], { cwd = tempFolder(), env, input }: RunOptions = {}) {
  if (input !== undefined || args.includes("html")) return spawnCli(args, { cwd, env, input });
  const variables = { ...isolatedEnv("git"), ...env };
  const finished = lastRun.then(async () => {
    const [stdout, stderr] = [new PassThrough(), new PassThrough()];
    const printed = Promise.all([readAll(stdout), readAll(stderr)]);
    const leave = enter(cwd, variables);
    const code = await run(args, { stdin: Readable.from([]), stdout, stderr }).finally(leave);
    stdout.end();
    stderr.end();
    return { code: code as number | null, stdout: (await printed)[0], stderr: (await printed)[1] };
  });
  lastRun = finished.catch(() => {});
  return finished;
}

/** Gives this process another folder and environment, and returns the way back. */
function enter(cwd: string, env: NodeJS.ProcessEnv): () => void {
  const before = [process.cwd(), { ...process.env }] as const;
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
  return () => void enter(...before);
}
