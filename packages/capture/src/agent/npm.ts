import { existsSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileTask, lastWords, startChild, type Task } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isJsonObject, ownValue, parseJson } from "@capture-schemas/schema-core/internal";
import * as Effect from "effect/Effect";
import type { Published } from "./published.ts";

/** Runs npm with the user's own folder and environment, which hold their registry and proxy settings. */
export function npm(args: readonly string[], action: string): Task<string> {
  return Effect.gen(function* () {
    const child = yield* startChild({ command: "npm", args, cwd: undefined, env: process.env });
    child.stdin.end();
    const output: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => output.push(chunk));
    const { code, how } = yield* Effect.promise(() => child.ended);
    if (code === 0) return Buffer.concat(output).toString().trim();
    return yield* Effect.fail(installFailed(`Could not ${action}: npm ${how}.`, lastWords(child)));
  }).pipe(Effect.scoped);
}

export function installFailed(reason: string, output?: string): CaptureSchemasError {
  return new CaptureSchemasError("INSTALL_FAILED", reason, {
    remedy: "Check the version and your connection to the npm registry.",
    output,
  });
}

/**
 * What the registry has of a package. npm answers only for a release that exists, and by default looks for `latest`.
 * If the package lacks that tag, each of the `wanted` versions, ranges or tags is tried in its place.
 */
export function viewPackage(
  npmPackage: string,
  wanted: readonly string[],
  flags: readonly string[] = [],
): Task<Published> {
  const view = (release: string): Task<string> =>
    npm(
      ["view", `${npmPackage}@${release}`, "versions", "dist-tags", "time", "--json", ...flags],
      `list the releases of ${npmPackage}`,
    );
  return Effect.gen(function* () {
    let output = yield* view("latest");
    // npm reads "*" as latest too.
    for (const release of [...wanted.filter((each) => each !== "*"), ">=0.0.0"])
      output ||= yield* Effect.orElseSucceed(view(release), () => "");
    // Whether npm puts one answer, or one version, in a list depends on its own version.
    const [answer] = [parseJson(output || "{}", `npm's list of releases of ${npmPackage}`)].flat();
    const [tags, times] = [ownValue(answer, "dist-tags"), ownValue(answer, "time")];
    return {
      versions: [ownValue(answer, "versions") ?? []].flat().map(String),
      tags: isJsonObject(tags) ? tags : {},
      times: isJsonObject(times) ? times : {},
    };
  });
}

/** The two files of settings that npm reads in the current folder, but not for an install with `--prefix`. */
export type NpmSettings = {
  /** The text of the project's `.npmrc`. */
  readonly project: string;
  /** The path of the global one, or nothing if npm does not tell. */
  readonly globalFile: string;
};

export function npmSettings(): Task<NpmSettings> {
  // npm refuses to print a path that looks as if it held a token.
  const globalFile = npm(["config", "get", "globalconfig", "--workspaces=false"], "read npm's settings").pipe(
    Effect.orElseSucceed(() => ""),
  );
  return Effect.all({ project: projectSettings(), globalFile }, { concurrency: 2 });
}

function projectSettings(): Task<string> {
  const steps = process.cwd().split(sep);
  const files = steps.map((_, depth) => join(steps.slice(0, depth + 1).join(sep) + sep, ".npmrc"));
  if (!files.some(existsSync)) return Effect.succeed("");
  return Effect.flatMap(npm(["prefix"], "find the project's root"), (root) => {
    // npm blanks the parts of a path that look like a token, so only the root's depth is used.
    const file = files[root.replace(/[\\/]$/, "").split(sep).length - 1] ?? "";
    return fileTask(`read ${file}`, () => (existsSync(file) ? readFileSync(file, "utf8") : ""));
  });
}
