import type { Command } from "commander";
import { examples } from "../../options.ts";
import { targetOption } from "../lint/target-option.ts";
import type { ProxyFlags } from "./run.ts";

export function defineProxy(program: Command): void {
  program
    .command("proxy")
    .summary("run a stdio MCP server with its tools repaired")
    .description(
      "Run a stdio MCP server, listing its tools repaired and handing it each call in the original form. All else passes untouched. Exits as the server does.",
    )
    .usage("[options] -- COMMAND...")
    .argument("<command...>", "the command that starts the server")
    .addOption(targetOption(program, "proxy"))
    .option("--rename", "rename tools even for a client that maps names itself")
    .passThroughOptions()
    .addHelpText(
      "after",
      examples(
        "proxy --target agents -- node server.js",
        "proxy --target openai-strict -- uvx mcp-server-git",
      ),
    )
    .action(async (words: [string, ...string[]], flags: ProxyFlags) => {
      const { runProxy } = await import("./run.ts");
      await runProxy(words, flags);
    });
}
