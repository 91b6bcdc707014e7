import { existsSync, realpathSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { readCatalog } from "@capture-schemas/capture";
import type { Change } from "@capture-schemas/contract";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import { messageOf, ownValue, systemCode } from "@capture-schemas/schema-core/internal";
import { lockName, runGit } from "@capture-schemas/snapshot/internal";
import { type Destination, folderOf } from "../source/source.ts";

/** A commit to compare with, and the name that it was given by. */
export type Base = { readonly ref: string; readonly commit: string };

/** The rules that say "this could not be compared". The rest of their level is for a reviewer to read. */
const undecidedRules = new Set([
  "undecided",
  "schema-replaced",
  "unknown-keyword-changed",
  "pass-definition-unmatched",
]);

/** Whether a change breaks callers, or may. */
export function isBlocking({ level, rule }: Change): boolean {
  return level === "breaking" || undecidedRules.has(rule);
}

/** Finds a ref in the repository that a folder is in. */
export async function findBase(ref: string, folder: string): Promise<Base> {
  const isShallow = (await git(folder, "rev-parse", "--is-shallow-repository")) === "true";
  const commit = await git(folder, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`).catch(
    () => "",
  );
  if (commit !== "") return { ref, commit };
  const branch = /^origin\/([^~^]+)$/.exec(ref)?.[1];
  const fetch = branch
    ? `git fetch ${isShallow ? "--depth=1 " : ""}origin ${branch}:refs/remotes/${ref}`
    : `git fetch ${isShallow ? "--unshallow " : ""}--tags`;
  throw new CaptureSchemasError(
    "FILE_NOT_FOUND",
    `This ${isShallow ? "shallow clone" : "repository"} has no ref "${ref}".`,
    {
      remedy: isShallow
        ? `Run "${fetch}" first, or give actions/checkout "fetch-depth: 0".`
        : `Check its spelling, or run "${fetch}".`,
    },
  );
}

/** A source's snapshot in a commit, unless it is new. */
export async function snapshotAt({ commit }: Base, source: Destination): Promise<Catalog | undefined> {
  const { root: cwd = ".", fileNames } = source;
  const folder = folderOf(source);
  // Git follows no link, and would find the snapshot behind one new for ever.
  const steps = existsSync(folder)
    ? relative(realpathSync(cwd), realpathSync(folder))
    : relative(cwd, folder);
  const path = `./${steps.replaceAll(sep, "/")}`;
  const listing = await git(cwd, "--literal-pathspecs", "ls-tree", "--name-only", "-z", commit, `${path}/`);
  const hasSnapshot = [lockName, ".json"].some((ending) => listing.includes(`${ending}\0`));
  return hasSnapshot ? readCatalog(`${commit}:${path}`, { cwd, fileNames }) : undefined;
}

/** The snapshots of a commit that are gone from the repository, as paths from its root. No source compares with them. */
export async function lostSnapshots({ commit }: Base, folder: string): Promise<string[]> {
  const deleted = ["diff-index", "--name-only", "--diff-filter=D", "-z", commit];
  const locks = await git(folder, ...deleted, "--", `:(top,glob)**/${lockName}`);
  return locks
    .split("\0")
    .filter(Boolean)
    .map((lock) => posix.dirname(lock));
}

/** What git prints when it is run in a folder. */
export async function git(folder: string, ...args: string[]): Promise<string> {
  try {
    return new TextDecoder().decode(await runGit(folder, args)).trim();
  } catch (cause) {
    if (systemCode(cause) === "ENOENT") {
      throw new CaptureSchemasError(
        "COMMAND_NOT_FOUND",
        "Reading earlier snapshots takes git, which is not on PATH.",
        {
          remedy: "Install git.",
          cause,
        },
      );
    }
    const reason = (ownValue(cause, "stderr")?.toString() ?? messageOf(cause)).trim();
    throw new CaptureSchemasError("FILE_NOT_FOUND", `Git could not read the repository: ${reason}`, {
      remedy: "Run this inside the git repository that holds the snapshots.",
      cause,
    });
  }
}
