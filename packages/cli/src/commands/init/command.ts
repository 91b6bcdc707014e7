import type { Command } from "commander";
import { examples } from "../../options.ts";
import {
  agentOrigin,
  destinationOf,
  mcpOrigin,
  withAgentFlags,
  withDestinationFlags,
  withMcpFlags,
} from "../../source/flags.ts";

const kinds = [
  {
    name: "agent",
    noun: "an agent",
    withFlags: withAgentFlags,
    originOf: agentOrigin,
    example: "init agent claude@latest",
  },
  {
    name: "mcp",
    noun: "an MCP server",
    withFlags: withMcpFlags,
    originOf: mcpOrigin,
    example: "init mcp -- node server.js",
  },
];

export function defineInit(program: Command): void {
  const init = program
    .command("init")
    .description("write capture-schemas.config.json for one source")
    .addHelpText("after", examples(...kinds.map(({ example }) => example)));
  for (const { name, noun, withFlags, originOf, example } of kinds) {
    const command = init.command(name).description(`write a config for ${noun}`);
    withDestinationFlags(withFlags(command))
      .option("--force", "replace an existing config")
      .addHelpText("after", examples(example))
      .action(async () => {
        const [origin, destination] = [originOf(command), destinationOf(command)];
        const { runInit } = await import("./run.ts");
        await runInit(origin, destination, command.opts());
      });
  }
}
