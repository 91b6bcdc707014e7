import type { Outgoing } from "../http/payload.ts";
import type { Tries } from "./failures.ts";

/** How long to remember a call that was given back. Its owner may refuse it, and never say so. */
const memoryMs = 120_000;

/**
 * Keeps the link's owner told that the server may have changed, and gives back the calls that it checked before then.
 * What happens in one turn of the event loop is told as one reset, so that the server is listed once.
 */
export class Resets {
  /** The number of changes that the owner has heard of. */
  lastTold = 0;
  #changes = 0;
  #returned: Outgoing[] = [];
  #isDue = false;
  readonly #tries = new Map<string, Tries>();
  readonly #tell: (returned: readonly string[]) => void;

  constructor(tell: (returned: readonly string[]) => void) {
    this.#tell = tell;
  }

  hasChangedSince(told: number): boolean {
    return this.#changes !== told;
  }

  /** Notes a change, which is told only if a call comes. The server may be down, so a list now would be of no use. */
  suspect(): void {
    this.#changes++;
  }

  /** Notes a change, and tells it. */
  announce(): void {
    this.suspect();
    this.#schedule();
  }

  giveBack(call: Outgoing, tries: Tries): void {
    const [id] = call.unanswered;
    if (id !== undefined) {
      this.#tries.set(id, tries);
      setTimeout(() => this.#tries.delete(id), memoryMs).unref();
    }
    this.#returned.push(call);
    this.#schedule();
  }

  /** What was tried for a call before it was given back, if it was. */
  takeBack({ unanswered: [id = ""] }: Outgoing): Tries {
    const tries = this.#tries.get(id) ?? {};
    this.#tries.delete(id);
    return tries;
  }

  cancel(id: string): void {
    this.#returned = this.#returned.filter(({ unanswered }) => unanswered.size > 1 || !unanswered.has(id));
  }

  #schedule(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setImmediate(() => {
      const returned = this.#returned.map(({ text }) => text);
      [this.#returned, this.#isDue, this.lastTold] = [[], false, this.#changes];
      this.#tell(returned);
    });
  }
}
