import { realpathSync } from "node:fs";
import { type Mask, masker, secretMasks } from "@capture-schemas/connect";
import { type ChildOptions, fileTask, type Task } from "@capture-schemas/connect/scoped";
import type { Semaphore } from "effect/Semaphore";
import { tokenCount } from "../intercept/replies.ts";
import type { RequestTools } from "../intercept/request-tools.ts";
import { awaitTools, type Patience } from "./await-tools.ts";
import { inheritedEnv, proxyEnv, temporaryEnv } from "./environment.ts";
import type { LocatedAgent } from "./locate.ts";
import type { AgentPass, RunContext } from "./preset.ts";
import { makeSandbox, writeFiles } from "./sandbox.ts";
import { isFromAgent, steadyPrompt } from "./system-prompt.ts";
import { installMasks, steadier } from "./varying-text.ts";
import { isBefore } from "./version.ts";
import * as Effect from "effect/Effect";

export type PassOptions = {
  readonly model?: string | undefined;
  readonly systemPrompt?: boolean | undefined;
  readonly inherit?: boolean | undefined;
  readonly cwd?: string | undefined;
  readonly timeoutSeconds?: number | undefined;
  /** Limits how many passes wait for their tools at once. */
  readonly turns?: Semaphore;
  /** Servers for the agent to start, and how to tell that their tools have come. */
  readonly replay?: Omit<Patience, "prompt"> & Pick<RunContext, "mcpServers">;
};

export type PassCapture = RequestTools & { readonly systemPrompt?: string };

/** Runs one pass of an agent, and gives its tools with the text that varies by run masked. */
export function runPass(agent: LocatedAgent, pass: AgentPass, options: PassOptions): Task<PassCapture> {
  const key = agent.preset.keyThatHidesAccount;
  const withDummyKey = attempt(agent, pass, options, {});
  if (!options.inherit || key === undefined || process.env[key]) return withDummyKey;
  const signedIn = attempt(agent, pass, options, { [key]: undefined });
  return Effect.catchIf(
    signedIn,
    ({ code }) => code === "SOURCE_FAILED",
    () => withDummyKey,
  );
}

function attempt(
  agent: LocatedAgent,
  pass: AgentPass,
  options: PassOptions,
  overrides: NodeJS.ProcessEnv,
): Task<PassCapture> {
  const { preset } = agent;
  const { inherit = false, replay } = options;
  const ownFolder = inherit ? realpathSync(options.cwd ?? ".") : undefined;
  const { awaits } = pass;
  const awaited =
    replay ??
    (awaits === undefined
      ? undefined
      : { subject: `the tool ${awaits}`, hasArrived: (tools) => tools.some(({ name }) => name === awaits) });
  const conversation = awaited && preset.conversation;

  const run = Effect.gen(function* () {
    const sandbox = yield* makeSandbox([agent.runtime, agent.executable]);
    const start = (url: string): Task<ChildOptions> => {
      const context = {
        url,
        model: options.model ?? pass.model ?? preset.model,
        isBefore: (release: string) => isBefore(agent.version, release),
        home: sandbox.home,
        inherit,
        mcpServers: replay?.mcpServers ?? {},
      };
      const [base, extra] = [preset.launch(context), pass.launch?.(context)];
      return fileTask(`set up ${preset.title} in ${sandbox.home}`, () => {
        writeFiles(sandbox.home, { ...base.files, ...extra?.files });
        return {
          command: agent.executable,
          args: [...(base.args ?? []), ...(extra?.args ?? []), ...(conversation?.args ?? preset.promptArgs)],
          cwd: ownFolder ?? sandbox.cwd,
          env: {
            ...(inherit ? { ...inheritedEnv(agent.runtime), ...temporaryEnv(sandbox.tmp) } : sandbox.env),
            ...proxyEnv(url),
            ...base.env,
            ...extra?.env,
            ...overrides,
          },
          ownsCwd: !inherit,
          gentle: inherit,
        };
      });
    };
    const secrets = secretMasks({}, inherit ? process.env : {});
    const { url, ...found } = yield* awaitTools({
      label: replay ? preset.title : `${preset.title} (pass ${pass.name})`,
      status: preset.status,
      reply: tokenCount,
      timeoutSeconds: options.timeoutSeconds,
      start,
      skips: preset.skips,
      patience: awaited && { ...awaited, prompt: conversation?.prompt },
      mask: masker(secrets.inMessages),
      remedy: `Check that this copy of the agent runs, or try another release${replay ? "" : " or other passes"}.`,
    });

    const masks: Mask[] = [
      ...secrets.inTools,
      ...sandbox.masks,
      ...installMasks(agent.executable),
      [url, "<base url>"],
    ];
    return { found, masks, cwd: sandbox.cwd };
  });

  // The turn ends before the scope does, so the next pass does not wait for this one's clean-up.
  return Effect.map(Effect.scoped(options.turns?.withPermit(run) ?? run), ({ found, masks, cwd }) => {
    // Replayed tools are compared with text that we supplied, where a date is no accident.
    if (replay) return found;
    const tools = found.tools.map((tool) => preset.steady?.(tool) ?? tool);
    const varying = { masks, ownFolder, env: process.env };
    const steady = { ...found, tools: tools.map(steadier(varying)) };
    if (!options.systemPrompt) return steady;
    const prompt = steadyPrompt(found.texts.filter(isFromAgent), varying, cwd);
    return { ...steady, systemPrompt: preset.steadyPrompt?.(prompt) ?? prompt };
  });
}
