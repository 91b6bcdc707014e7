/** What every function that reads or writes takes. */
export type RunOptions = {
  /** Aborting cleans up, then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Hears of anything odd that did not stop the work. */
  readonly onWarning?: ((message: string) => void) | undefined;
};

/** File names of your choice, without `.json`, by tool name. */
export type FileNames = Readonly<Record<string, string>>;
