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
/** Ample for a plain change, such as a new bound or a lost value, and for its witness. */
export const plainSteps = 10_000;
// Enough for properties nested to the limit on input, and well within the stack.
const deepestNesting = 140;

/** Bounds the work on one pair of schemas by counting steps, so that every machine gives the same result. */
export class Budget {
  #steps = stepsPerStage;
  #depth = 0;

  /** Tops the steps up, so that a costly stage does not starve the next. */
  refill(steps: number = stepsPerStage): void {
    this.#steps = Math.max(this.#steps, steps);
  }

  spend(steps = 1): void {
    this.#steps -= steps;
    if (this.#steps < 0) throw new Undecided("the schema is too large to compare");
  }

  /** Keeps some steps, or at most half, from costly work, so that what comes after it is still decided. */
  sparing<T>(steps: number, work: () => T): T {
    const spared = Math.max(0, Math.min(steps, this.#steps >> 1));
    this.#steps -= spared;
    try {
      return work();
    } finally {
      this.#steps = Math.max(this.#steps, 0) + spared;
    }
  }

  /** Work that the comparison can do without. It gets half of the steps, and gives `fallback` if it gives up. */
  optional<T>(work: () => T, fallback: T): T {
    return this.sparing(Infinity, () => orElse(work, () => fallback));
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
