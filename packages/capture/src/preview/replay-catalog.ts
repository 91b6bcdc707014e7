import { runTask, type Task } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError, type Catalog, type Tool } from "@capture-schemas/schema-core";
import { assertCatalog, checkOptions, plural, runOptions } from "@capture-schemas/schema-core/internal";
import { agentConcurrency } from "../agent/capture-agent.ts";
import { findOnPath, locateAgent, type LocatedAgent } from "../agent/locate.ts";
import { parseAgent, presets } from "../agent/presets/index.ts";
import { runPass } from "../agent/run-pass.ts";
import type { RequestTools } from "../intercept/request-tools.ts";
import type { SourceOptions } from "../options.ts";
import { byPlacement, readTags, tagTools, tagTrials, type Trial } from "./matching.ts";
import { replayServer } from "./replay-server.ts";
import { defaultServerName } from "./server-name.ts";
import * as Effect from "effect/Effect";

export type ReplayOptions = Omit<SourceOptions, "passes"> & {
  /** Each as `NAME` or `NAME@VERSION`. The default is every supported agent on PATH. */
  readonly agents?: readonly string[] | undefined;
  /** What the agents call the server, which most put into each tool's name. The default is the catalog's source. */
  readonly serverName?: string | undefined;
  /** Given what an agent sent, tools to try on it in one further run. With none, there is no such run. */
  readonly trials?: ((tools: Replay["tools"]) => readonly Trial[]) | undefined;
};

/** What one agent sent to its model for each of a catalog's tools. */
export type Replay = {
  readonly agent: string;
  readonly version: string | undefined;
  readonly model: string | undefined;
  /** The settings under which the agent sends MCP tools in full. */
  readonly mode: string;
  /** `sent` is undefined for a tool that the agent dropped. */
  readonly tools: readonly { readonly original: Tool; readonly sent: Tool | undefined }[];
  /** What came of `trials`. It is missing if there were none, or if the agent failed on them. */
  readonly tried?: {
    /** The name under which each was sent, if it was. */
    readonly sentAs: readonly (string | undefined)[];
    /** The names of the request's other tools, which are the agent's own. */
    readonly ownTools: readonly string[];
  };
  /** Why there is no result. The list of tools is then empty. */
  readonly error?: CaptureSchemasError;
};

/** Serves a catalog to real agents as an MCP server, and records what each sends on. One agent's failure does not stop the rest. */
export async function replayCatalog(catalog: Catalog, options: ReplayOptions = {}): Promise<Replay[]> {
  checkOptions("replayCatalog", options, {
    ...runOptions,
    timeoutSeconds: "number",
    onProgress: "function",
    agents: "list",
    serverName: "text",
    trials: "function",
  });
  assertCatalog(catalog);
  const serverName = options.serverName ?? defaultServerName(catalog);
  if (!/^[\w-]+$/.test(serverName)) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      `"${serverName}" is not a server name that every agent takes.`,
      {
        remedy: 'Use letters, digits, "_" and "-".',
      },
    );
  }
  const agents = (options.agents?.length ? [...new Set(options.agents)] : agentsOnPath()).map(parseAgent);

  const replays = agents.map(({ preset, release }) => {
    if (preset.preview === undefined) {
      const message = `${preset.title} cannot be previewed: it does not send MCP tools in its first request.`;
      throw new CaptureSchemasError("INVALID_OPTION", message, { remedy: "Leave this agent out." });
    }
    const known = { agent: preset.name, mode: preset.preview.mode };
    return Effect.gen(function* () {
      const agent = yield* locateAgent(preset, release, undefined, options);
      const result = yield* replayTo(agent, serverName, catalog.tools, options);
      options.onProgress?.(
        `${preset.title} sent ${result.tools.filter(({ sent }) => sent).length} of ${plural(catalog.tools.length, "tool")}`,
      );
      const tried = yield* tryOn(agent, serverName, options.trials?.(result.tools) ?? [], options);
      return { ...known, version: agent.version, ...result, ...(tried && { tried }) };
    }).pipe(
      Effect.match({
        onSuccess: (replay): Replay => replay,
        onFailure: (error): Replay => ({ ...known, version: release, model: undefined, tools: [], error }),
      }),
    );
  });
  return runTask(Effect.all(replays, { concurrency: agentConcurrency() }), options.signal);
}

function replayTo(
  agent: LocatedAgent,
  serverName: string,
  originals: readonly Tool[],
  options: ReplayOptions,
): Task<Pick<Replay, "model" | "tools">> {
  return Effect.gen(function* () {
    const tagged = yield* serve(
      agent,
      serverName,
      tagTools(originals),
      options,
      (sent) => readTags(sent).size > 0,
    );
    const placements = readTags(tagged.tools);
    const names = new Set([...placements.values()].map(({ name }) => name));
    const { tools, model } = yield* serve(agent, serverName, originals, options, (sent) =>
      sent.some(({ name }) => names.has(name)),
    );
    if (names.size > 0 && !tools.some(({ name }) => names.has(name))) {
      const message = `${agent.preset.title} sent the server's tools in one run, and none by those names in the next.`;
      const remedy =
        'Run "capture-schemas lint" on the catalog, since one malformed tool can lose them all, and try again.';
      return yield* Effect.fail(new CaptureSchemasError("SOURCE_FAILED", message, { remedy }));
    }
    const find = byPlacement(tools);
    return {
      model,
      tools: originals.map((original, index) => ({ original, sent: find(placements.get(index)) })),
    };
  });
}

function tryOn(
  agent: LocatedAgent,
  serverName: string,
  trials: readonly Trial[],
  options: ReplayOptions,
): Task<Replay["tried"]> {
  if (trials.length === 0) return Effect.succeed(undefined);
  options.onProgress?.(`Finding out why ${agent.preset.title} drops tools`);
  return serve(agent, serverName, tagTrials(trials), options, (sent) => readTags(sent).size > 0).pipe(
    Effect.match({
      // What the agent made of the true tools still stands.
      onFailure: () => undefined,
      onSuccess: ({ tools }) => {
        const placements = readTags(tools);
        const sentAs = trials.map((_, index) => placements.get(index)?.name);
        const ours = new Set(sentAs);
        return { sentAs, ownTools: tools.map(({ name }) => name).filter((name) => !ours.has(name)) };
      },
    }),
  );
}

function serve(
  agent: LocatedAgent,
  serverName: string,
  tools: readonly Tool[],
  { timeoutSeconds }: ReplayOptions,
  includesOurs: (sent: readonly Tool[]) => boolean,
): Task<RequestTools> {
  const { title, preview } = agent.preset;
  return Effect.gen(function* () {
    const { wasListed, ...server } = yield* replayServer(serverName, tools);
    // An agent may drop every tool. One that can be asked again gets time to take in the list first.
    // That is a few requests, and as long again as it took to send the first of them.
    const started = Date.now();
    const requestTimes: number[] = [];
    const hasArrived = (sent: readonly Tool[]): boolean => {
      if (includesOurs(sent)) return true;
      if (wasListed()) requestTimes.push(Date.now() - started);
      const [first = 0] = requestTimes;
      return requestTimes.length > 2 && Date.now() - started > 2 * first;
    };
    const found = yield* runPass(
      agent,
      { name: "preview", model: preview?.model },
      {
        timeoutSeconds,
        replay: { mcpServers: { [serverName]: server }, subject: "the server's tools", hasArrived },
      },
    );
    if (wasListed()) return found;
    const remedy = "Try a release of the agent that supports MCP servers.";
    return yield* Effect.fail(
      new CaptureSchemasError(
        "SOURCE_FAILED",
        `${title} sent its request without asking the MCP server for its tools.`,
        { remedy },
      ),
    );
  }).pipe(Effect.scoped);
}

function agentsOnPath(): string[] {
  const commands = presets.filter(({ preview }) => preview).map(({ name, command = name }) => command);
  const found = commands.filter((command) => findOnPath(command) !== undefined);
  if (found.length > 0) return found;
  throw new CaptureSchemasError(
    "COMMAND_NOT_FOUND",
    `None of these agents is on PATH: ${commands.join(", ")}.`,
    {
      remedy: "Name a release to install, such as claude@latest.",
      option: "agents",
    },
  );
}
