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

/** A provider or a client, and what it asks of tools. */
export type Target = {
  readonly name: string;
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
