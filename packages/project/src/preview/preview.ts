import { sentChangeKinds } from "@capture-schemas/contract";
import type { FoldedChange, Habit } from "@capture-schemas/contract/internal";
import type { RepairStep } from "@capture-schemas/contract/repair";
import type { Finding } from "@capture-schemas/schema-core";
import type { RunFailure } from "../run-failure.ts";
import type { Diagnosis } from "./experiment.ts";

/** The worst that happened to a tool, from worst to best. A hidden tool is left out because it asks to be. */
export const verdicts = ["dropped", "high", "medium", "low", "hidden", "intact"] as const;

export const droppedRule = "tool-dropped";
export const previewRules: readonly string[] = [droppedRule, ...sentChangeKinds];

/** What one agent made of one tool. One that is not sent has the `cause` of that, a `remedy` and `repairable`. */
export type ToolPreview = Partial<Diagnosis> & {
  /** The name in the catalog. */
  readonly name: string;
  readonly sentAs: string | null;
  readonly verdict: (typeof verdicts)[number];
  readonly tokens: number;
  /** Where lint knows what leads to a change, `remedy` says so. It is `repairable` if repair rewrites that place. */
  readonly changes: readonly (FoldedChange & { readonly remedy?: string; readonly repairable: boolean })[];
  readonly hidden?: true;
  /** For a drop that is neither meant nor ignored: the id that accepts it. */
  readonly id?: string;
};

export type AgentPreview = {
  readonly agent: string;
  /** The agent's name, with its version where two share one. */
  readonly label: string;
  readonly version: string | null;
  readonly model: string | null;
  /** The settings under which it sends MCP tools in full. */
  readonly mode: string;
  /** The estimated cost of the tools as sent. */
  readonly tokens: number;
  /** How many of the listed tokens are missing because tools were not sent, and because sent ones lost something. */
  readonly tokensLost: { readonly tools: number; readonly text: number };
  /** What it does to every tool. No tool's own changes repeat it. */
  readonly always: readonly Habit[];
  /** In the catalog's order. An agent that failed has none. */
  readonly tools: readonly ToolPreview[];
  readonly ignored: readonly Finding[];
  readonly error?: RunFailure;
};

/** What each agent sends to its model for a catalog's tools. */
export type Preview = {
  readonly serverName: string;
  readonly agents: readonly AgentPreview[];
  /** The tools as the agents got them. */
  readonly tools: readonly { readonly name: string; readonly repairedAs?: string; readonly tokens: number }[];
  readonly tokens: number;
  /** What was done to the tools first, if they were repaired. */
  readonly repairSteps?: readonly RepairStep[];
};
