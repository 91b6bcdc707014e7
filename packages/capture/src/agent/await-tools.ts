import {
  type Child,
  type ChildOptions,
  lastWords,
  type Resource,
  startChild,
  withTimeout,
} from "@capture-schemas/connect/scoped";
import { CaptureSchemasError, type Tool } from "@capture-schemas/schema-core";
import { ioFailure, plural } from "@capture-schemas/schema-core/internal";
import { listen, type Listener, type ListenOptions } from "../intercept/listen.ts";
import type { RequestTools } from "../intercept/request-tools.ts";
import * as Effect from "effect/Effect";

/** For tools that may be missing from the first request. */
export type Patience = {
  /** What is awaited, for messages. */
  readonly subject: string;
  readonly hasArrived: (tools: readonly Tool[]) => boolean;
  /** A line that makes the agent send another request, if it takes prompts on standard input. */
  readonly prompt: string | undefined;
};

export type AgentRun = {
  /** Names the run in messages. */
  readonly label: string;
  readonly status: number | undefined;
  readonly reply: NonNullable<ListenOptions["reply"]>;
  readonly timeoutSeconds: number | undefined;
  readonly start: (url: string) => Resource<ChildOptions>;
  /** Names of tools to leave out. */
  readonly skips?: readonly string[] | undefined;
  readonly patience?: Patience | undefined;
  readonly mask: (text: string) => string;
  /** What to do when it sends no tools. */
  readonly remedy: string;
};

/** Adds to the sentence about a failure what the agent asked for and printed. */
type Explain = (lead: string) => { reason: string; output: string };

type Observer = { onTools: (found: RequestTools) => void; onFailure: (error: CaptureSchemasError) => void };

/** Starts an intercept server and an agent, and waits for the agent's tools. Both end with the scope. */
export function awaitTools(run: AgentRun): Resource<RequestTools & { readonly url: string }> {
  return Effect.gen(function* () {
    const observer: Observer = { onTools: () => {}, onFailure: () => {} };
    const listening = Effect.tryPromise({
      try: () =>
        listen({
          status: run.status,
          reply: run.reply,
          onTools: (found) => observer.onTools(found),
          onFailure: (error) => observer.onFailure(error),
        }),
      catch: (error) => ioFailure("start the intercept server", error),
    });
    const listener = yield* Effect.acquireRelease(listening, ({ close }) => Effect.promise(close));
    const child = yield* startChild(yield* run.start(listener.url));
    const explain: Explain = (lead) => ({
      reason: lead + run.mask(traffic(listener)),
      output: lastWords(child, run.mask),
    });
    const found = yield* withTimeout(
      converse(run, child, observer, explain),
      run.timeoutSeconds,
      (allowed) =>
        explain(
          `${run.label} timed out: it did not send ${run.patience?.subject ?? "any tools"} within ${allowed}.`,
        ),
      run.remedy,
    );
    return { ...found, url: listener.url };
  });
}

/** What reached the intercept server in place of tools. */
function traffic({ requests, refusedHosts, wasReached }: Listener): string {
  if (!wasReached()) return " No request of any kind arrived.";
  const some = ([...all]: ReadonlySet<string>): string =>
    all.slice(0, 8).join(", ") + (all.length > 8 ? ` and ${plural(all.length - 8, "other")}` : "");
  return [
    requests.size > 0 ? ` Its requests without tools were ${some(requests)}.` : "",
    refusedHosts.size > 0 ? ` It was refused a connection to ${some(refusedHosts)}.` : "",
  ].join("");
}

function converse(
  { label, skips = [], patience, remedy }: AgentRun,
  child: Child,
  observer: Observer,
  explain: Explain,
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
    const prompt = (): void => {
      if (patience?.prompt === undefined) child.stdin.end();
      else child.stdin.write(`${patience.prompt}\n`);
    };
    // An agent that answers prompts is waited for as long as time allows. Any other has shown all that it will.
    const takesPrompts = (): boolean => patience?.prompt !== undefined && child.output().stdout !== "";
    const settleFor = (found: RequestTools): void => {
      const warning = `${label} did not send ${patience?.subject}, and could not be asked again.`;
      finish(Effect.succeed({ ...found, warnings: [...found.warnings, warning] }));
    };

    observer.onFailure = (error) => finish(Effect.fail(error));
    observer.onTools = (request) => {
      child.noteDescendants();
      const tools = request.tools.filter(({ name }) => !skips.includes(name));
      // A later request also holds the prompts that we sent while waiting.
      const found = { ...request, tools, texts: (latest ?? request).texts };
      // After a refusal an agent may retry on another model, whose tools read differently.
      if (found.tools.length === 0 || (latest && found.model !== latest.model)) return;
      if (patience === undefined || patience.hasArrived(found.tools)) return finish(Effect.succeed(found));
      latest = found;
      quietMs ??= Math.max(5000, 5 * (Date.now() - started));
      clearTimeout(timer);
      timer = setTimeout(() => {
        prompt();
        timer = setTimeout(() => takesPrompts() || settleFor(found), quietMs).unref();
      }, 100).unref();
    };
    void child.ended.then(({ code, how }) => {
      // Our refusal ends a run with 0 or 1, or in Gemini CLI with a code made from the status.
      const hasCrashed = code === null || (code > 1 && patience?.prompt !== undefined);
      if (latest && !takesPrompts() && !hasCrashed) return settleFor(latest);
      const { reason, output } = explain(
        `${label} ${how} before it sent ${latest ? patience?.subject : "any tools"}.`,
      );
      finish(Effect.fail(new CaptureSchemasError("SOURCE_FAILED", reason, { remedy, output })));
    });
    // Agents wait while their input is open and empty, so it gets a prompt or is closed.
    prompt();
  });
}
