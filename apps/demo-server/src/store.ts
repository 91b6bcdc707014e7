import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { writeFile } from "atomically";
import { Effect, Schema, Semaphore } from "effect";
import { lock } from "proper-lockfile";
import { type Change, emptyBoard, type Refusal } from "./board.ts";
import { Board } from "./model.ts";

class StoreError extends Error {
  readonly _tag = "StoreError";
}

export type Store = {
  readonly read: Effect.Effect<Board, StoreError>;
  /** Applies a change to the latest board and saves it. A refused change saves nothing. */
  readonly update: <Result>(change: Change<Result>) => Effect.Effect<Result, Refusal | StoreError>;
};

const decodeBoard = Schema.decodeUnknownSync(Schema.fromJsonString(Board));

// Long enough for the lock of a killed server to go stale, which takes ten seconds.
const lockRetries = { retries: 300, minTimeout: 10, maxTimeout: 100, randomize: true };

/** The board in a JSON file, which the first change creates. */
export function fileStore(file: string): Store {
  const attempt = <Value>(verb: string, action: () => Promise<Value>) =>
    Effect.tryPromise({
      try: action,
      catch: (cause) => new StoreError(`Could not ${verb} ${file}: ${String(cause)}`, { cause }),
    });

  // A save replaces the file in one step, so reading needs no lock.
  const read = attempt("read", async () =>
    existsSync(file) ? decodeBoard(new TextDecoder().decode(await readFile(file))) : emptyBoard,
  );

  // Over stdio each client starts a server of its own, and they all share the file.
  const holdFileLock = Effect.acquireRelease(
    attempt("lock", async () => {
      await mkdir(dirname(file), { recursive: true });
      return lock(file, { realpath: false, retries: lockRetries });
    }),
    (release) => Effect.promise(() => release()),
  );
  const turns = Semaphore.makeUnsafe(1);

  const update: Store["update"] = (change) =>
    Effect.gen(function* () {
      yield* holdFileLock;
      const [result, board] = yield* change(yield* read);
      // A cancelled call must not give up the lock while its save is under way.
      yield* Effect.uninterruptible(
        attempt("save", () => writeFile(file, `${JSON.stringify(board, null, 2)}\n`)),
      );
      return result;
    }).pipe(Effect.scoped, turns.withPermits(1));

  return { read, update };
}
