import { CommanderError } from "commander";
import { beginRun, endWith, type Io } from "./io.ts";
import { createProgram } from "./program.ts";

/** Runs the command with the arguments that follow its name, and gives its exit code. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  const state = beginRun(argv, io);
  try {
    await createProgram(argv[0]).parseAsync(argv, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) endWith(error.exitCode === 0 ? 0 : 2);
    else (await import("./output/failure.ts")).reportFailure(error);
  }
  return state.exitCode;
}
