import type { Command } from "commander";
import { configOption, examples, formatOption, sourceOption } from "../../options.ts";
import type { AcceptFlags } from "./run.ts";

export function defineAccept(program: Command): void {
  program
    .command("accept")
    .summary("review what a server changed, and take single changes into its snapshot")
    .description(
      "Take the changes with these ids into the snapshots, and leave the others pending. With no ids it shows each pending change in full, and on a terminal asks about each. It runs the config's commands.",
    )
    .argument("[ids...]", 'ids from "check" or from "accept" with no ids')
    .addOption(sourceOption())
    .addOption(configOption())
    .addOption(formatOption("markdown"))
    .addHelpText(
      "after",
      examples(
        "accept",
        "accept --source tool-schemas/notes",
        "accept added/5d41402abc4b2a76b9719d911017c592",
      ),
    )
    .action(async (ids: string[], flags: AcceptFlags) => {
      const { runAccept } = await import("./run.ts");
      await runAccept(ids, flags);
    });
}
