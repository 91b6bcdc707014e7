import { Budget, Watchdog } from "./effort.ts";
import type { Schema } from "./schema/shape.ts";
import type { SearchResult } from "./strings/search.ts";
import type { Compiler } from "./validator.ts";

/** What all the tools of one comparison share. */
export type Session = {
  readonly watchdog: Watchdog;
  readonly searches: Map<string, SearchResult>;
  readonly patterns: Map<string, RegExp>;
  compiler?: Compiler;
};

/** The state of the work on one pair of schemas. */
export type Workspace = {
  readonly session: Session;
  readonly budget: Budget;
  /** One object for each set of parts, which is how a recursion is seen to come round. */
  readonly schemas: Map<string, Schema>;
  /** The schemas that Ajv was asked about, as JSON text. */
  readonly validated: Set<string>;
  partCount: number;
};

export function createSession(): Session {
  return { watchdog: new Watchdog(), searches: new Map(), patterns: new Map() };
}

export function createWorkspace(session: Session): Workspace {
  return { session, budget: new Budget(), schemas: new Map(), validated: new Set(), partCount: 0 };
}
