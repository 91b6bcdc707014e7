import { type Context, createContext, Script } from "node:vm";

/** Thrown to give up on a question. Its message completes "… because". */
export class Undecided extends Error {}

/** The result of some work, or `fallback`'s if the work gives up. */
export function orElse<T>(work: () => T, fallback: (reason: string) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Undecided) return fallback(error.message);
    throw error;
  }
}

const stepsPerStage = 2_000_000;
// Enough for properties nested to the limit on input, and well within the stack.
const deepestNesting = 140;

/** Bounds the work on one pair of schemas by counting steps, so that every machine gives the same result. */
export class Budget {
  #steps = stepsPerStage;
  #depth = 0;

  /** Starts a stage afresh, so that a costly stage does not starve the next. */
  refill(): void {
    this.#steps = stepsPerStage;
  }

  spend(steps = 1): void {
    this.#steps -= steps;
    if (this.#steps < 0) throw new Undecided("the schema is too large to compare");
  }

  /** Runs one level of a recursion that `$ref` can make deeper than the stack. */
  nested<T>(work: () => T): T {
    this.spend();
    if (this.#depth >= deepestNesting) throw new Undecided("its references nest too deeply or never end");
    this.#depth++;
    try {
      return work();
    } finally {
      this.#depth--;
    }
  }
}

let sandbox: { readonly script: Script; readonly context: Context } | undefined;

/** Stops code whose steps cannot be counted: a regular expression, or a validator that Ajv compiled. */
export class Watchdog {
  // Ordinary checks take microseconds. Each overrun halves the wait, so that many hostile ones stay cheap.
  #milliseconds = 1000;
  readonly #tooSlow = new WeakSet<object>();

  /** The result of `check`, or undefined if it or an earlier check of the same `culprit` did not end. */
  run(culprit: object, check: () => boolean): boolean | undefined {
    if (this.#tooSlow.has(culprit)) return undefined;
    sandbox ??= { script: new Script("check()"), context: createContext() };
    sandbox.context.check = check;
    try {
      return sandbox.script.runInContext(sandbox.context, { timeout: this.#milliseconds }) === true;
    } catch {
      this.#tooSlow.add(culprit);
      this.#milliseconds = Math.max(25, this.#milliseconds >> 1);
      return undefined;
    }
  }
}
