import type { Output } from "./exchange.ts";
import { type Input, Session } from "./session.ts";
import type { Stage } from "./stage.ts";

export type Delivery<Context> = Extract<Output<Context>, { to: unknown }>;

/** What an edge does with a session's outputs. */
export type Edge<Context> = {
  readonly deliver: (delivery: Delivery<Context>) => void;
  readonly warn: (message: string) => void;
  readonly foreseen?: (request: unknown, context: Context) => void;
  /** Called after each step. */
  readonly stepped?: () => void;
};

export type DrivenSession<Context> = {
  readonly state: Pick<Session<Context>, "isStrict" | "deadline" | "unanswered">;
  readonly step: (input: Input<Context>) => void;
  /** Ends it, so that nothing that is held is passed on later. */
  readonly close: () => void;
};

/** Gives a session its clock, its timer and the promises that it waits for. */
export function driveSession<Context>(stages: readonly Stage[], edge: Edge<Context>): DrivenSession<Context> {
  // The ids only have to differ from the client's, and from those of another session on the same connection.
  const session = new Session<Context>(stages, `capture-schemas/${Math.random().toString(36).slice(2)}/`);
  let [isClosed, due] = [false, Infinity];
  let timer: ReturnType<typeof setTimeout> | undefined;

  const step = (input: Input<Context>, now = performance.now()): void => {
    if (isClosed) return;
    const outputs = session.step(input, now);
    if (session.deadline !== due) setTimer(session.deadline, now);
    for (const output of outputs) {
      if ("to" in output) edge.deliver(output);
      else if ("warning" in output) edge.warn(output.warning);
      else if ("foreseen" in output) edge.foreseen?.(output.foreseen, output.context);
      else {
        const wake = (): void => step({ woken: output.id });
        output.wait.then(wake, wake);
      }
    }
    edge.stepped?.();
  };
  const setTimer = (deadline: number, now: number): void => {
    clearTimeout(timer);
    due = deadline;
    if (deadline === Infinity) return;
    timer = setTimeout(() => step("deadline", Math.max(deadline, performance.now())), deadline - now);
    // Edge runtimes give a number.
    timer.unref?.();
  };
  return {
    state: session,
    step,
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}

/** Passes each message on once. Its memory is bounded, since a server can cause any number of different ones. */
export function onceEach(listener: ((message: string) => void) | undefined): (message: string) => void {
  const said = new Set<string>();
  return (message) => {
    if (said.has(message)) return;
    if (said.size >= 100_000) said.clear();
    said.add(message);
    listener?.(message);
  };
}
