import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** What git prints when it is run in a folder, with `lines` as its input. It rejects with Node's own error. */
export async function runGit(
  folder: string,
  args: readonly string[],
  {
    lines = [],
    signal,
  }: { readonly lines?: readonly string[]; readonly signal?: AbortSignal | undefined } = {},
): Promise<Uint8Array> {
  // A hook in a linked worktree gets GIT_DIR alone, with which git would take the folder for the repository's root.
  const env = { ...process.env, ...(!process.env.GIT_WORK_TREE && { GIT_DIR: undefined }) };
  const options = { encoding: "buffer", maxBuffer: Infinity, env, signal } as const;
  const running = promisify(execFile)("git", ["-C", folder, ...args], options);
  // If git leaves before reading, its exit code and stderr say why.
  running.child.stdin?.on("error", () => {}).end(lines.map((line) => `${line}\n`).join(""));
  return (await running).stdout;
}
