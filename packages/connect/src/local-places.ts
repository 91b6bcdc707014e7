import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { escapeRegExp } from "@capture-schemas/schema-core/internal";
import { repositoryOf } from "@capture-schemas/schema-core/internal/files";
import { spellingsOf } from "./process/system.ts";

/** The folders that differ by machine, the innermost first: a server's own, its repository, and the user's home. */
export function localPlaces(cwd: string): (readonly [path: string, placeholder: string])[] {
  // Outside a repository it is the root of the file system, which is left out below.
  const repository = repositoryOf(cwd) ?? resolve(cwd, "/");
  const places = [
    [resolve(cwd), "<cwd>"],
    // A home that is under git is still the home.
    [repository, repository === homedir() ? "<home>" : "<repository>"],
    [homedir(), "<home>"],
  ] as const;
  // A folder such as /app or /data is the same everywhere, and may well be part of a URI.
  return places.filter(([path]) => path === "/root" || dirname(dirname(path)) !== dirname(path));
}

/** Hides those folders wherever a path or a file URL starts with one. */
export function placeMasker(cwd = "."): (text: string) => string {
  const masks = localPlaces(cwd).flatMap(([path, placeholder]) =>
    // A server that asks for its folder is told the real path, without links.
    [...new Set([existsSync(path) ? realpathSync.native(path) : path, path])]
      .flatMap((known) => [pathToFileURL(known).pathname, ...spellingsOf(known)])
      .map(
        (form) => [new RegExp(`(?<![\\w.-])${escapeRegExp(form)}(?!\\.?[\\w-])`, "g"), placeholder] as const,
      ),
  );
  return (text) =>
    masks.reduce((masked, [pattern, placeholder]) => masked.replace(pattern, placeholder), text);
}
