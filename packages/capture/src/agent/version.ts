import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { startChild, withTimeout } from "@capture-schemas/connect/scoped";
import { ownValue } from "@capture-schemas/schema-core/internal";
import readCmdShim from "read-cmd-shim";
import coerce from "semver/functions/coerce.js";
import lt from "semver/functions/lt.js";
import { makeSandbox } from "./sandbox.ts";
import * as Effect from "effect/Effect";

/** Whether a version is older than a release, by their first three numbers. An unknown one counts as the newest. */
export function isBefore(version: string | undefined, release: string): boolean {
  const numbers = coerce(version);
  return numbers !== null && lt(numbers, release);
}

/** The file behind a link, or behind the `.cmd` shim that npm writes on Windows in place of one. */
export function realProgram(executable: string): string {
  // The ending comes from PATHEXT, in capitals.
  const shim = executable.replace(/\.cmd$/i, ".cmd");
  if (!shim.endsWith(".cmd")) return realpathSync(executable);
  try {
    return realpathSync(join(dirname(shim), readCmdShim.sync(shim)));
  } catch {
    // It is a batch file of the user's own.
    return realpathSync(executable);
  }
}

/** The version of the npm package that an executable belongs to. Reading it spares starting the agent once more. */
export function packagedVersion(executable: string, npmPackage: string | undefined): string | undefined {
  const folder = dirname(realProgram(executable));
  const manifest = [folder, dirname(folder)].map((place) => join(place, "package.json")).find(existsSync);
  if (manifest === undefined || npmPackage === undefined) return undefined;
  try {
    const content: unknown = JSON.parse(readFileSync(manifest, "utf8"));
    const version = ownValue(content, "version");
    return String(ownValue(content, "name")).startsWith(npmPackage) && typeof version === "string"
      ? version
      : undefined;
  } catch {
    return undefined;
  }
}

/** What the agent prints for `--version`, if that holds a version. */
export function askVersion(
  executable: string,
  runtime: string,
  timeoutSeconds: number | undefined,
): Effect.Effect<string | undefined> {
  return Effect.gen(function* () {
    const { cwd, env } = yield* makeSandbox([runtime, executable]);
    const child = yield* startChild({ command: executable, args: ["--version"], cwd, env, ownsCwd: true });
    child.stdin.end();
    const ended = Effect.promise(() => child.ended);
    yield* Effect.ignore(withTimeout(ended, timeoutSeconds, String));
    return /\d+\.\d+\.\d+(?:-[\w.]*\w)?/.exec(child.output().stdout)?.[0];
  }).pipe(
    Effect.scoped,
    Effect.orElseSucceed(() => undefined),
  );
}
