import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { readCatalog } from "@capture-schemas/capture";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { plural } from "@capture-schemas/schema-core/internal";
import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import { git } from "../git.ts";
import { defaultSnapshot, owningSource } from "../config/find-config.ts";
import type { RunOptions } from "../source/load.ts";
import { failed, type Outcome, type Series, type SeriesOptions, warningsOf } from "./series.ts";

export type TaggedReleases = {
  /** A snapshot folder or a JSON file. With `true`, it is the project's snapshot. */
  readonly git: string | true;
  /** Only the tags that match one of these patterns, as `git tag --list` takes them. */
  readonly tags?: readonly string[] | undefined;
  readonly config?: string | undefined;
};

type Tag = { readonly name: string; readonly date: string };

const submoduleMode = "160000";
const shallowWarning =
  'This is a shallow clone, so releases may be missing. Run "git fetch --tags --unshallow", or give actions/checkout "fetch-depth: 0".';

/** The snapshot at each tag of the repository that the current folder is in. */
export async function taggedReleases(given: SeriesOptions & TaggedReleases): Promise<Series> {
  const { tags: patterns = [], last, config, signal, onProgress, onWarning } = given;
  const path = typeof given.git === "string" ? given.git : await defaultSnapshot(config);
  const fileNames = (await owningSource(path, config))?.fileNames;
  // Git follows no link.
  const real = existsSync(path) ? relative(".", realpathSync(path)) : path;
  await assertOutsideSubmodules(real);
  const all = await orderedTags(patterns, onProgress);
  if ((await git(".", "rev-parse", "--is-shallow-repository")) === "true") onWarning?.(shallowWarning);
  const tags = all.slice(last && -last);
  const outcomes: Outcome[] = [];
  for (const { name: version, date } of tags) {
    const options = { fileNames, signal, onWarning: warningsOf(version, onWarning) };
    try {
      outcomes.push({ version, date, catalog: await readCatalog(`${version}:${real}`, options) });
    } catch (error) {
      const isAbsent = error instanceof CaptureSchemasError && error.code === "FILE_NOT_FOUND";
      // Tags from before the first snapshot are no failures.
      if (!isAbsent || outcomes.length > 0)
        outcomes.push({ ...failed(version, isAbsent ? absent(path) : error), date });
    }
  }
  if (outcomes.length === 0) throw absent(path, "any tag");
  const earlier = tags.length - outcomes.length;
  const reason = tags.length < all.length ? `without ${path}` : `from before ${path} was committed`;
  if (earlier > 0) onProgress?.(`Skipped: ${plural(earlier, "tag")} ${reason}`);
  const newest = outcomes.findLast((outcome) => "catalog" in outcome);
  return { title: newest?.catalog.source?.name ?? path, outcomes };
}

/** The tags of a repository hold none of a submodule's files. */
async function assertOutsideSubmodules(path: string): Promise<void> {
  for (
    let folder = relative(".", path);
    ![".", "..", ""].includes(basename(folder));
    folder = dirname(folder)
  ) {
    const entry = await git(".", "--literal-pathspecs", "ls-tree", "HEAD", "--", folder).catch(() => "");
    if (!entry.startsWith(submoduleMode)) continue;
    throw new CaptureSchemasError(
      "FILE_NOT_FOUND",
      `${path} is in the submodule ${folder}, which has its own tags.`,
      {
        remedy: `Read the history from inside ${folder}, where the path is ${relative(folder, path) || "."}.`,
      },
    );
  }
}

function absent(path: string, where = "this tag"): CaptureSchemasError {
  return new CaptureSchemasError("FILE_NOT_FOUND", `${path} is not in ${where}.`, {
    remedy: "Check the path, and that it was committed before the release was tagged.",
  });
}

/** Oldest first: by version if the tags are the versions of one thing, and otherwise as their commits were made. */
async function orderedTags(
  patterns: readonly string[],
  onProgress: RunOptions["onProgress"],
): Promise<Tag[]> {
  const format = "--format=%(refname:strip=2) %(creatordate:short) %(objectname) %(*objectname)";
  const listing = await git(
    ".",
    "tag",
    "--list",
    "--no-column",
    "--sort=version:refname",
    format,
    "--",
    ...patterns,
  );
  if (listing === "") {
    const which = patterns.length > 0 ? `tag that matches ${patterns.join(" or ")}` : "tags";
    throw new CaptureSchemasError("FILE_NOT_FOUND", `This repository has no ${which}.`, {
      remedy: 'Tag its releases, run "git fetch --tags", or give actions/checkout "fetch-depth: 0".',
    });
  }
  const listed = listing.split("\n").map((line) => {
    const [name = "", date = "", object = "", commit = object] = line.trim().split(" ");
    const [, prefix, version = ""] = /^(.*?)v?(\d+\.\d+\.\d+.*)$/.exec(name) ?? [];
    return { name, date, commit, prefix, version };
  });
  // Tags such as "v1" and "latest" are moved along, and mark no release of their own.
  const floating = listed
    .map(({ name }) => name)
    .filter(
      (name) =>
        /^(?:latest|stable|next|nightly|canary)$/.test(name) ||
        (/^v?\d+(?:\.\d+)?$/.test(name) &&
          listed.some((other) => other.version && other.name.startsWith(`${name}.`))),
    );
  const tags =
    floating.length < listed.length ? listed.filter(({ name }) => !floating.includes(name)) : listed;
  if (tags.length < listed.length)
    onProgress?.(`Skipped, since they are not versions: ${floating.join(", ")}`);
  if (tags.every(({ prefix, version }) => prefix === tags[0]?.prefix && valid(version) !== null))
    return tags.sort((a, b) => compare(a.version, b.version));

  const commits = (await git(".", "rev-list", "--tags", "--date-order", "--reverse")).split("\n");
  const places = new Map(commits.map((commit, index) => [commit, index]));
  const placeOf = ({ commit }: { commit: string }): number => places.get(commit) ?? -1;
  return tags.sort((a, b) => placeOf(a) - placeOf(b));
}
