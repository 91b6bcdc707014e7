import { type Replay, replayCatalog, type ReplayOptions } from "@capture-schemas/capture";
import { defaultServerName } from "@capture-schemas/capture/internal";
import { compareSentTools, isForAppsOnly, sentRules } from "@capture-schemas/contract/internal";
import { repairCatalog } from "@capture-schemas/contract/repair";
import type { Catalog, Finding, IgnoreEntry } from "@capture-schemas/schema-core";
import {
  applyIgnore,
  assertCatalog,
  assertIgnore,
  checkOptions,
  estimateTokens,
  findingId,
  runOptions,
} from "@capture-schemas/schema-core/internal";
import { runFailure } from "../run-failure.ts";
import { agentTargets, type Diagnosis, type Experiment, planExperiment } from "./experiment.ts";
import { type AgentPreview, droppedRule, type Preview, previewRules, type ToolPreview } from "./preview.ts";
import { remedyFinder } from "./remedies.ts";

export type PreviewOptions = Omit<ReplayOptions, "trials"> & {
  /** Serve the tools as they are after a repair for `agents`. */
  readonly repair?: boolean | undefined;
  /** The changes and drops to set aside: by rule, by `RULE:TOOL` or by id. */
  readonly ignore?: readonly IgnoreEntry[] | undefined;
};

/** A preview, and beside it each agent's definitions and error. */
export type InspectedPreview = { readonly result: Preview; readonly replays: readonly Replay[] };

const hiddenOnPurpose: Diagnosis = {
  cause: "it is hidden on purpose: its `_meta.ui.visibility` is for an app's user interface alone",
  remedy: 'Nothing is wrong. Add "model" to that list if the model should call it.',
  repairable: false,
};

/** Serves a catalog to real agents, and says what each does to the tools, and why. */
export async function previewCatalog(catalog: Catalog, options: PreviewOptions = {}): Promise<Preview> {
  return (await inspectPreview(catalog, options)).result;
}

export async function inspectPreview(catalog: Catalog, given: PreviewOptions): Promise<InspectedPreview> {
  checkOptions("previewCatalog", given, {
    ...runOptions,
    agents: "list",
    serverName: "text",
    repair: "flag",
    ignore: "list",
    timeoutSeconds: "number",
    onProgress: "function",
  });
  const { repair, ignore = [], ...options } = given;
  assertIgnore(ignore, "preview", previewRules);
  assertCatalog(catalog);
  // Agents put the server's name into a tool's, so repair must know it to keep names short enough.
  const serverName = options.serverName ?? defaultServerName(catalog);
  const named = { tools: catalog.tools, source: { kind: "mcp", name: serverName } } as const;
  const repaired = repair ? repairCatalog(named, { targets: agentTargets }) : undefined;
  const served = repaired?.tools ?? catalog.tools;
  const tools = served.map((tool, index) => {
    const { name } = catalog.tools[index] ?? tool;
    return { name, ...(tool.name !== name && { repairedAs: tool.name }), tokens: estimateTokens(tool) };
  });
  // Planning repairs and lints the whole catalog, so the plan that gave an agent's trials also reads their results.
  const experiments = new Map<Replay["tools"], Experiment>();
  const experimentOn = (pairs: Replay["tools"]): Experiment => {
    const experiment = experiments.get(pairs) ?? planExperiment(pairs, named);
    experiments.set(pairs, experiment);
    return experiment;
  };
  const replays = await replayCatalog(
    { tools: served },
    { ...options, serverName, trials: (pairs) => experimentOn(pairs).trials },
  );
  const withRemedies = remedyFinder({ ...named, tools: served });
  const agents = replays.map((replay) => {
    const { agent, version = null, model = null, mode, error } = replay;
    const hasNamesake = replays.some((other) => other !== replay && other.agent === agent);
    const label = hasNamesake ? `${agent}@${version ?? "?"}` : agent;
    const found = findings(replay, experimentOn(replay.tools), tools, { ignore, withRemedies });
    return { agent, label, version, model, mode, ...found, ...(error && { error: runFailure(error) }) };
  });
  const tokens = sum(tools.map((tool) => tool.tokens));
  return {
    result: { serverName, agents, tools, tokens, ...(repaired && { repairSteps: repaired.steps }) },
    replays,
  };
}

function findings(
  { agent, tools: pairs, tried }: Replay,
  experiment: Experiment,
  listed: Preview["tools"],
  { ignore, withRemedies }: { ignore: readonly IgnoreEntry[]; withRemedies: ReturnType<typeof remedyFinder> },
): Pick<AgentPreview, "tokens" | "tokensLost" | "always" | "tools" | "ignored"> {
  const compared = compareSentTools(pairs);
  const diagnoses = experiment.conclude(tried);
  const ignored: Finding[] = [];
  const standing = <F extends Finding>(all: readonly F[]): F[] => {
    const parted = applyIgnore(all, ignore);
    ignored.push(...parted.ignored);
    return parted.kept;
  };

  const always = standing(compared.always);
  const tokensLost = { tools: 0, text: 0 };
  const tools = pairs.map(({ original: served, sent }, index): ToolPreview => {
    const { name, tokens: cost } = listed[index] ?? { name: served.name, tokens: 0 };
    if (sent) {
      const all = (compared.changes[index] ?? []).map((change) => ({ ...change, tool: name }));
      const tokens = estimateTokens(sent);
      if ([...all, ...compared.always].some(({ rule }) => sentRules[rule].isLoss))
        tokensLost.text += Math.max(0, cost - tokens);
      const changes = withRemedies(standing(all), served);
      return { name, sentAs: sent.name, verdict: changes[0]?.severity ?? "intact", tokens, changes };
    }
    tokensLost.tools += cost;
    const unsent = { name, sentAs: null, tokens: 0, changes: [] };
    if (isForAppsOnly(served)) return { ...unsent, verdict: "hidden", hidden: true, ...hiddenOnPurpose };
    const [drop] = standing([dropOf(name, agent)]);
    return { ...unsent, verdict: "dropped", ...(drop && { id: drop.id }), ...diagnoses.get(served) };
  });
  return { tokens: sum(tools.map(({ tokens }) => tokens)), tokensLost, always, tools, ignored };
}

/** The finding that an agent drops a tool. */
export function dropOf(tool: string, agent: string): Finding {
  const message = `${agent} never sends this tool to the model`;
  return { id: findingId(droppedRule, tool, agent), rule: droppedRule, tool, path: "", message };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
