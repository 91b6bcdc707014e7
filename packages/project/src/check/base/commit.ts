import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve, sep } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { git } from "../../git.ts";

/** The commit that a check compares with. */
export type Base = {
  /** The name that it was given by. */
  readonly ref: string;
  readonly commit: string;
  /** The repository's root on disk. Every path of a base starts there, and has forward slashes. */
  readonly top: string;
  readonly files: ReadonlySet<string>;
  readonly links: ReadonlySet<string>;
};

/** As many links as Linux follows in one path. */
const mostLinks = 40;

/** Finds a ref in the repository that a folder is in. */
export async function findBase(ref: string, folder: string): Promise<Base> {
  const top = realpathSync.native(await git(folder, "rev-parse", "--show-toplevel"));
  const commit = await git(top, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`).catch(
    async () => {
      throw missingRef(ref, (await git(top, "rev-parse", "--is-shallow-repository")) === "true");
    },
  );
  const files = new Set<string>();
  const links = new Set<string>();
  const listing = await git(top, "ls-tree", "-r", "-z", commit);
  for (const [, mode, path = ""] of listing.matchAll(/(\d+) \w+ \w+\t([^\0]+)\0/g))
    (mode === "120000" ? links : files).add(path);
  return { ref, commit, top, files, links };
}

function missingRef(ref: string, isShallow: boolean): CaptureSchemasError {
  const branch = /^origin\/([^~^]+)$/.exec(ref)?.[1];
  const fetch = branch
    ? `git fetch ${isShallow ? "--depth=1 " : ""}origin ${branch}:refs/remotes/${ref}`
    : `git fetch ${isShallow ? "--unshallow " : ""}--tags`;
  return new CaptureSchemasError(
    "FILE_NOT_FOUND",
    `This ${isShallow ? "shallow clone" : "repository"} has no ref "${ref}".`,
    {
      remedy: isShallow
        ? `Run "${fetch}" first, or give actions/checkout "fetch-depth: 0".`
        : `Check its spelling, or run "${fetch}".`,
    },
  );
}

/** Where a path on disk is in the repository, once its links are followed. It need not exist. */
export function inRepository({ top }: Base, path: string): string {
  const real = (whole: string): string =>
    existsSync(whole) || whole === dirname(whole)
      ? realpathSync.native(whole)
      : join(real(dirname(whole)), basename(whole));
  return relative(top, real(resolve(path))).replaceAll(sep, "/") || ".";
}

/** A path with the links followed that the base had. Git follows none itself. */
export async function followLinks(base: Base, path: string, left: number = mostLinks): Promise<string> {
  const steps = posix.join(path, ".").split("/").filter(Boolean);
  const end = steps.findIndex((_, index) => base.links.has(steps.slice(0, index + 1).join("/"))) + 1;
  if (end === 0 || left === 0) return steps.join("/");
  const link = steps.slice(0, end).join("/");
  const target = posix.join(posix.dirname(link), await textAt(base, link), ...steps.slice(end));
  return followLinks(base, target, left - 1);
}

export function textAt({ top, commit }: Base, file: string): Promise<string> {
  return git(top, "cat-file", "blob", `${commit}:${file}`);
}

/** The files of the base that are gone from the working tree. `filters` are arguments of `git diff-index`. */
export async function deletedFiles({ top, commit }: Base, ...filters: string[]): Promise<string[]> {
  const names = await git(top, "diff-index", "--name-only", "--diff-filter=D", "-z", commit, ...filters);
  return names.split("\0").filter(Boolean);
}
