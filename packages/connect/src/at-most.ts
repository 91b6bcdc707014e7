import { setTimeout as sleep } from "node:timers/promises";

/** Waits for some work, but gives undefined once the time is up. The work goes on, and the wait keeps no process alive. */
export function atMost<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  return milliseconds === Infinity
    ? work
    : Promise.race([work, sleep(milliseconds, undefined, { ref: false })]);
}
