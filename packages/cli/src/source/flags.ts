import type { ListingClient } from "@capture-schemas/capture";
import type { Destination, Origin } from "@capture-schemas/project/internal";
import { type Command, Option } from "commander";
import agents from "../commands/agent/names.json" with { type: "json" };
import { afterDashes } from "../io.ts";
import { configOption, defaultFolder, formatOption, repeatableOption, timeoutOption } from "../options.ts";

export type DestinationFlags = { readonly out: string; readonly fileName?: readonly string[] };
export type SnapshotFlags = DestinationFlags & {
  readonly config?: string;
  readonly check?: boolean;
  readonly force?: boolean;
  readonly format: "text" | "json";
};

type LiveFlags = { readonly pass?: string[]; readonly timeout?: number; readonly env?: readonly string[] };
type AgentFlags = LiveFlags & {
  readonly bin?: string;
  readonly model?: string;
  readonly inherit?: boolean;
  readonly systemPrompt?: boolean;
  readonly skipPass?: string[];
};
type McpFlags = LiveFlags & {
  readonly header?: readonly string[];
  readonly resources?: boolean;
  readonly as?: ListingClient;
};

export function withDestinationFlags(command: Command): Command {
  return command
    .addOption(new Option("--out <dir>", "the snapshot folder").default(defaultFolder))
    .addOption(repeatableOption("--file-name <tool=name>", "store a tool's schema as NAME.json"));
}

export function withSnapshotFlags(command: Command): Command {
  return withDestinationFlags(command)
    .option("--check", "write nothing, and exit 1 if the snapshot is out of date")
    .option("--force", "replace another source's snapshot, drop passes or inherited tools, or empty it")
    .addOption(configOption())
    .addOption(formatOption());
}

export function withAgentFlags(command: Command): Command {
  return command
    .usage("[options] NAME[@VERSION] | -- COMMAND...")
    .argument("[agent...]", `one of ${agents.names}; with @VERSION it is installed from npm`)
    .option("--bin <path>", "the agent's executable, in place of the one on PATH")
    .option("--model <id>", "the model that the agent asks for")
    .option("--system-prompt", "also record the system prompt")
    .option("--inherit", "use your own setup, for tools that an account or a plugin switches on")
    .addOption(repeatableOption("--pass <name>", "run only this pass"))
    .addOption(repeatableOption("--skip-pass <name>", "leave this pass out"))
    .addOption(timeoutOption());
}

export function withMcpFlags(command: Command): Command {
  return command
    .usage("[options] URL | -- COMMAND... | URL -- COMMAND...")
    .argument(
      "[server...]",
      "a Streamable HTTP or SSE address, or after -- a command that serves on stdio, or both for a command that serves the address",
    )
    .addOption(repeatableOption("--env <name=value>", "a variable for the command"))
    .addOption(repeatableOption("--header <name: value>", "a header for the URL"))
    .option(
      "--as <client>",
      "list as this client would: claude-code, cline, codex, copilot, gemini, kilo, opencode",
    )
    .addOption(
      repeatableOption(
        "--pass <name>",
        "also list as a client with roots, sampling, elicitation, all (those three) or apps",
      ),
    )
    .option("--resources", "also record the concrete resources, which may change with no release")
    .addOption(timeoutOption());
}

export function agentOrigin(command: Command): Origin {
  const {
    bin,
    model,
    inherit,
    systemPrompt,
    pass: passes,
    skipPass: skipPasses,
    timeout,
  } = command.opts<AgentFlags>();
  const target = targetOf(command, "an agent's name");
  if (typeof target === "string")
    return { agent: { name: target, bin, model, inherit, systemPrompt, passes, skipPasses, timeout } };
  rejectFlags(command, { bin, model, inherit, "skip-pass": skipPasses }, "a named agent");
  return { agent: { command: target, systemPrompt, passes, timeout } };
}

export function mcpOrigin(command: Command): Origin {
  const { env, header, as, resources, pass: passes, timeout } = command.opts<McpFlags>();
  const [first = "", ...rest] = command.args;
  const hasBoth = rest.length > 0 && rest.length === afterDashes().length;
  const target = hasBoth ? rest : targetOf(command, "a URL");
  const [url, words] = typeof target === "string" ? [target] : [hasBoth ? first : undefined, target];
  if (words === undefined) rejectFlags(command, { env }, "a command");
  if (url === undefined) rejectFlags(command, { header }, "a URL");
  const program = words && { command: words, env: pairs(command, "--env", env, "=") };
  const address = url === undefined ? undefined : { url, headers: pairs(command, "--header", header, ":") };
  return { mcp: { ...program, ...address, as, resources, passes, timeout } };
}

export function destinationOf(command: Command): Destination {
  const { out, fileName } = command.opts<DestinationFlags>();
  return { out, fileNames: pairs(command, "--file-name", fileName, "=") };
}

/** The one operand, or the command after `--`. */
function targetOf(command: Command, operand: string): string | string[] {
  const words = afterDashes();
  const [only, ...others] = command.args;
  if (words.length > 0 && words.length === command.args.length) return words;
  if (only !== undefined && others.length === 0) return only;
  return command.error(`error: give either ${operand}, or "--" and then a command`);
}

function rejectFlags(command: Command, flags: Record<string, unknown>, suits: string): void {
  const given = Object.keys(flags).find((flag) => flags[flag] !== undefined);
  if (given !== undefined) command.error(`error: --${given} works only with ${suits}`);
}

export function pairs(
  command: Command,
  flag: string,
  texts: readonly string[] | undefined,
  separator: ":" | "=",
): Record<string, string> | undefined {
  const entries = texts?.map((text) => {
    const at = text.indexOf(separator);
    // The text is not quoted back, since it may be a bare secret.
    if (at < 1) command.error(`error: ${flag} takes ${separator === ":" ? "'Name: value'" : "NAME=VALUE"}`);
    const value = text.slice(at + 1);
    return [text.slice(0, at).trim(), separator === ":" ? value.trim() : value];
  });
  return entries && Object.fromEntries(entries);
}
