#!/usr/bin/env node
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

// A reader such as `head` may leave early. The work and its exit code still stand.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = 2;
  });
}

createProgram()
  .parseAsync()
  .catch(async (error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      const { reportFailure } = await import("./output/failure.ts");
      reportFailure(error);
    }
  });
