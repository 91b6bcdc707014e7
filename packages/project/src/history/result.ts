import type { CatalogDiff } from "@capture-schemas/contract";
import type { RunFailure } from "../run-failure.ts";

/** How the cost of one tool, or of a server's instructions, moved in a release. */
export type TokenChange = {
  readonly tool: string;
  readonly subject?: "instructions";
  /** Its name in the release before, if that was another. */
  readonly formerly?: string;
  readonly before: number;
  readonly after: number;
};

/** Tools that show only in passes which one of two releases was not run with. */
export type PassGap = { readonly tools: readonly string[]; readonly passes: readonly string[] };

/** One release, compared with the last one before it that could be captured. */
export type Release = Pick<
  CatalogDiff,
  "changes" | "ignored" | "summary" | "bump" | "uncompared" | "schemasOnly"
> & {
  readonly version: string;
  /** The day on which it was published or tagged, as YYYY-MM-DD. */
  readonly date?: string;
  readonly comparedWith?: string;
  /** Why it could not be captured. Its counts are then null. */
  readonly error?: RunFailure;
  /** How many tools all its passes offer together. */
  readonly tools: number | null;
  /** Roughly what the tools of one request cost: those of `pass`, if there are several. */
  readonly tokens: number | null;
  readonly pass?: string;
  readonly passes?: readonly { readonly name: string; readonly tools: number; readonly tokens: number }[];
  readonly systemPromptTokens?: number;
  /** What moved `tokens` since `comparedWith`, the largest move first. The moves add up to the difference. */
  readonly tokenChanges: readonly TokenChange[];
  /** The tools of earlier releases that none of this one's passes could have shown. */
  readonly unseen?: readonly string[];
  /** The part of `unseen` that `comparedWith` itself showed. */
  readonly lastSeen?: PassGap;
  /** The tools that count as new, but that `comparedWith` may have had in a pass that it was not run with. */
  readonly firstSeen?: PassGap;
};

/** A changelog, oldest first. With a `tool`, every count and change is that tool's alone. */
export type History = {
  readonly title: string;
  /** No program calls an agent's tools by contract, so levels and version steps say little about its releases. */
  readonly isAgent: boolean;
  readonly tool?: string;
  readonly releases: readonly Release[];
};
