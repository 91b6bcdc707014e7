import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { spellingsOf } from "./process/system.ts";

/** Hides a server's folder and the user's home, which differ by machine, wherever a path or a file URL starts with one. */
export function placeMasker(cwd = "."): (text: string) => string {
  const places = [
    [resolve(cwd), "<cwd>"],
    [homedir(), "<home>"],
  ] as const;
  const masks = places
    // A folder such as /app or /data is the same everywhere, and may well be part of a URI.
    .filter(([path]) => dirname(dirname(path)) !== dirname(path))
    .flatMap(([path, placeholder]) =>
      [pathToFileURL(path).pathname, ...spellingsOf(path)].map((form) => {
        const literal = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
        return [new RegExp(`(?<![\\w.-])${literal}(?!\\.?[\\w-])`, "g"), placeholder] as const;
      }),
    );
  return (text) =>
    masks.reduce((masked, [pattern, placeholder]) => masked.replace(pattern, placeholder), text);
}
