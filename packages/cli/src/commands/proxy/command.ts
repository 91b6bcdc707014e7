import { type Command, Option } from "commander";
import { afterDashes } from "../../io.ts";
import { examples, repeatableOption } from "../../options.ts";

export function defineProxy(program: Command): void {
  program
    .command("proxy")
    .summary("serve an MCP server held to a lock, filtered or repaired")
    .description(
      "Serve a local or remote MCP server on stdio. With --lock, the client gets each reviewed definition for as long as it is true, and nothing else. Otherwise, or with --target, the tools are listed repaired and the server gets each call in the original form. Exits as the server does.",
    )
    .usage("[options] (URL | -- COMMAND...)")
    .argument(
      "<server...>",
      "the server's URL, env:NAME for a URL in a variable, or the command that starts it",
    )
    .option(
      "--lock <dir>",
      "the snapshot to hold the server to; a relative path is also tried from each folder above",
    )
    .addOption(repeatableOption("--only <glob>", "offer only the tools that match"))
    .addOption(repeatableOption("--hide <glob>", "neither offer nor call the tools that match"))
    .addOption(
      repeatableOption("--unpinned <glob>", "withhold these tools with no notice, if the lock lacks them"),
    )
    // Listing the targets here would load them all before the server can start.
    .addOption(
      repeatableOption(
        "--target <name>",
        "a target of lint to repair for; without --lock, by default mcp, anthropic and openai",
      ),
    )
    .option("--rename", "repair tools' names even for a client that maps names itself")
    .addOption(repeatableOption("--header <name: value>", "a header for the URL"))
    .addOption(repeatableOption("--header-env <name=variable>", "a header whose value is in a variable"))
    .option("--bearer-env <variable>", "the variable that holds a bearer token")
    .option("--headers-helper <line>", "a shell command that prints headers as a JSON object")
    .option("--helper-secrets", "let that command read the variables that look secret")
    // `wrap` keeps here what it needs to undo its edit.
    .addOption(new Option("--was <key=value>").hideHelp())
    .passThroughOptions()
    .addHelpText(
      "after",
      examples(
        "proxy --lock tool-schemas -- node server.js",
        "proxy --lock tool-schemas --hide 'delete_*' https://example.com/mcp",
        "proxy --target openai-strict -- uvx mcp-server-git",
      ),
    )
    .action(async ([first, ...rest]: [string, ...string[]], _: unknown, command: Command) => {
      const { runProxy } = await import("./run.ts");
      await runProxy(command, isUrl(command, first, rest) ? urlOf(command, first) : [first, ...rest]);
    });
}

/** The words after a command are its own, but those after a URL are our flags. */
function isUrl(command: Command, first: string, rest: string[]): boolean {
  if (!/^(?:https?:\/\/|env:\w+$)/i.test(first) || afterDashes()[0] === first) return false;
  const { operands, unknown } = command.parseOptions(rest);
  if (unknown[0]?.startsWith("-")) command.error(`error: unknown option '${unknown[0].split("=")[0]}'`);
  if (operands.length + unknown.length > 0)
    command.error('error: give either a URL, or "--" and then a command');
  return true;
}

function urlOf(command: Command, word: string): string {
  const variable = /^env:(\w+)$/i.exec(word)?.[1];
  const url = variable === undefined ? word : (process.env[variable] ?? "");
  return /^https?:\/\//i.test(url) ? url : command.error(`error: the variable ${variable} holds no URL`);
}
