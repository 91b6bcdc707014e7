import type { Check } from "./check.ts";

/**
 * The owner's documentation, code or specification, its error message quoted in a public report, or what a
 * release was seen to send.
 */
type FirstHand = "documentation" | "source" | "error message" | "observation";

export type Evidence<Kind = FirstHand | "report" | "second-hand"> = {
  readonly kind: Kind;
  readonly url: string;
};

export type Requirement = {
  readonly check: Check;
  readonly severity: "error" | "warning";
  readonly evidence: Evidence;
  /** The first revision of MCP that no longer asks for it. */
  readonly liftedIn?: string;
};

/** The name of a provider or a client that lint and repair know. */
export type TargetName =
  | "mcp"
  | "anthropic"
  | "anthropic-strict"
  | "openai"
  | "openai-strict"
  | "gemini"
  | "bedrock"
  | "vscode"
  | "cursor"
  | "gemini-json-schema"
  | "xai"
  | "moonshot"
  | "deepseek"
  | "llama.cpp"
  | "copilot-studio"
  | "chatgpt"
  | "agents";

/** A misspelt literal fails to compile. Strings that are only known when the program runs are checked then. */
export type TargetNames<Name extends string> = readonly (string extends Name ? Name : TargetName)[];

/** A provider or a client, and what it asks of tools. */
export type Target = {
  readonly name: TargetName;
  /** What it stands for, in Markdown, for the rule reference. */
  readonly summary: string;
  readonly requirements: readonly Requirement[];
};

export function evidence<const Kind extends Evidence["kind"]>(kind: Kind, url: string): Evidence<Kind> {
  return { kind, url };
}

/** What the target refuses. Only first-hand evidence may fail a build. */
export function errors(evidence: Evidence<FirstHand>, ...checks: readonly Check[]): Requirement[] {
  return checks.map((check) => ({ check, severity: "error", evidence }));
}

/** What the target quietly changes, or may refuse. */
export function warnings(evidence: Evidence, ...checks: readonly Check[]): Requirement[] {
  return checks.map((check) => ({ check, severity: "warning", evidence }));
}
