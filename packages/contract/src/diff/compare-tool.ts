import type { Tool } from "@capture-schemas/schema-core";
import { ownValue } from "@capture-schemas/schema-core/internal";
import { createSession } from "../schema/workspace.ts";
import type { Finding } from "./change.ts";
import { toolFindings } from "./findings/tool.ts";
import { type DiffRule, diffRule, type Rule } from "./rules.ts";
import type { Step } from "./wording.ts";

/** A difference between a locked tool and the live one, and what it means for serving the locked definition. */
export type LockedChange = {
  readonly rule: DiffRule;
  /** `drop-output` means that a result may fail the locked output schema, even with its objects opened. */
  readonly lock: Rule["lock"] | "drop-output";
  /** A JSON Pointer into the live tool, or into the locked one for something that is gone. */
  readonly path: string;
  /** The place in a call or a result, for a change to a schema. */
  readonly where?: readonly Step[] | undefined;
};

/** Compares one tool with its locked definition. It makes no ids, summary or count of tokens, and quotes no text. */
export function compareTool(locked: Tool, live: Tool): LockedChange[] {
  return toolFindings(createSession(), locked, live).map((finding) => {
    const { rule, path, where } = finding;
    return { rule, lock: treatmentOf(finding), path, where };
  });
}

function treatmentOf({ rule, path, property }: Finding): LockedChange["lock"] {
  const { lock } = diffRule(rule);
  if (lock === "serve") return lock;
  if (path.startsWith("/outputSchema")) return "drop-output";
  if (lock === "withhold") return lock;
  // Calls can do without a parameter only if they could leave it out, and did not lean on its default.
  const hadDefault = (ownValue(property?.schema, "default") ?? null) !== null;
  return property?.wasRequired || property?.required || hadDefault ? "withhold" : lock;
}
