import type { Transport } from "@modelcontextprotocol/client";

export type Sdk = typeof import("./sdk.ts");

/** One way of opening a session: a transport, and the protocol era to speak over it. */
export type Approach = {
  readonly era: "initialize" | "stateless";
  /** `fail` ends the listing for a reason that the SDK would only wait out. */
  readonly transport: (sdk: Sdk, fail: (error: unknown) => void) => Transport | Promise<Transport>;
};

/** A server that is ready to be spoken to. */
export type Link = {
  /** Tried in order while the server refuses them. `initialize` is first, because it is safe to send to any server. */
  readonly approaches: readonly Approach[];
  /** Ends a session more politely than closing its transport does. */
  readonly leave?: (transport: Transport) => Promise<unknown>;
  /** What the server last said, to append to a message. */
  readonly lastWords?: () => string;
};

/** The caller's time limit is the only one, so the SDK's is set as far off as a timer goes. */
export const requestOptions: { readonly timeout: number } = { timeout: 2 ** 31 - 1 };
