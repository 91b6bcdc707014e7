import { type OptionKinds, type RunOptions, runOptions } from "@capture-schemas/schema-core/internal";

/** What every live source takes. */
export type SourceOptions = RunOptions & {
  /** The passes to run, by name. */
  readonly passes?: readonly string[] | undefined;
  /** How long each pass may take. The default is 60. */
  readonly timeoutSeconds?: number | undefined;
  /** Hears of each step, such as a finished pass. */
  readonly onProgress?: ((message: string) => void) | undefined;
};

export const sourceOptions: OptionKinds<SourceOptions> = {
  ...runOptions,
  passes: "list",
  timeoutSeconds: "number",
  onProgress: "function",
};

/** What every agent takes. */
export type AgentRunOptions = SourceOptions & {
  /** Also records what the first pass tells the model besides the tools. */
  readonly systemPrompt?: boolean | undefined;
};
