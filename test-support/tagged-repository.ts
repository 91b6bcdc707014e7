import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeSnapshot } from "@capture-schemas/capture";
import type { Catalog } from "@capture-schemas/schema-core";
import { isolatedEnv } from "./cli.ts";
import { tempFolder, writeFiles } from "./folders.ts";

/** Runs git as a test's user, always on the same day. */
export function gitIn(cwd: string, ...args: string[]) {
  const env = { ...isolatedEnv("git", "sh"), GIT_COMMITTER_DATE: "2024-05-06T12:00:00Z" };
  const user = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  execFileSync("git", [...user, ...args], { cwd, env, stdio: "pipe" });
}

/** A git repository with a commit and a tag for each entry. Text is a damaged lock, and null is no snapshot. */
export async function taggedRepository(tags: Record<string, Catalog | string | null>) {
  const cwd = tempFolder();
  const git = (...args: string[]) => gitIn(cwd, ...args);
  git("init", "-q", "-b", "main");
  for (const [index, [tag, content]] of Object.entries(tags).entries()) {
    const folder = join(cwd, "tool-schemas");
    rmSync(folder, { recursive: true, force: true });
    if (typeof content === "string") writeFiles(folder, { "tools.lock": content });
    else if (content) await writeSnapshot(folder, content);
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", tag);
    git("tag", ...(index % 2 ? ["-m", tag] : []), tag);
  }
  return cwd;
}
