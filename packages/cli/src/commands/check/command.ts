import { type Command, Option } from "commander";
import { configOption, examples, formatOption, ignoreOption, sourceOption } from "../../options.ts";
import type { CheckFlags } from "./run.ts";

export function defineCheck(program: Command): void {
  program
    .command("check")
    .summary("verify all that the config names, writing nothing: the one line for CI")
    .description(
      "Verify the config's snapshots, lint, annotations, token budgets and README sections, writing nothing. It runs the config's commands.",
    )
    .option(
      "--against <gitref>",
      "also fail on a break or an undecided change since this ref, unless it is accepted",
    )
    .addOption(
      new Option(
        "--fail-on <level>",
        "with --against, fail on a change of this level or worse (default: breaking)",
      ).choices(["breaking", "review", "any", "never"]),
    )
    .option(
      "--only-new",
      "with --against, fail only on lint and annotation findings that the ref does not have",
    )
    .addOption(sourceOption())
    .addOption(ignoreOption())
    .addOption(configOption())
    .addOption(formatOption("markdown", "github"))
    .addHelpText(
      "after",
      examples(
        "check",
        "check --against origin/main --format github",
        "check --against origin/main --fail-on review --only-new",
        "check --config server/capture-schemas.config.json",
      ),
    )
    .action(async (flags: CheckFlags) => {
      const { runCheck } = await import("./run.ts");
      await runCheck(flags);
    });
}
