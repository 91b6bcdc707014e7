import { join, sep } from "node:path";
import { isWindows } from "@capture-schemas/schema-core/internal/files";

/** A path in Windows' own folder. A bare name would be looked for in the current folder first. */
export function inSystem32(path = ""): string {
  return join(process.env.SystemRoot ?? "C:\\Windows", "System32", path);
}

/**
 * An environment with each name once. Windows ignores case in names, and of `Path` and `PATH` Node would pass on
 * whichever sorts first. Here the later one wins, as it does for equal names.
 */
export function withoutTwins(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (!isWindows) return env;
  const byName = new Map(Object.entries(env).map((entry) => [entry[0].toUpperCase(), entry]));
  return Object.fromEntries(byName.values());
}

/** The ways in which a program may write a path. On Windows many use forward slashes. */
export function spellingsOf(path: string): string[] {
  return [...new Set([path, path.replaceAll(sep, "/")])];
}
