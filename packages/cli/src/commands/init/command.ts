import { clientNames } from "@capture-schemas/project/internal";
import { type Command, Option } from "commander";
import { defaultFolder, examples, formatOption, repeatableOption, timeoutOption } from "../../options.ts";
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

const clientExample = "init client .mcp.json";

function withConfigFlags(command: Command): Command {
  return command
    .option(
      "--config <file>",
      "the config, at whose folder paths and commands start (default: the one in this folder)",
    )
    .option("--force", "replace an existing config instead of adding to it")
    .addOption(formatOption());
}

export function defineInit(program: Command): void {
  const init = program
    .command("init")
    .description("add a source to capture-schemas.config.json, or write the file")
    .addHelpText("after", examples(...kinds.map(({ example }) => example), clientExample));
  for (const { name, noun, withFlags, originOf, example } of kinds) {
    const command = init.command(name).description(`add ${noun} to the config`);
    withConfigFlags(withDestinationFlags(withFlags(command)))
      .addHelpText("after", examples(example))
      .action(async () => {
        const source = { ...originOf(command), ...destinationOf(command) };
        const { runInit } = await import("./run.ts");
        await runInit(source, command.opts());
      });
  }

  const client = init
    .command("client")
    .summary("add all the servers of a client's config, such as .mcp.json")
    .description(
      "Point the config at a client's own file, in order to pin each of its servers. A refresh and check then run that file's commands.",
    )
    .argument(
      "<file>",
      "the config of an editor or an agent, such as .cursor/mcp.json or ~/.codex/config.toml",
    )
    .addOption(
      new Option("--as <client>", "whose file it is, if its path does not tell").choices(clientNames),
    )
    .addOption(repeatableOption("--skip <name>", "leave this server out"))
    .addOption(timeoutOption())
    .addOption(new Option("--out <dir>", "the folder for the servers' snapshots").default(defaultFolder));
  withConfigFlags(client)
    .addHelpText("after", examples(clientExample, "init client ~/.cursor/mcp.json --out my-servers"))
    .action(async (file: string, { as, skip, timeout, out, ...flags }) => {
      const { runInit } = await import("./run.ts");
      await runInit({ client: { file, as, skip, timeout }, out }, flags);
    });
}
