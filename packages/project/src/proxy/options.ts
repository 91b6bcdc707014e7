import type { Readable, Writable } from "node:stream";

/** What a proxy does to the connection. */
export type ProxyOptions = {
  /** The streams on which the client is served. */
  readonly input: Readable;
  readonly output: Writable;
  readonly targets?: readonly string[] | undefined;
  /** Renames tools even for a client that maps names itself. */
  readonly rename?: boolean | undefined;
  readonly onWarning: (message: string) => void;
};

/** How a proxy ended: as its server did, or by a failure of its own. */
export type Ending = {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly failure?: Error | undefined;
};

export type RunningProxy = {
  /** Settles once no process of the server is left. */
  readonly ended: Promise<Ending>;
  readonly stop: (signal: NodeJS.Signals) => void;
};
