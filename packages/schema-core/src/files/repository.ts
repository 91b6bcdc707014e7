import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** The root of the git repository that a folder is in, if it is in one. */
export function repositoryOf(folder: string): string | undefined {
  const here = resolve(folder);
  if (existsSync(join(here, ".git"))) return here;
  return here === dirname(here) ? undefined : repositoryOf(dirname(here));
}
