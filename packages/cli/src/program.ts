import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { defineAccept } from "./commands/accept/command.ts";
import { defineAgent } from "./commands/agent/command.ts";
import { defineAnnotate } from "./commands/annotate/command.ts";
import { defineCheck } from "./commands/check/command.ts";
import { defineDiff } from "./commands/diff/command.ts";
import { defineHistory } from "./commands/history/command.ts";
import { defineImport } from "./commands/import/command.ts";
import { defineInit } from "./commands/init/command.ts";
import { defineLint } from "./commands/lint/command.ts";
import { defineLogin } from "./commands/login/command.ts";
import { defineLogout } from "./commands/logout/command.ts";
import { defineMcp } from "./commands/mcp/command.ts";
import { definePreview } from "./commands/preview/command.ts";
import { defineProxy } from "./commands/proxy/command.ts";
import { defineReadme } from "./commands/readme/command.ts";
import { defineRefresh } from "./commands/refresh/command.ts";
import { defineRepair } from "./commands/repair/command.ts";
import { defineWrap } from "./commands/wrap/command.ts";
import { io } from "./io.ts";

const commands: Readonly<Record<string, (program: Command) => void>> = {
  agent: defineAgent,
  mcp: defineMcp,
  import: defineImport,
  diff: defineDiff,
  history: defineHistory,
  lint: defineLint,
  repair: defineRepair,
  proxy: defineProxy,
  annotate: defineAnnotate,
  readme: defineReadme,
  preview: definePreview,
  init: defineInit,
  check: defineCheck,
  accept: defineAccept,
  wrap: defineWrap,
  login: defineLogin,
  logout: defineLogout,
};

/**
 * The command line, as far as its first argument needs it. Starting stays cheap, since no other command is defined,
 * and each loads its code only when it runs.
 */
export function createProgram(first = ""): Command {
  const program = new Command("capture-schemas")
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError("Add --help to see the usage and an example.")
    .configureOutput({
      writeOut: (text) => io().stdout.write(text),
      writeErr: (text) => io().stderr.write(text),
    })
    .exitOverride();
  const needsAll = first !== "--version" && !Object.hasOwn(commands, first);
  for (const [name, define] of Object.entries(commands)) if (needsAll || name === first) define(program);
  // Last, or the commands would inherit its leniency about arguments.
  defineRefresh(program);
  return program;
}
