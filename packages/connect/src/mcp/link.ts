import type { CaptureSchemasError } from "@capture-schemas/schema-core";
import type { Transport } from "@modelcontextprotocol/client";
import type { Refusal } from "./refusal.ts";

/** One way of opening a session: a transport, and the protocol era to speak over it. */
export type Approach = {
  readonly era: "initialize" | "stateless";
  /** Whether it is worth trying, given how the server refused the first approach. */
  readonly follows?: (refusal: Refusal) => boolean;
  /** `fail` ends the session for a reason that no answer will bring. */
  readonly transport: (fail: (error: unknown) => void) => Transport | Promise<Transport>;
};

/** A server that is ready to be spoken to. */
export type Link = {
  /** `initialize` is first, because it is safe to send to any server. */
  readonly approaches: readonly Approach[];
  /** How long an announcement may take to arrive after the answer that it followed. */
  readonly latencyMs: number;
  /** Ends a session more politely than closing its transport does. */
  readonly leave?: (transport: Transport) => Promise<unknown>;
  /** A failure that has a better explanation than its own text. */
  readonly explain?: (error: unknown) => CaptureSchemasError | undefined;
  /** What the server last said, to append to a message. */
  readonly lastWords?: () => string;
};
