import type { Readable, Writable } from "node:stream";

/** A lock's folder, and the folder from which its relative path led to it. */
export type LockFolder = { readonly folder: string; readonly base: string };

/** What a proxy does to the connection. */
export type ProxyOptions = {
  /** The streams on which the client is served. */
  readonly client: { readonly stdin: Readable; readonly stdout: Writable };
  readonly lock?: LockFolder | undefined;
  /** Tells the user how to see what the lock withholds. The model reads it. */
  readonly advice?: string | undefined;
  /** Globs for the server's names of tools. */
  readonly only?: readonly string[] | undefined;
  readonly hide?: readonly string[] | undefined;
  /** Globs for tools that the lock leaves out on purpose. They are withheld with no notice. */
  readonly unpinned?: readonly string[] | undefined;
  /** With a lock and no targets, nothing is repaired. */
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
