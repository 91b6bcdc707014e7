import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import type { RunOptions } from "../source/load.ts";

/** What one release gave: its catalog, or the reason that it gave none. */
export type Outcome = { readonly version: string; readonly date?: string | undefined } & (
  | { readonly catalog: Catalog }
  | { readonly error: CaptureSchemasError }
);

/** The releases of one agent, server or snapshot, oldest first. */
export type Series = { readonly title: string; readonly outcomes: readonly Outcome[] };

export type SeriesOptions = RunOptions & { readonly last?: number | undefined };

/** A release's own failure is its outcome. An abort, or a fault of ours, ends the run. */
export function failed(version: string, error: unknown): Outcome {
  if (error instanceof CaptureSchemasError) return { version, error };
  throw error;
}

const mostWarnings = 3;

/** Passes on a release's first few warnings under its version. One fault often brings a warning for every tool. */
export function warningsOf(version: string, onWarning: RunOptions["onWarning"]): (message: string) => void {
  let count = 0;
  return (message) => {
    if (++count <= mostWarnings) onWarning?.(`${version}: ${message}`);
    else if (count === mostWarnings + 1) onWarning?.(`${version}: Its further warnings are left out.`);
  };
}
