import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "@capture-schemas/connect";
import { fileTask, scratchFolder, type Task } from "@capture-schemas/connect/scoped";
import { parseJson } from "@capture-schemas/schema-core/internal";
import { isAbandoned, move, remove } from "@capture-schemas/schema-core/internal/files";
import * as Effect from "effect/Effect";
import * as Scope from "effect/Scope";
import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import type { SourceOptions } from "../options.ts";
import { installFailed, npm, npmSettings } from "./npm.ts";

export type Installed = { readonly executable: string; readonly version: string };

export type InstallRequest = {
  readonly npmPackage: string;
  /** A version, a range or a tag. */
  readonly release: string;
  /** Where in node_modules the executable may be, best first. */
  readonly executables: readonly string[];
  /** Runs the install, to which it may add flags of npm's. */
  readonly installWith?: (install: (...flags: string[]) => Task<string>) => Task<string>;
};

export type InstallOptions = SourceOptions & {
  /** What has to be installed stays out of the cache, and is removed when this scope closes. */
  readonly keptUntil?: Scope.Scope | undefined;
};

/** A release in the per-user cache, installed from npm without its scripts if it is not there yet. */
export function installCached(
  { npmPackage, release, executables, installWith = (install) => install() }: InstallRequest,
  { onProgress, keptUntil }: InstallOptions,
): Task<Installed> {
  return Effect.gen(function* () {
    const cache = cacheFolder();
    const version = valid(release) ?? (yield* newestIn(release, npmPackage));
    const spec = `${npmPackage}@${version}`;
    let folder = join(cache, spec.replace("/", "+"));
    const findIn = (root: string): string | undefined =>
      executables.map((path) => join(root, "node_modules", path)).find(existsSync);

    const settings = findIn(folder) === undefined ? yield* npmSettings() : undefined;
    folder += registryMark(settings?.project ?? "");
    if (settings && findIn(folder) === undefined) {
      onProgress?.(`Installing ${spec} into ${cache}`);
      yield* fileTask(`prepare the cache in ${cache}`, () => prepareCache(cache));
      const staging = yield* Scope.provide(scratchFolder(cache), keptUntil ?? (yield* Effect.scope));
      const args = [
        "install",
        spec,
        "--prefix",
        staging,
        ...(settings.globalFile ? ["--globalconfig", settings.globalFile] : []),
        "--ignore-scripts",
        "--include=optional",
        "--no-audit",
        "--no-fund",
        "--engine-strict=false",
        // npm's own cache would keep every release's download.
        ...(keptUntil ? ["--cache", join(staging, ".npm"), "--logs-max=0", "--no-update-notifier"] : []),
      ];
      const npmrc = join(staging, ".npmrc");
      yield* fileTask(`write ${npmrc}`, () => writeFileSync(npmrc, settings.project, { mode: 0o600 }));
      yield* installWith((...flags) => npm([...args, ...flags], `install ${spec}`));
      // It may hold a token.
      yield* fileTask(`remove ${npmrc}`, () => remove(npmrc));
      if (keptUntil) folder = staging;
      else
        yield* fileTask(`move ${spec} into ${cache}`, () => {
          // A rename never leaves half a release. If another run installed it meanwhile, that copy stays.
          if (findIn(staging) === undefined || findIn(folder) !== undefined) return;
          try {
            move(staging, folder);
          } catch {
            if (findIn(folder) !== undefined) return;
            remove(folder);
            move(staging, folder);
          }
        });
    }
    const executable = findIn(folder);
    if (executable !== undefined) return { executable, version };
    return yield* Effect.fail(
      installFailed(`${spec} has no executable for ${process.platform}-${process.arch}.`),
    );
  }).pipe(Effect.scoped);
}

/** Makes the cache, and clears what killed installs left in it. */
function prepareCache(cache: string): void {
  mkdirSync(cache, { recursive: true });
  for (const name of readdirSync(cache)) {
    const path = join(cache, name);
    if (/^capture-schemas-\d+-\w{6}$/.test(name) && isAbandoned(path)) remove(path);
  }
}

/** A project's settings can say where a package comes from. That is then cached apart, so that no other project runs it. */
function registryMark(npmrc: string): string {
  const registries = npmrc.match(/^[^#;=\n]*(?:registry|proxy|config|cache)["'\s]*=.*/gm);
  return registries ? `+${createHash("sha256").update(registries.join()).digest("hex").slice(0, 16)}` : "";
}

function newestIn(range: string, npmPackage: string): Task<string> {
  const spec = `${npmPackage}@${range}`;
  return Effect.flatMap(npm(["view", spec, "version", "--json"], `install ${spec}`), (output) => {
    // A range gives a list, in no promised order.
    const versions = [parseJson(output || "[]", `npm's versions of ${spec}`)].flat();
    const newest = versions
      .flatMap((version) => valid(String(version)) ?? [])
      .sort(compare)
      .at(-1);
    return newest === undefined
      ? Effect.fail(installFailed(`npm knows no release ${spec}.`))
      : Effect.succeed(newest);
  });
}
