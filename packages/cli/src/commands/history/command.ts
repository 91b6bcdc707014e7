import { type Command, InvalidArgumentError, Option } from "commander";
import { afterDashes } from "../../io.ts";
import {
  configOption,
  examples,
  formatOption,
  ignoreOption,
  repeatableOption,
  timeoutOption,
} from "../../options.ts";
import { pairs } from "../../source/flags.ts";
import agents from "../agent/names.json" with { type: "json" };
import type { HistoryFlags } from "./run.ts";

const agentExamples = [
  "history agent claude --last 10",
  "history agent codex@0.170.0 codex@latest",
  'history agent "claude@>=2.1.0" --tool Bash --out claude-releases',
];
const mcpExamples = [
  "history mcp @playwright/mcp --last 20 --format html > history.html",
  "history mcp @playwright/mcp@0.0.x -- --caps vision",
];
const gitExamples = ["history git", 'history git tool-schemas --tags "v*" --format markdown'];

export function defineHistory(program: Command): void {
  const history = program
    .command("history")
    .summary("print the changelog of an agent's or a server's tools across releases")
    .description("Capture each release of an agent or a server, and print one changelog, newest first.")
    .addHelpText(
      "after",
      examples(...[agentExamples, mcpExamples, gitExamples].flatMap((all) => all[0] ?? [])),
    );

  const agent = history
    .command("agent")
    .description("the releases of an agent CLI")
    .usage("[options] NAME[@RANGE]...")
    .argument("<releases...>", `one of ${agents.names}, with an npm version, range or tag (default: all)`)
    .option("--model <id>", "the model that the agent asks for")
    .option("--system-prompt", "also record and compare the system prompt")
    .addOption(repeatableOption("--pass <name>", "run only this pass"))
    .addOption(repeatableOption("--skip-pass <name>", "leave this pass out"));
  withNpmFlags(agent, agentExamples).action(async (specs: string[], flags: HistoryFlags) => {
    const { runHistory } = await import("./run.ts");
    await runHistory({ agent: specs }, flags);
  });

  const mcp = history
    .command("mcp")
    .description("the releases of an MCP server on npm")
    .usage("[options] PACKAGE[@RANGE]... [-- ARGUMENTS...]")
    .argument("<releases...>", "a package, with an npm version, range or tag (default: all)")
    .addOption(repeatableOption("--env <name=value>", "a variable for the server, which gets none of yours"))
    .option("--bin <name>", "which of the package's commands starts the server")
    .addOption(
      repeatableOption(
        "--pass <name>",
        "also list as a client with roots, sampling, elicitation, all (those three) or apps",
      ),
    );
  withNpmFlags(mcp, mcpExamples).action(
    async (operands: string[], flags: HistoryFlags & { env?: string[] }) => {
      const args = afterDashes();
      const specs = operands.slice(0, operands.length - args.length);
      if (specs.length === 0) mcp.error('error: name the package before "--"');
      const env = pairs(mcp, "--env", flags.env, "=");
      const { runHistory } = await import("./run.ts");
      await runHistory({ mcp: specs, args, env }, flags);
    },
  );

  const git = history
    .command("git")
    .description("a snapshot at each tag of this repository")
    .argument("[path]", "a snapshot folder or a JSON file (default: the config's snapshot, or tool-schemas)")
    .addOption(repeatableOption("--tags <pattern>", 'only the tags that match, such as "v*"'))
    .addOption(configOption());
  withReportFlags(git, gitExamples).action(async (path: string | undefined, flags: HistoryFlags) => {
    const { runHistory } = await import("./run.ts");
    await runHistory({ git: path ?? true }, flags);
  });
}

function withNpmFlags(command: Command, lines: readonly string[]): Command {
  command
    .addOption(timeoutOption())
    .option("--out <dir>", "keep a snapshot of each release here, and capture only those that are missing");
  return withReportFlags(command, lines);
}

function withReportFlags(command: Command, lines: readonly string[]): Command {
  return command
    .addOption(
      new Option("--last <count>", "only this many of the newest releases").argParser((text) => {
        if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
        return Number(text);
      }),
    )
    .option("--tool <name>", "follow one tool, through its renames")
    .addOption(ignoreOption())
    .addOption(formatOption("markdown", "html"))
    .addHelpText("after", examples(...lines));
}
