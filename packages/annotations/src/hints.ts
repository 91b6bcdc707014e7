import type { Tool, ToolAnnotations } from "@capture-schemas/schema-core";
import { isJsonObject } from "@capture-schemas/schema-core/internal";
import type { Preset } from "./convention.ts";
import type { Effect } from "./verdict.ts";

/** The four hints, each with a value. */
export type EffectiveHints = {
  readonly readOnlyHint: boolean;
  readonly destructiveHint: boolean;
  readonly idempotentHint: boolean;
  readonly openWorldHint: boolean;
};

export const hintNames = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"] as const;

const explicitHints: Readonly<Record<Effect, ToolAnnotations>> = {
  read: { readOnlyHint: true, destructiveHint: false },
  additive: { readOnlyHint: false, destructiveHint: false },
  write: { readOnlyHint: false },
  destructive: { readOnlyHint: false, destructiveHint: true },
  unknown: {},
};

const prefixHints: Readonly<Record<Effect, ToolAnnotations>> = {
  ...explicitHints,
  read: { readOnlyHint: true },
  write: {},
  destructive: { destructiveHint: true },
};

export function hintsFor(effect: Effect, preset: Preset | undefined): ToolAnnotations {
  return (preset === "prefix" ? prefixHints : explicitHints)[effect];
}

/** What a client assumes of a tool: the hints given, and the MCP specification's default for each of the rest. */
export function effectiveHints(annotations?: ToolAnnotations): EffectiveHints {
  return {
    readOnlyHint: annotations?.readOnlyHint === true,
    destructiveHint: annotations?.destructiveHint !== false,
    idempotentHint: annotations?.idempotentHint === true,
    openWorldHint: annotations?.openWorldHint !== false,
  };
}

/** A tool's own annotations. Some SDKs write `null` for one that was left out. */
export function declaredHints({ annotations }: Tool): ToolAnnotations {
  if (!isJsonObject(annotations)) return {};
  return Object.fromEntries(Object.entries(annotations).filter(([, value]) => (value ?? null) !== null));
}

export function hasTitle(tool: Tool): boolean {
  return [tool.title, declaredHints(tool).title].some(
    (title) => typeof title === "string" && title.trim() !== "",
  );
}

/** The declared hints, and those of the inferred ones that agree with them. */
export function mergeHints(tool: Tool, inferred: ToolAnnotations): ToolAnnotations {
  const declared = declaredHints(tool);
  const { readOnlyHint, destructiveHint = false } = declared;
  const overruled = inferred.readOnlyHint
    ? (readOnlyHint ?? true) !== true || destructiveHint !== false
    : readOnlyHint === true;
  const dropped = [
    ...(overruled ? ["readOnlyHint", "destructiveHint", "idempotentHint"] : []),
    ...(hasTitle(tool) ? ["title"] : []),
  ];
  return {
    ...Object.fromEntries(Object.entries(inferred).filter(([key]) => !dropped.includes(key))),
    ...declared,
  };
}
