import type { Tool } from "@capture-schemas/schema-core";
import type { Path } from "@capture-schemas/schema-core/internal";
import type { LintFinding } from "../lint/lint-catalog.ts";
import type { TargetName, TargetNames } from "../lint/target.ts";

/** What a tool is repaired for. */
export type RepairOptions<Name extends string = TargetName> = {
  /** Names from `lintTargets`. By default, those that `lintCatalog` checks. */
  readonly targets?: TargetNames<Name> | undefined;
};

/** One change that repair made to a tool. */
export type RepairStep = {
  /** The tool's original name. */
  readonly tool: string;
  /** The lint rule that asked for the change. */
  readonly rule: string;
  /** A JSON Pointer into the original tool. */
  readonly path: string;
  readonly message: string;
  /** Something that the original said or took is gone. */
  readonly lossy: boolean;
};

/** How a call is restored. */
export type RestoreOptions = {
  /** With false, the server judges the original's constraints, and only what has no original form is refused. */
  readonly validate?: boolean | undefined;
  /** For the proxy: the arguments may hold the exact numbers of `parseExact`, and so may the result. */
  readonly exactNumbers?: boolean | undefined;
};

/** A repaired tool, and the way between its arguments and the original's. */
export type ToolRepair = {
  readonly original: Tool;
  /** The original itself, if there was nothing to mend. */
  readonly tool: Tool;
  readonly steps: readonly RepairStep[];
  /** What lint still finds in the repaired tool. */
  readonly findings: readonly LintFinding[];
  /** Turns arguments of the original tool into the repaired tool's. */
  readonly express: (args: unknown) => unknown;
  /**
   * Turns arguments of the repaired tool into the original's. Where it cannot, it throws `INVALID_ARGUMENTS`
   * with a message for the model.
   */
  readonly restore: (args: unknown, options?: RestoreOptions) => unknown;
};

/** A step while it is being made. */
export type Change = {
  readonly rule: string;
  readonly path: Path;
  readonly message: string;
  readonly lossy?: boolean;
};
