import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import type { RequestTools } from "../intercept/request-tools.ts";
import { fileTask, type Resource, scratchFolder, type Task } from "../lifecycle.ts";
import { type Mask, masker, maskTool, secretMasks } from "../masking.ts";
import { type ChildOptions, startChild } from "../process/child.ts";
import { awaitTools, type Patience } from "./await-tools.ts";
import { inheritedEnv, isolatedEnv, proxyEnv } from "./environment.ts";
import type { LocatedAgent } from "./locate.ts";
import type { AgentPass, RunContext } from "./preset.ts";
import { dateMasks, placeMasks } from "./varying-text.ts";

export type PassOptions = {
  readonly model?: string | undefined;
  readonly inherit?: boolean | undefined;
  readonly timeoutSeconds?: number | undefined;
  readonly mcpServers?: RunContext["mcpServers"];
  /** What to wait for, in place of the pass's own late tool. */
  readonly awaited?: Omit<Patience, "prompt">;
  /** Leaves dates as they are, for comparing with text that we supplied. */
  readonly keepDates?: boolean;
};

/** Runs one pass of an agent, and gives its tools with the text that varies by run masked. */
export function runPass(agent: LocatedAgent, pass: AgentPass, options: PassOptions): Task<RequestTools> {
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
): Task<RequestTools> {
  const { preset } = agent;
  const { inherit = false, mcpServers = {} } = options;
  const { awaits } = pass;
  const awaited =
    options.awaited ??
    (awaits === undefined
      ? undefined
      : { subject: `the tool ${awaits}`, hasArrived: (tools) => tools.some(({ name }) => name === awaits) });
  const conversation = awaited && preset.conversation;

  return Effect.gen(function* () {
    const sandbox = yield* makeSandbox(agent);
    const start = (url: string): Task<ChildOptions> => {
      const context = {
        url,
        model: options.model ?? pass.model ?? preset.model,
        home: sandbox.home,
        inherit,
        mcpServers,
      };
      const [base, extra] = [preset.launch(context), pass.launch?.(context)];
      return fileTask(`set up ${preset.title} in ${sandbox.home}`, () => {
        writeFiles(sandbox.home, { ...base.files, ...extra?.files });
        return {
          command: agent.executable,
          args: [...(base.args ?? []), ...(extra?.args ?? []), ...(conversation?.args ?? preset.promptArgs)],
          cwd: inherit ? process.cwd() : sandbox.cwd,
          env: {
            ...(inherit ? { ...inheritedEnv(agent.node), TMPDIR: sandbox.tmp } : sandbox.env),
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
      label: `${preset.title} (pass ${pass.name})`,
      status: preset.status,
      timeoutSeconds: options.timeoutSeconds,
      start,
      patience: conversation && { ...awaited, prompt: conversation.prompt },
      mask: masker(secrets.inMessages),
      remedy:
        "Check that this copy of the agent runs, try another release, or choose other passes with --pass.",
    });

    const mask = masker([
      ...secrets.inTools,
      ...(options.keepDates ? [] : dateMasks()),
      ...sandbox.masks,
      ...placeMasks(agent.executable, inherit),
      [url, "<base url>"],
    ]);
    return {
      ...found,
      tools: found.tools
        .filter(({ name }) => !preset.skips?.includes(name))
        .map((tool) => maskTool(preset.steady?.(tool) ?? tool, mask)),
    };
  }).pipe(Effect.scoped);
}

/** What the agent prints for `--version`, if that holds a version. */
export function askVersion(agent: LocatedAgent): Effect.Effect<string | undefined> {
  return Effect.gen(function* () {
    const { cwd, env } = yield* makeSandbox(agent);
    const child = yield* startChild({
      command: agent.executable,
      args: ["--version"],
      cwd,
      env,
      ownsCwd: true,
    });
    child.stdin.end();
    yield* Effect.promise(() => child.ended);
    return /\d+\.\d+\.\d+(?:-[\w.]*\w)?/.exec(child.output().stdout)?.[0];
  }).pipe(
    Effect.scoped,
    Effect.orElseSucceed(() => undefined),
  );
}

type Sandbox = { home: string; cwd: string; tmp: string; env: NodeJS.ProcessEnv; masks: Mask[] };

function makeSandbox({ node, executable }: LocatedAgent): Resource<Sandbox> {
  return Effect.flatMap(scratchFolder(tmpdir()), (root) =>
    fileTask(`make folders in ${root}`, () => {
      const [home, cwd, tmp] = [join(root, "home"), join(root, "work"), join(root, "tmp")];
      for (const folder of [home, cwd, tmp]) mkdirSync(folder);
      // Claude Code names a project's folders after its path, with hyphens for all else.
      const masks: Mask[] = [
        [home, "<home>"],
        [cwd, "<cwd>"],
        [tmp, "<tmp>"],
        [cwd.replace(/[^A-Za-z0-9]/g, "-"), "<project>"],
      ];
      return { home, cwd, tmp, masks, env: isolatedEnv(home, tmp, [node, executable]) };
    }),
  );
}

function writeFiles(folder: string, files: Readonly<Record<string, unknown>>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
}
