import { parseSetCookie } from "set-cookie-parser";

/**
 * The cookies of one server, by which a load balancer keeps a session on one machine. They go to no other origin, so
 * a browser's rules for domains and paths are not needed.
 */
export class Cookies {
  readonly #byName = new Map<string, { pair: string; expires: number }>();

  keep(setCookie: readonly string[]): void {
    for (const { name, value, maxAge, expires } of parseSetCookie(setCookie, { decodeValues: false })) {
      const end = maxAge === undefined ? (expires?.getTime() ?? Infinity) : Date.now() + maxAge * 1000;
      this.#byName.set(name, { pair: `${name}=${value}`, expires: end });
    }
  }

  /** The Cookie header: the user's own cookies, with those that the server has set in place of their namesakes. */
  header(own = ""): string {
    const kept = own.split(/; */).filter((pair) => pair && !this.#byName.has(pair.replace(/=.*/, "")));
    const set = [...this.#byName.values()].filter(({ expires }) => !(expires <= Date.now()));
    return [...kept, ...set.map(({ pair }) => pair)].join("; ");
  }
}
