import type { ChangeLevel, DiffRule } from "./rules.ts";

/** One difference between two catalogs. */
export type Change = {
  /** The tool's name: the new one, unless the tool is gone. */
  readonly tool: string;
  readonly level: ChangeLevel;
  readonly rule: DiffRule;
  /** A JSON Pointer into the new tool, or into the old one for something that is gone. */
  readonly path: string;
  readonly message: string;
  /** Arguments that were valid and are now rejected, or a result that is now valid and was not. */
  readonly witness?: unknown;
  /** The pass, if the change is in that pass alone. */
  readonly pass?: string;
};

/** A change before it is given its rule's level. */
export type ToolFinding = Omit<Change, "level">;

/** A change within a tool that is not named yet. */
export type Finding = Omit<ToolFinding, "tool">;
