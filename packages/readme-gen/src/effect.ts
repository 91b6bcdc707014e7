import type { Tool } from "@capture-schemas/schema-core";
import { ownValue } from "@capture-schemas/schema-core/internal";

/** What a tool may be said to do, from harmless to unknown, each with the heading of its group. */
export const effectHeadings = {
  Reads: "Tools that read",
  Writes: "Tools that write",
  "Writes, may overwrite": "Tools that write and may overwrite",
  "May overwrite or delete": "Tools that may overwrite or delete",
  "Conflicting hints": "Tools with conflicting hints",
  Undeclared: "Tools that declare no effect",
} as const;

/** What a tool's declared hints say that it does. Nothing is guessed from its name. */
export function effectOf({ annotations }: Tool): keyof typeof effectHeadings {
  const readOnly = ownValue(annotations, "readOnlyHint");
  const destructive = ownValue(annotations, "destructiveHint");
  if (readOnly === true) return destructive === true ? "Conflicting hints" : "Reads";
  if (destructive === false) return "Writes";
  if (destructive === true) return "May overwrite or delete";
  // Of a write that leaves the hint out, MCP assumes that it does more than add.
  return readOnly === false ? "Writes, may overwrite" : "Undeclared";
}

/** The other things that a tool declares about a call to it. */
export function otherHints({ annotations, execution }: Tool): string[] {
  const openWorld = ownValue(annotations, "openWorldHint");
  const taskSupport = ownValue(execution, "taskSupport");
  return [
    ownValue(annotations, "idempotentHint") === true && "Idempotent",
    openWorld === true && "Open world",
    openWorld === false && "Closed world",
    taskSupport === "required" && "Runs as a task",
    taskSupport === "optional" && "Can run as a task",
  ].filter((hint) => hint !== false);
}
