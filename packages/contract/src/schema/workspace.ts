import { Budget } from "./effort.ts";
import type { Memo } from "./sequences.ts";

/** What all the tools of one comparison share. Each module keeps its own caches in it, by `derived`. */
export type Session = Memo;

/** The state of the work on one pair of schemas. */
export type Workspace = Memo & {
  readonly session: Session;
  readonly budget: Budget;
  partCount: number;
  /** Why a value was last found neither valid nor invalid. It completes "… because". */
  doubt?: string | undefined;
};

export function createSession(): Session {
  return { memo: [] };
}

export function createWorkspace(session: Session): Workspace {
  return { session, budget: new Budget(), partCount: 0, memo: [] };
}
