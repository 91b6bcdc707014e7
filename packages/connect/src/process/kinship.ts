/** What a program has started, at every depth. A process can leave its group, and Windows has no groups. */
export type Descendants = {
  /** Looks for them now. */
  readonly note: () => void;
  /** The same, and also for those whose parents exited before we saw them, where the system can tell. */
  readonly noteOrphans: () => void;
  /** The ids of those that were seen and still run. */
  readonly running: () => number[];
};

export type Kinship = {
  /** Nothing else uses `cwd`, so any process that works there is its descendant. */
  readonly ownsCwd?: boolean;
  /** It runs as long as this process does: it writes to our stderr, and is watched less often. */
  readonly isCompanion?: boolean;
  readonly cwd: string | undefined;
};
