import type { Transport } from "@modelcontextprotocol/client";
import type { Refusal } from "./refusal.ts";

/** One way of opening a session: a transport, and the protocol era to speak over it. */
export type Approach = {
  readonly era: "initialize" | "stateless";
  /** Whether it is worth trying, given how the server refused the first approach. */
  readonly follows?: (refusal: Refusal) => boolean;
  /** `fail` ends the session for a fault that belongs to no request, such as the exit of the process. */
  readonly transport: (fail: (error: unknown) => void) => Transport | Promise<Transport>;
};

/** A server that is ready to be spoken to. */
export type Link = {
  /** `initialize` is first, because it is safe to send to any server. */
  readonly approaches: readonly Approach[];
  /** How long to listen, after the lists are read, for an announcement that they have changed. */
  readonly announcementMs: () => number;
  /** What the server last said, to append to a message. */
  readonly lastWords?: (() => string) | undefined;
};
