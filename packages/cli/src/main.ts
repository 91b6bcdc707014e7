#!/usr/bin/env node
import { fstatSync, writeFileSync } from "node:fs";
import { run } from "./run.ts";

// Node writes to a file once, and takes the part that a full disk accepted for the whole.
// Windows fails such a write, and may refuse to describe a handle that is only for writing.
if (process.platform !== "win32" && fstatSync(1).isFile()) {
  process.stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(1, chunk);
      done();
    } catch (error) {
      done(error as Error);
    }
  };
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early. The work and its exit code still stand.
    if (error.code === "EPIPE" || process.listeners("exit").includes(failAtExit)) return;
    process.on("exit", failAtExit);
    if (stream === process.stdout)
      process.stderr.write(
        `error: The output is incomplete: ${error.message}\nFree some disk space, or send it elsewhere.\n`,
      );
  });
}

/** The command may yet set a code of its own, which must not pass for a whole result. */
function failAtExit(): void {
  process.exitCode = 2;
}

void run(process.argv.slice(2), process).then((exitCode) => (process.exitCode = exitCode));
