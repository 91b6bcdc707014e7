import type { Tool } from "@capture-schemas/schema-core";

/** What a preset knows about one run. */
export type RunContext = {
  /** The intercept server. */
  readonly url: string;
  readonly model: string | undefined;
  /** Whether the agent is older than a release. One that does not tell its version counts as the newest. */
  readonly isBefore: (release: string) => boolean;
  /** A throw-away folder. It is also the agent's home, unless the user's setup is inherited. */
  readonly home: string;
  /** The user's own home is in use, so settings must reach the agent by flag or variable. */
  readonly inherit: boolean;
  /** MCP servers for the agent to start, by name. */
  readonly mcpServers: Readonly<
    Record<string, { readonly command: string; readonly args: readonly string[] }>
  >;
};

export type Launch = {
  readonly args?: readonly string[];
  /** An undefined value removes the variable. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Files to write below `home`. Anything but a string is written as JSON. */
  readonly files?: Readonly<Record<string, unknown>>;
};

export type AgentPass = {
  readonly name: string;
  /** The first release that can run this pass. */
  readonly since?: string;
  /** Older releases ignore this pass's switch, so they run it only when it is asked for by name. */
  readonly idleBefore?: string;
  /** Replaces the preset's default model. */
  readonly model?: string;
  /** Added to the preset's launch. */
  readonly launch?: (context: RunContext) => Launch;
  /** A tool that may miss the first request, so the agent is asked again until it comes. */
  readonly awaits?: string;
};

/** How to install one agent CLI and make it send its tools. */
export type AgentPreset = {
  readonly name: string;
  readonly title: string;
  /** Its command, where that is not its name. */
  readonly command?: string;
  /** Without one, only a copy that the user installed can be run. */
  readonly npmPackage?: string;
  /** For a package whose own command needs an install script: the native binary's path in node_modules. */
  readonly nativeBinary?: (platform: string) => string;
  /** What its launcher needs: Bun, or a version of Node that is above our lowest. */
  readonly runtime?: "bun" | { readonly node: string };
  /** Two copies of it cannot start at once, so its passes take turns. */
  readonly runsAlone?: true;
  readonly model?: string;
  /** The status that ends its run soonest. The default is 403. */
  readonly status?: number;
  readonly launch: (context: RunContext) => Launch;
  /** The first pass that offers a tool supplies its definition. */
  readonly passes: readonly AgentPass[];
  /** For an agent that takes prompts on standard input: the flags for that, in place of `promptArgs`, and one prompt. */
  readonly conversation?: { readonly args: readonly string[]; readonly prompt: string };
  /** The arguments that give it one prompt. They come last. */
  readonly promptArgs: readonly string[];
  /** Its launch points it at the URL from the user's own home too, and beats their settings. */
  readonly canInherit?: true;
  /** The variable for its API key. With an inherited setup it is tried without one first, so that a sign-in counts. */
  readonly keyThatHidesAccount?: string;
  /** Tools that are not the agent's own definitions. */
  readonly skips?: readonly string[];
  /** Removes from a tool what varies by run in this agent alone. */
  readonly steady?: (tool: Tool) => Tool;
  /** The same for its system prompt. */
  readonly steadyPrompt?: (prompt: string) => string;
  /** How it is made to send MCP tools in full, and with which model if that takes one. Some agents never do. */
  readonly preview?: { readonly mode: string; readonly model?: string };
};

export const dummyKey = "dummy";

/** A model that no agent knows, so that none tunes its tools to it. */
export const unlistedModel = "unlisted-model";

/** As npm packages of native binaries spell it, such as `linux-x64`. */
export const platform: string = `${process.platform}-${process.arch}`;

/** The MCP servers of a run, each with the fields that an agent's settings add. */
export function serversWith(mcpServers: RunContext["mcpServers"], fields: object): object {
  return Object.fromEntries(
    Object.entries(mcpServers).map(([name, server]) => [name, { ...server, ...fields }]),
  );
}

/** A prompt with its `<skill>` elements in order. Agents list them in whatever order their files were found. */
export function withSortedSkillTags(prompt: string): string {
  const skill = /<skill>.*?<\/skill>/gs;
  const sorted = (prompt.match(skill) ?? []).toSorted();
  return prompt.replace(skill, () => sorted.shift() ?? "");
}
