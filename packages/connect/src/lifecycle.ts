import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { ioFailure, plural } from "@capture-schemas/schema-core/internal";
import { ownedFolderPrefix, removal } from "@capture-schemas/schema-core/internal/files";
import type { Scope } from "effect/Scope";
import * as Effect from "effect/Effect";

/** Work that fails with a coded error. */
export type Task<A> = Effect.Effect<A, CaptureSchemasError>;

/** Something that is released when its scope ends, however that ends. */
export type Resource<A> = Effect.Effect<A, CaptureSchemasError, Scope>;

/** Runs a task for a public function. It settles only after every resource is released. */
export async function runTask<A>(task: Task<A>, signal: AbortSignal | undefined): Promise<A> {
  signal?.throwIfAborted();
  try {
    return await Effect.runPromise(task, { signal });
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  }
}

/** Work on files, whose failure completes "Could not…". */
export function fileTask<A>(action: string, work: () => A): Task<A> {
  return Effect.try({ try: work, catch: (error) => ioFailure(action, error) });
}

/** Fails a task that takes too long. `stalled` says what did not happen, given the words for the time allowed. */
export function withTimeout<A, R>(
  task: Effect.Effect<A, CaptureSchemasError, R>,
  seconds: number | undefined,
  stalled: (allowed: string) => string | { readonly reason: string; readonly output: string },
  ownRemedy?: string,
): Effect.Effect<A, CaptureSchemasError, R> {
  const allowed = seconds ?? 60;
  const details = ownRemedy
    ? { remedy: ownRemedy }
    : { remedy: "If it is only slow, allow it more time.", option: "timeoutSeconds" };
  return Effect.timeoutOrElse(task, {
    duration: allowed * 1000,
    orElse: () => {
      const said = stalled(plural(allowed, "second"));
      const { reason, output } = typeof said === "string" ? { reason: said, output: "" } : said;
      return Effect.fail(new CaptureSchemasError("TIMED_OUT", reason, { ...details, output }));
    },
  });
}

/** A new folder inside `parent`, by its real path, which has no link and no short name such as RUNNER~1. */
export function scratchFolder(parent: string): Resource<string> {
  return Effect.acquireRelease(
    fileTask(`make a temporary folder in ${parent}`, () =>
      realpathSync.native(mkdtempSync(join(parent, ownedFolderPrefix("capture-schemas")))),
    ),
    (folder) => Effect.promise(() => rm(folder, removal)),
  );
}
