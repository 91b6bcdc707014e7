import type { Command } from "commander";
import { configOption, examples, formatOption } from "../../options.ts";
import type { CheckFlags } from "./run.ts";

export function defineCheck(program: Command): void {
  program
    .command("check")
    .summary("verify all that the config names, writing nothing: the one line for CI")
    .description(
      "Verify the config's snapshots, lint, annotations and README sections, writing nothing. It runs the config's commands.",
    )
    .addOption(configOption())
    .addOption(formatOption("markdown", "github"))
    .addHelpText(
      "after",
      examples("check", "check --format github --config server/capture-schemas.config.json"),
    )
    .action(async (flags: CheckFlags) => {
      const { runCheck } = await import("./run.ts");
      await runCheck(flags);
    });
}
