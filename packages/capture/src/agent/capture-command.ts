import { existsSync } from "node:fs";
import { isAbsolute, join, normalize, resolve, sep } from "node:path";
import { type Command, type Mask, masker, secretMasks } from "@capture-schemas/connect";
import { type ChildOptions, fileTask, type Task } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { replyTo } from "../intercept/replies.ts";
import type { AgentRunOptions } from "../options.ts";
import { type Capture, mergePasses, pickPasses } from "../passes.ts";
import { awaitTools } from "./await-tools.ts";
import { inheritedEnv, proxyEnv, sdkEnv, urlVariable, withDummyKeys } from "./environment.ts";
import { deferredToolPlaceholder } from "./presets/claude.ts";
import { makeSandbox, type Sandbox, writeFiles } from "./sandbox.ts";
import { steadyPrompt } from "./system-prompt.ts";
import { steadier } from "./varying-text.ts";
import * as Effect from "effect/Effect";

/** Any program. In its arguments, variables and files, `${CAPTURE_SCHEMAS_URL}` stands for the intercept server. */
export type AgentCommand = Command & {
  /**
   * Its settings by path, each as text or JSON. With them it gets a throw-away home and none of your variables. A path
   * that starts with `~/` is in that home, and any other in a throw-away working folder.
   */
  readonly files?: Readonly<Record<string, unknown>> | undefined;
};

const placeholder = `\${${urlVariable}}`;

/** Records the tools of a program that has no preset. */
export function captureCommand(options: AgentRunOptions & AgentCommand): Task<Capture> {
  const { command, cwd = process.cwd(), env = {}, files } = options;
  pickPasses([{ name: "default" }], options.passes ?? [], "A command");
  for (const path of Object.keys(files ?? {})) assertInside(path);
  const secrets = secretMasks(env, process.env, options.args);

  return Effect.gen(function* () {
    const sandbox = files && (yield* makeSandbox([]));
    const { url, model, ...found } = yield* awaitTools({
      label: `The command ${command}`,
      status: undefined,
      reply: replyTo,
      timeoutSeconds: options.timeoutSeconds,
      start: (base) => fileTask(`write the files of ${command}`, () => prepare(options, base, sandbox)),
      skips: [deferredToolPlaceholder],
      mask: masker(secrets.inMessages),
      remedy: `It must send a request with tools, without waiting for input. If its SDK does not read a base URL from the environment, give it the value of ${urlVariable}.`,
    });
    const masks: Mask[] = [...secrets.inTools, ...(sandbox?.masks ?? []), [url, "<base url>"]];
    const varying = { masks, ownFolder: cwd, env: { ...process.env, ...env } };
    const tools = found.tools.map(steadier(varying));
    // What such a program sends as the user may be anything, so only its system text counts.
    const system = found.texts.filter(({ role }) => role === "system");
    // A command line may hold paths and secrets, and differs between machines, so the lock does not name it.
    return {
      ...mergePasses([{ ...found, name: "default", tools }], options),
      source: { kind: "agent" as const, name: "command" },
      version: undefined,
      model,
      ...(options.systemPrompt && {
        systemPrompt: steadyPrompt(system, varying, sandbox?.cwd ?? resolve(cwd)),
      }),
    };
  }).pipe(Effect.scoped);
}

/** Writes the program's files, if it has any, and says how to start it. */
function prepare(
  { command, args = [], cwd, env = {}, files = {} }: AgentCommand,
  url: string,
  sandbox: Sandbox | undefined,
): ChildOptions {
  const withUrl = (text: string): string => text.replaceAll(placeholder, url);
  const fill = (text: string): string =>
    sandbox && text.startsWith("~/") ? join(sandbox.home, text.slice(2)) : withUrl(text);
  const aimed = Object.entries(env).filter(([, value]) => fill(value) !== value);
  const launch = {
    command,
    args: args.map(fill),
    cwd,
    env: {
      ...(sandbox ? { ...sandbox.env, PATH: process.env.PATH } : inheritedEnv()),
      ...withDummyKeys(env),
      ...proxyEnv(url),
      ...sdkEnv(url),
      // Only a value that leads to us may replace ours.
      ...Object.fromEntries(aimed.map(([name, value]) => [name, fill(value)])),
    },
    gentle: true,
  };
  if (sandbox === undefined) return launch;

  for (const [path, content] of Object.entries(files)) {
    const text = withUrl(typeof content === "string" ? content : JSON.stringify(content));
    writeFiles(path.startsWith("~/") ? sandbox.home : sandbox.cwd, { [path.replace(/^~\//, "")]: text });
  }
  if (Object.keys(files).every((path) => path.startsWith("~/"))) return launch;
  // The program leaves the user's folder, where its script and other paths that it is given still are.
  const anchored = (argument: string): string => {
    const path = resolve(cwd ?? "", argument);
    const isTheirs = /[\\/]|\w\.\w/.test(argument) && existsSync(path);
    return isTheirs && !existsSync(resolve(sandbox.cwd, argument)) ? path : argument;
  };
  const program = /[\\/]/.test(command) ? resolve(cwd ?? "", command) : command;
  return { ...launch, command: program, args: launch.args.map(anchored), cwd: sandbox.cwd, ownsCwd: true };
}

function assertInside(path: string): void {
  const below = normalize(path.replace(/^~\//, ""));
  if (!isAbsolute(below) && below.split(sep)[0] !== "..") return;
  throw new CaptureSchemasError("INVALID_OPTION", `The file "${path}" is outside the throw-away folders.`, {
    remedy: 'Start its path with "~/" for the home, or give one below the working folder.',
  });
}
