import { availableParallelism } from "node:os";
import { commandOptions } from "@capture-schemas/connect";
import { runTask, type Task } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, has } from "@capture-schemas/schema-core/internal";
import * as Semaphore from "effect/Semaphore";
import { configuredPort } from "../intercept/listen.ts";
import { type AgentRunOptions, type SourceOptions, sourceOptions } from "../options.ts";
import { type Capture, mergePasses, pickPasses, reportPass } from "../passes.ts";
import { type AgentCommand, captureCommand } from "./capture-command.ts";
import { withDeferredNames } from "./deferred.ts";
import { locateAgent, type LocatedAgent } from "./locate.ts";
import type { AgentPass } from "./preset.ts";
import { parseAgent } from "./presets/index.ts";
import { runPass } from "./run-pass.ts";
import { assertPlainTemporaryFolder } from "./system-prompt.ts";
import { isBefore } from "./version.ts";
import * as Effect from "effect/Effect";

/** A supported agent CLI. */
export type NamedAgent = {
  /** Its name, such as `claude`, for the copy on PATH, or `claude@2.1.172` for a release from npm. */
  readonly agent: string;
  /** Its executable, in place of the one on PATH. */
  readonly bin?: string | undefined;
  readonly model?: string | undefined;
  /** Passes to leave out, by name. */
  readonly skipPasses?: readonly string[] | undefined;
  /** Runs it with your own home, folder and environment. */
  readonly inherit?: boolean | undefined;
  /** Where a relative `bin` starts and, with `inherit`, the folder to run in. The default is the current one. */
  readonly cwd?: string | undefined;
};

export type AgentOptions = AgentRunOptions & (NamedAgent | AgentCommand);

/** Records the tools that an agent CLI, or any command on a vendor's SDK, sends to its model. No request leaves the machine. */
export async function captureAgent(options: AgentOptions): Promise<Capture> {
  checkOptions("captureAgent", options, {
    ...sourceOptions,
    ...commandOptions,
    agent: "text",
    bin: "text",
    model: "text",
    skipPasses: "list",
    inherit: "flag",
    systemPrompt: "flag",
    files: "object",
  });
  return runTask(has(options, "agent") ? captureNamed(options) : captureCommand(options), options.signal);
}

/** How many agents may run at once. They cannot share a fixed port. */
export function agentConcurrency(): number {
  return configuredPort() === 0 ? Math.min(availableParallelism(), 8) : 1;
}

/** Checks the options at once. The task finds the agent, unless it is `located` already. */
export function captureNamed(options: AgentRunOptions & NamedAgent, located?: LocatedAgent): Task<Capture> {
  const { preset, release } = parseAgent(options.agent);
  if (release !== undefined && options.bin !== undefined) {
    throw new CaptureSchemasError("INVALID_OPTION", `Both the release ${release} and a binary were given.`, {
      remedy: "Drop either @VERSION or the binary.",
    });
  }
  if (options.systemPrompt && options.inherit) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      "A system prompt cannot be recorded with your own setup, since it would hold your own files.",
      { remedy: "Capture it without inheriting, into another snapshot." },
    );
  }
  if (options.systemPrompt) assertPlainTemporaryFolder();
  if (options.inherit && !preset.canInherit) {
    const message = `${preset.title} cannot run with your own setup, whose settings would send it to a real model.`;
    throw new CaptureSchemasError("INVALID_OPTION", message, { remedy: "Capture it without inheriting." });
  }
  const skipped = pickPasses(preset.passes, options.skipPasses ?? [], preset.title);
  const passes = (
    options.passes?.length ? pickPasses(preset.passes, options.passes, preset.title) : preset.passes
  ).filter((pass) => !skipped.includes(pass));
  if (passes.length === 0)
    throw new CaptureSchemasError("INVALID_OPTION", "Every pass is skipped.", {
      remedy: "Leave at least one to run.",
    });
  const source = {
    kind: "agent" as const,
    name: preset.name,
    ...(passes.length < preset.passes.length && { narrowed: true }),
    ...(options.inherit && { inherited: true }),
  };
  const atOnce = preset.runsAlone ? 1 : agentConcurrency();
  const turns = Semaphore.makeUnsafe(atOnce);

  return Effect.gen(function* () {
    const agent = located ?? (yield* locateAgent(preset, release, options.bin, options));
    const runs = (yield* passesOfRelease(agent, passes, options)).map((pass, index) =>
      Effect.map(
        runPass(agent, pass, { ...options, turns, systemPrompt: options.systemPrompt && index === 0 }),
        (found) => {
          const result = { ...found, name: pass.name };
          reportPass(result, options);
          return result;
        },
      ),
    );
    // A fixed port is free only after the clean-up.
    const results = yield* Effect.all(runs, { concurrency: atOnce === 1 ? 1 : "unbounded" });
    const { model, systemPrompt } = results[0] ?? {};
    return {
      ...mergePasses(withDeferredNames(results), options),
      source,
      version: agent.version,
      model,
      ...(systemPrompt !== undefined && { systemPrompt }),
    };
  });
}

/** The passes that this release has. Its version decides, and not a try, so that a slow machine skips the same ones. */
function passesOfRelease(
  { preset, version }: LocatedAgent,
  wanted: readonly AgentPass[],
  { passes: named, onProgress }: SourceOptions,
): Task<AgentPass[]> {
  const lacking = wanted.filter(({ since, idleBefore }) => {
    const first = since ?? (named?.length ? undefined : idleBefore);
    return first !== undefined && isBefore(version, first);
  });
  const names = lacking.map(({ name }) => name).join(", ");
  const notice = `${preset.title} ${version} is too old for the ${lacking.length === 1 ? "pass" : "passes"} ${names}`;
  if (lacking.length === wanted.length) {
    const remedy = "Use a newer release, or run other passes.";
    return Effect.fail(new CaptureSchemasError("INVALID_OPTION", `${notice}.`, { remedy }));
  }
  if (lacking.length > 0) onProgress?.(`Skipped: ${notice}`);
  return Effect.succeed(wanted.filter((pass) => !lacking.includes(pass)));
}
