import type { Command } from "commander";
import { configOption, examples, formatOption, sourceOption } from "../../options.ts";
import type { WrapFlags } from "./run.ts";

export function defineWrap(program: Command): void {
  program
    .command("wrap")
    .summary("enforce the pins, by putting the proxy in a client's own file")
    .description(
      'Put "proxy --lock" in front of each pinned server, in the files of the config\'s client sources. It exits 1 if an entry cannot be changed.',
    )
    .option("--undo", "take the proxy out again")
    .addOption(sourceOption())
    .addOption(configOption())
    .addOption(formatOption())
    .addHelpText("after", examples("wrap", "wrap --source tool-schemas/notes", "wrap --undo"))
    .action(async (flags: WrapFlags) => {
      const { runWrap } = await import("./run.ts");
      await runWrap(flags);
    });
}
