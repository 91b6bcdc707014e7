import {
  checkPublisher,
  type InstalledRelease,
  installRelease,
  parseAgent,
  type Publisher,
} from "@capture-schemas/capture/internal";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { has, plural } from "@capture-schemas/schema-core/internal";
import valid from "semver/functions/valid.js";
import type { RunOptions } from "../source/load.ts";
import { type Kept, keptIn, keptNowhere } from "./kept.ts";
import { failed, type Outcome, type Series, type SeriesOptions, warningsOf } from "./series.ts";
import { type NpmRelease, parseSpecs, resolveReleases } from "./versions.ts";

type FromNpm = {
  /** The folder that keeps a snapshot for each release. One that is there is not captured again. */
  readonly out?: string | undefined;
  readonly passes?: readonly string[] | undefined;
  readonly timeoutSeconds?: number | undefined;
};

export type AgentReleases = FromNpm & {
  /** An agent's releases, each as `NAME@RANGE`. A name alone stands for all. */
  readonly agent: readonly string[];
  readonly model?: string | undefined;
  readonly skipPasses?: readonly string[] | undefined;
  /** Also records and compares each release's system prompt. */
  readonly systemPrompt?: boolean | undefined;
};

export type ServerReleases = FromNpm & {
  /** The releases of a server on npm, each as `PACKAGE@RANGE`. A package alone stands for all. */
  readonly mcp: readonly string[];
  /** Which of the package's commands starts the server. */
  readonly bin?: string | undefined;
  readonly args?: readonly string[] | undefined;
  /** All the variables that the server gets. */
  readonly env?: Readonly<Record<string, string>> | undefined;
};

// npm would also take a path, a URL, a repository or a flag.
const packageName = /^(?:@[\w~-][\w.~-]*\/[\w.~-]+|[a-z\d][\w.~-]*)(?<!\.tgz|\.tar|\.gz)$/i;

/** The catalog of each release of an agent, or of an MCP server on npm. */
export async function npmReleases(
  options: SeriesOptions & (AgentReleases | ServerReleases),
): Promise<Series> {
  const { last, out, signal, onProgress } = options;
  const { name, ranges } = parseSpecs(has(options, "agent") ? options.agent : options.mcp);
  const { title, npmPackage, publisher } = sourceOf(name, options);
  await checkPublisher(publisher);
  const kept = out === undefined ? keptNowhere : await keptIn(out, publisher, options);
  // Exact versions need the registry only for their dates, unless a server must get the dependencies of its day.
  const isOptional = ranges.every((range) => valid(range) && ("agent" in publisher || kept.has(range)));
  const releases = (await resolveReleases(npmPackage, ranges, { isOptional, signal })).slice(last && -last);

  const outcomes = new Map<string, Outcome>();
  for (const { version } of releases) {
    const catalog = await kept.read(version);
    if (catalog) outcomes.set(version, { version, catalog });
  }
  const missing = releases.filter(({ version }) => !outcomes.has(version));
  const already = outcomes.size > 0 ? `, ${outcomes.size} already in ${out}` : "";
  onProgress?.(`${title}: ${plural(releases.length, "release")}${already}`);

  let count = 0;
  for await (const outcome of captured(publisher, missing, kept, options)) {
    outcomes.set(outcome.version, outcome);
    const result = "error" in outcome ? "failed" : plural(outcome.catalog.tools.length, "tool");
    const passes = "error" in outcome ? 1 : (outcome.catalog.passes?.length ?? 1);
    onProgress?.(
      `[${++count}/${missing.length}] ${outcome.version}: ${result}${passes > 1 ? ` in ${passes} passes` : ""}`,
    );
  }
  const dated = releases.flatMap(({ version, published }) => {
    const outcome = outcomes.get(version);
    return outcome ? { ...outcome, date: published?.toISOString().slice(0, 10) } : [];
  });
  return { title, outcomes: dated };
}

function sourceOf(
  name: string,
  options: AgentReleases | ServerReleases,
): { title: string; npmPackage: string; publisher: Publisher } {
  const { passes, timeoutSeconds } = options;
  if (has(options, "mcp")) {
    const { bin, args, env } = options;
    if (!packageName.test(name)) {
      throw new CaptureSchemasError("INVALID_OPTION", `"${name}" is not the name of a package on npm.`, {
        remedy: "Write it like @playwright/mcp@0.0.x.",
      });
    }
    const publisher = { npmPackage: name, bin, args, env, passes, timeoutSeconds };
    return { title: name, npmPackage: name, publisher };
  }
  const { name: agent, title, npmPackage } = parseAgent(name).preset;
  if (npmPackage === undefined) {
    throw new CaptureSchemasError("INVALID_OPTION", `Releases of ${title} cannot be installed from npm.`, {
      remedy: "Install each release yourself, commit and tag its snapshot, and read the history from git.",
    });
  }
  const { model, skipPasses, systemPrompt } = options;
  return { title, npmPackage, publisher: { agent, model, skipPasses, systemPrompt, passes, timeoutSeconds } };
}

/** Captures one release while the next installs. At most two are on disk, and none once this ends. */
async function* captured(
  publisher: Publisher,
  releases: readonly NpmRelease[],
  kept: Kept,
  { signal, onWarning }: RunOptions,
): AsyncGenerator<Outcome> {
  const ending = new AbortController();
  const installing = AbortSignal.any([ending.signal, ...(signal ? [signal] : [])]);
  const installs: Promise<InstalledRelease>[] = [];
  const remove = (index: number): Promise<void> | undefined =>
    installs[index]?.then(
      (release) => release.remove(),
      () => {},
    );
  const startInstall = (index: number): void => {
    const release = releases[index];
    if (release === undefined) return;
    const { version, published } = release;
    const before = Promise.allSettled([installs[index - 1], remove(index - 2)]);
    const options = { published, signal: installing, onWarning: warningsOf(version, onWarning) };
    const install = before.then(() => installRelease(publisher, version, options));
    // The loop below reports the failure when it reaches this release.
    install.catch(() => {});
    installs.push(install);
  };

  startInstall(0);
  try {
    // Each round starts the next install, which adds it to the list.
    for (const [index, install] of installs.entries()) {
      const version = releases[index]?.version ?? "";
      startInstall(index + 1);
      const run = { signal, onWarning: warningsOf(version, onWarning) };
      const outcome = await install
        .then(async (release) => ({ version, catalog: await release.capture(run) }))
        .catch((error: unknown) => failed(version, error));
      yield "error" in outcome ? outcome : { version, catalog: await kept.write(version, outcome.catalog) };
    }
  } finally {
    ending.abort();
    await Promise.all(installs.map(async (_, index) => remove(index)));
  }
}
