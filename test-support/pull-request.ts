import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { isolatedEnv, runCli } from "./cli.ts";
import { repositoryRoot, tempFolder, writeFiles } from "./folders.ts";

export const configFile = "capture-schemas.config.json";

/** The command for programs/mcp-server.js with a script in the working folder. */
export const serving = (script: string, ...args: string[]) => ({
  command: process.execPath,
  args: [join(repositoryRoot, "test-support/programs/mcp-server.js"), script, ...args],
});

/** A repository whose `main` has these files, with the snapshots of each of `configs`, and a new branch checked out. */
export async function pullRequest(files: Record<string, unknown>, configs = [configFile]) {
  const cwd = tempFolder(files);
  const env = isolatedEnv("git");
  const git = (line: string) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.test", ...line.split(" ")], {
      cwd,
      env,
      stdio: "pipe",
    });
  const run = (...args: string[]) => runCli(args, { cwd, env });
  const write = (more: Record<string, unknown>) => writeFiles(cwd, more);
  const refresh = async (...flags: string[]) => expect(await run(...flags)).toMatchObject({ code: 0 });
  const gate = (...flags: string[]) => run("check", "--against", "main", ...flags);
  const merge = () => ["add -A", "commit -qm change --allow-empty", "branch -f main"].forEach(git);

  git("init -qb feature");
  for (const config of configs) await refresh("--config", config);
  merge();

  /** Expects the gate to fail, and to pass once the entries that it prints are pasted. Gives their rules. */
  const failsUntilAccepted = async ({ config = configFile, flags = [] as string[] } = {}) => {
    const { code, stdout, stderr } = await gate("--config", config, ...flags);
    expect({ code, stderr }, stdout).toMatchObject({ code: 1 });
    const ignore = [...stdout.matchAll(/^ +(\{ "match": .*),$/gm)].map(([, entry]) => JSON.parse(entry!));
    write({ [config]: { ...JSON.parse(readFileSync(join(cwd, config), "utf8")), ignore } });
    const accepted = await gate("--config", config, ...flags);
    expect(accepted.code, accepted.stdout).toBe(0);
    expect(accepted.stdout).not.toContain("matches nothing");
    return ignore.map(({ match }) => match.split("/")[0]);
  };
  return { cwd, git, run, write, refresh, gate, merge, failsUntilAccepted };
}
