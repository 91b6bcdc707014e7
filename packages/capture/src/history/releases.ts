import { runTask } from "@capture-schemas/connect/scoped";
import * as Exit from "effect/Exit";
import * as Scope from "effect/Scope";
import { captureNamed, type NamedAgent } from "../agent/capture-agent.ts";
import type { InstallOptions } from "../agent/install.ts";
import { viewPackage } from "../agent/npm.ts";
import type { Published } from "../agent/published.ts";
import { locateAgent } from "../agent/locate.ts";
import { parseAgent } from "../agent/presets/index.ts";
import { captureServer } from "../mcp/capture-mcp.ts";
import type { AgentRunOptions, SourceOptions } from "../options.ts";
import type { Capture } from "../passes.ts";
import { installServer, type NpmServer } from "./npm-server.ts";
import * as Effect from "effect/Effect";

/** Whose releases are run, and how. */
export type Publisher = Pick<SourceOptions, "passes" | "timeoutSeconds"> &
  (Pick<NamedAgent & AgentRunOptions, "agent" | "model" | "skipPasses" | "systemPrompt"> | NpmServer);

export type InstalledRelease = {
  readonly capture: (options: SourceOptions) => Promise<Capture>;
  /** Removes what had to be installed. What was in the cache before stays there. */
  readonly remove: () => Promise<void>;
};

/** The versions, tags and dates that npm has of a package. */
export function listReleases(
  npmPackage: string,
  {
    ranges,
    isOptional,
    signal,
  }: { ranges: readonly string[]; isOptional: boolean; signal: AbortSignal | undefined },
): Promise<Published> {
  // Without a network, npm would keep trying for over a minute.
  const flags = isOptional ? ["--fetch-retries=0", "--fetch-timeout=10000"] : [];
  const view = viewPackage(npmPackage, ranges, flags);
  const unknown = { versions: [], tags: {}, times: {} };
  return runTask(isOptional ? Effect.orElseSucceed(view, () => unknown) : view, signal);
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
  options: SourceOptions & { readonly published: Date | undefined },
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
