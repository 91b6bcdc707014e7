import { runTask } from "@capture-schemas/connect/scoped";
import { isJsonObject, ownValue, parseJson } from "@capture-schemas/schema-core/internal";
import * as Exit from "effect/Exit";
import * as Scope from "effect/Scope";
import { captureNamed, type NamedAgent } from "../agent/capture-agent.ts";
import { type InstallOptions, npm } from "../agent/install.ts";
import { locateAgent } from "../agent/locate.ts";
import { parseAgent } from "../agent/presets/index.ts";
import { captureServer } from "../mcp/capture-mcp.ts";
import type { SourceOptions } from "../options.ts";
import type { Capture } from "../passes.ts";
import { installServer, type NpmServer } from "./npm-server.ts";
import * as Effect from "effect/Effect";

/** Whose releases are run, and how. */
export type Publisher = Pick<SourceOptions, "passes" | "timeoutSeconds"> &
  (Pick<NamedAgent, "agent" | "model" | "skipPasses"> | NpmServer);

export type Published = {
  readonly versions: readonly string[];
  readonly tags: Readonly<Record<string, unknown>>;
};

export type InstalledRelease = {
  readonly capture: (options: SourceOptions) => Promise<Capture>;
  /** Removes what had to be installed. What was in the cache before stays there. */
  readonly remove: () => Promise<void>;
};

/** The versions and tags that npm has of a package. */
export async function listReleases(npmPackage: string, signal: AbortSignal | undefined): Promise<Published> {
  const view = npm(
    ["view", npmPackage, "versions", "dist-tags", "--json"],
    `list the releases of ${npmPackage}`,
  );
  const output = await runTask(view, signal);
  // Whether npm puts one answer, or one version, in a list depends on its own version.
  const [answer] = [parseJson(output.trim() || "{}", `npm's list of releases of ${npmPackage}`)].flat();
  const tags = ownValue(answer, "dist-tags");
  return {
    versions: [ownValue(answer, "versions") ?? []].flat().map(String),
    tags: isJsonObject(tags) ? tags : {},
  };
}

/** Throws if the options would fail every release, such as a pass that does not exist. It runs nothing. */
export async function checkPublisher(publisher: Publisher): Promise<void> {
  if ("agent" in publisher) void captureNamed(publisher);
  else void captureServer({ ...publisher, command: "" });
}

/** Makes one release ready to capture. */
export async function installRelease(
  publisher: Publisher,
  version: string,
  options: SourceOptions,
): Promise<InstalledRelease> {
  const keptUntil = Scope.makeUnsafe();
  const remove = (): Promise<void> => Effect.runPromise(Scope.close(keptUntil, Exit.void));
  const install = { ...options, keptUntil };
  try {
    const capture = await ("agent" in publisher
      ? installAgent(publisher, version, install)
      : installServer(publisher, version, install));
    return { capture: (run) => capture({ ...publisher, ...run }), remove };
  } catch (error) {
    await remove();
    throw error;
  }
}

async function installAgent(
  agent: NamedAgent,
  version: string,
  options: InstallOptions,
): Promise<InstalledRelease["capture"]> {
  const { preset } = parseAgent(agent.agent);
  const located = await runTask(locateAgent(preset, version, undefined, options), options.signal);
  return async (run) => runTask(captureNamed({ ...agent, ...run }, located), run.signal);
}
