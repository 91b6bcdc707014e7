import type { Outgoing } from "../http/payload.ts";

/** How long to remember a call that was given back. Its owner may refuse it, and never say so. */
const memoryMs = 120_000;

/**
 * Keeps the link's owner told that the server may have changed, and gives back the calls that it checked before then.
 * What happens in one turn of the event loop is told as one reset, so that the server is listed once.
 */
export class Resets<Note> {
  /** The number of changes that the owner has heard of. */
  lastTold = 0;
  #changes = 0;
  #returned: Outgoing[] = [];
  #isDue = false;
  readonly #notes = new Map<string, Note>();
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

  giveBack(call: Outgoing, note: Note): void {
    const [id] = call.unanswered;
    if (id !== undefined) {
      this.#notes.set(id, note);
      setTimeout(() => this.#notes.delete(id), memoryMs).unref();
    }
    this.#returned.push(call);
    this.#schedule();
  }

  /** The note of a call that was given back and is now sent again. */
  takeBack({ unanswered: [id = ""] }: Outgoing): Note | undefined {
    const note = this.#notes.get(id);
    this.#notes.delete(id);
    return note;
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
