import { diffRules } from "@capture-schemas/contract/internal";
import { CaptureSchemasError, type IgnoreEntry } from "@capture-schemas/schema-core";
import {
  assertIgnore,
  checkOptions,
  has,
  type OptionKinds,
  runOptions,
} from "@capture-schemas/schema-core/internal";
import type { RunOptions } from "../source/load.ts";
import { type AgentReleases, npmReleases, type ServerReleases } from "./npm-releases.ts";
import { releasesOf } from "./releases.ts";
import type { History } from "./result.ts";
import { following, type Step, stepsOf } from "./steps.ts";
import { taggedReleases, type TaggedReleases } from "./tagged-releases.ts";

type Shared = RunOptions & {
  /** Only this many of the newest releases. */
  readonly last?: number | undefined;
  /** Follow this tool alone, by any name that it has had. */
  readonly tool?: string | undefined;
  readonly ignore?: readonly IgnoreEntry[] | undefined;
};

export type HistoryOptions = Shared & (AgentReleases | ServerReleases | TaggedReleases);

/** A history, and beside it each release's catalog or error. */
export type InspectedHistory = {
  readonly result: History;
  readonly steps: readonly Pick<Step, "version" | "catalog" | "lineage">[];
  readonly errors: readonly CaptureSchemasError[];
};

const shared: OptionKinds<Shared> = {
  ...runOptions,
  onProgress: "function",
  last: (value) => (Number.isInteger(value) && Number(value) > 0 ? undefined : "Use a whole number above 0."),
  tool: "text",
  ignore: "list",
};
const fromNpm = { ...shared, out: "text", passes: "list", timeoutSeconds: "number" } as const;
const optionsBySource = {
  agent: { ...fromNpm, agent: "list", model: "text", skipPasses: "list", systemPrompt: "flag" },
  mcp: { ...fromNpm, mcp: "list", bin: "text", args: "list", env: "object" },
  git: { ...shared, git: "any", tags: "list", config: "text" },
} as const;

/** Captures each release of an agent or a server, or reads a snapshot at each git tag, and compares it with the one before. */
export async function releaseHistory(options: HistoryOptions): Promise<History> {
  return (await inspectHistory(options)).result;
}

export async function inspectHistory(options: HistoryOptions): Promise<InspectedHistory> {
  const [, kinds] = Object.entries(optionsBySource).find(([source]) => has(Object(options), source)) ?? [];
  if (kinds === undefined) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      "releaseHistory was not told whose releases to compare.",
      {
        remedy: 'Pass one of agent: ["claude@2.x"], mcp: ["PACKAGE"] and git: "tool-schemas".',
      },
    );
  }
  checkOptions<Record<string, unknown>>("releaseHistory", options, kinds);
  const { tool, ignore = [] } = options;
  assertIgnore(ignore, "diff", diffRules);
  const { title, outcomes } = await (has(options, "git") ? taggedReleases(options) : npmReleases(options));

  const whole = stepsOf(outcomes, ignore);
  const steps = tool === undefined || whole.length === 0 ? whole : following(tool, whole, ignore);
  const isAgent = has(options, "agent") || whole.at(-1)?.catalog.source?.kind === "agent";
  return {
    result: { title, isAgent, ...(tool !== undefined && { tool }), releases: releasesOf(outcomes, steps) },
    steps,
    errors: outcomes.flatMap((outcome) => ("error" in outcome ? outcome.error : [])),
  };
}
