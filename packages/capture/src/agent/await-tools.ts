import { CaptureSchemasError, type Tool } from "@capture-schemas/schema-core";
import { ioFailure } from "@capture-schemas/schema-core/internal";
import * as Effect from "effect/Effect";
import { listen } from "../intercept/listen.ts";
import type { RequestTools } from "../intercept/request-tools.ts";
import { type Resource, withTimeout } from "../lifecycle.ts";
import { type Child, type ChildOptions, startChild } from "../process/child.ts";
import { lastWords } from "../process/last-words.ts";

/** For tools that may be missing from the first request. */
export type Patience = {
  /** What is awaited, for messages. */
  readonly subject: string;
  readonly hasArrived: (tools: readonly Tool[]) => boolean;
  /** A line that makes the agent send a request. */
  readonly prompt: string;
};

export type AgentRun = {
  /** Names the run in messages. */
  readonly label: string;
  readonly status: number | undefined;
  readonly timeoutSeconds: number | undefined;
  readonly start: (url: string) => Resource<ChildOptions>;
  readonly patience?: Patience | undefined;
  readonly mask?: (text: string) => string;
  /** What to do when it ends without sending tools. */
  readonly remedy: string;
};

type Observer = { onTools: (found: RequestTools) => void; onFailure: (error: CaptureSchemasError) => void };

/** Starts an intercept server and an agent, and waits for the agent's tools. Both end with the scope. */
export function awaitTools(run: AgentRun): Resource<RequestTools & { readonly url: string }> {
  return Effect.gen(function* () {
    const observer: Observer = { onTools: () => {}, onFailure: () => {} };
    const listening = Effect.tryPromise({
      try: () =>
        listen({
          status: run.status,
          onTools: (found) => observer.onTools(found),
          onFailure: (error) => observer.onFailure(error),
        }),
      catch: (error) => ioFailure("start the intercept server", error),
    });
    const { url } = yield* Effect.acquireRelease(listening, ({ close }) => Effect.promise(close));
    const child = yield* startChild(yield* run.start(url));
    const found = yield* withTimeout(
      converse(run, child, observer),
      run.timeoutSeconds,
      (allowed) =>
        `${run.label} timed out: it did not send ${run.patience?.subject ?? "any tools"} within ${allowed}.${lastWords(child, run.mask)}`,
    );
    return { ...found, url };
  });
}

function converse(
  { label, patience, mask, remedy }: AgentRun,
  child: Child,
  observer: Observer,
): Resource<RequestTools> {
  return Effect.callback<RequestTools, CaptureSchemasError>((resume) => {
    const started = Date.now();
    let latest: RequestTools | undefined;
    let quietMs: number | undefined;
    let timer: NodeJS.Timeout | undefined;
    const finish = (outcome: Effect.Effect<RequestTools, CaptureSchemasError>): void => {
      clearTimeout(timer);
      observer.onTools = () => {};
      resume(outcome);
    };
    const settleFor = (found: RequestTools): void =>
      finish(
        Effect.succeed({
          ...found,
          warnings: [...found.warnings, `${label} stopped without sending ${patience?.subject}.`],
        }),
      );

    observer.onFailure = (error) => finish(Effect.fail(error));
    observer.onTools = (found) => {
      child.noteDescendants();
      // After a refusal an agent may retry on another model, whose tools read differently.
      if (latest && found.model !== latest.model) return;
      if (patience === undefined || patience.hasArrived(found.tools)) return finish(Effect.succeed(found));
      latest = found;
      // One that takes far longer over a prompt than it took to start is not reading them.
      quietMs ??= Math.max(3000, 5 * (Date.now() - started));
      clearTimeout(timer);
      timer = setTimeout(() => {
        child.stdin.write(`${patience.prompt}\n`);
        timer = setTimeout(() => settleFor(found), quietMs).unref();
      }, 100).unref();
    };
    void child.ended.then((how) => {
      if (latest) return settleFor(latest);
      const message = `${label} ${how} before it sent any tools.${lastWords(child, mask)}`;
      finish(Effect.fail(new CaptureSchemasError("SOURCE_FAILED", message, { remedy })));
    });
    // An open, silent input makes agents wait.
    if (patience) child.stdin.write(`${patience.prompt}\n`);
    else child.stdin.end();
  });
}
