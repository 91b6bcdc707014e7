import type { Command } from "commander";
import { examples } from "../../options.ts";
import { agentOrigin, destinationOf, withAgentFlags, withSnapshotFlags } from "../../source/flags.ts";

export function defineAgent(program: Command): void {
  const command = program
    .command("agent")
    .description("record the tools that an agent CLI sends to its model");
  withSnapshotFlags(withAgentFlags(command))
    .addHelpText(
      "after",
      examples("agent claude", "agent codex@latest --out codex-tools", "agent -- node my-agent.js"),
    )
    .action(async () => {
      const source = { ...agentOrigin(command), ...destinationOf(command) };
      const { runCapture } = await import("../../source/run.ts");
      await runCapture(source, command.opts());
    });
}
