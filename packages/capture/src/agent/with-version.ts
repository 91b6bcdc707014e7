import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import type { Task } from "../lifecycle.ts";
import { startChild } from "../process/child.ts";
import type { LocatedAgent } from "./locate.ts";
import { makeSandbox } from "./sandbox.ts";

/** Runs work on an agent while finding out its version. An agent that will not tell does not hold up the result. */
export function withVersion<A>(
  agent: LocatedAgent,
  work: Task<A>,
): Task<{ result: A; version: string | undefined }> {
  return Effect.gen(function* () {
    if (agent.version !== undefined) return { result: yield* work, version: agent.version };
    const asking = yield* Effect.forkScoped(askVersion(agent));
    const result = yield* work;
    const version = yield* Effect.timeoutOrElse(Fiber.join(asking), {
      duration: 1000,
      orElse: () => Effect.undefined,
    });
    return { result, version };
  }).pipe(Effect.scoped);
}

/** What the agent prints for `--version`, if that holds a version. */
function askVersion(agent: LocatedAgent): Effect.Effect<string | undefined> {
  return Effect.gen(function* () {
    const { cwd, env } = yield* makeSandbox(agent);
    const child = yield* startChild({
      command: agent.executable,
      args: ["--version"],
      cwd,
      env,
      ownsCwd: true,
    });
    child.stdin.end();
    yield* Effect.promise(() => child.ended);
    return /\d+\.\d+\.\d+(?:-[\w.]*\w)?/.exec(child.output().stdout)?.[0];
  }).pipe(
    Effect.scoped,
    Effect.orElseSucceed(() => undefined),
  );
}
