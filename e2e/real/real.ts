import { join } from "node:path";
import { expect } from "vitest";
import { spawnCli } from "#test-support/cli";
import { readFolder, tempFolder } from "#test-support/folders";
import { assertLoopbackOnly, cache } from "../pinned.js";

assertLoopbackOnly();

export const run = (args: string[], cwd = tempFolder(), env = {}) =>
  spawnCli(args, { cwd, env: { CAPTURE_SCHEMAS_CACHE: cache, ...env } });

/** Captures into a new folder. The time allowed suits a slow machine. */
export async function capture(command: string, ...args: string[]) {
  const cwd = tempFolder();
  const { code, stdout, stderr } = await run([command, "--format", "json", "--timeout", "240", ...args], cwd);
  expect(code, stderr).toBe(0);
  expect(stderr).not.toContain("warning");
  const folder = join(cwd, "tool-schemas");
  return {
    folder,
    files: readFolder(folder),
    server: JSON.parse(stdout).server,
    names: JSON.parse(stdout).tools.map(({ name }: { name: string }) => name) as string[],
  };
}
