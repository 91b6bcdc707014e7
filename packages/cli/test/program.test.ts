import type { Command } from "commander";
import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import manifest from "../package.json" with { type: "json" };
import { createProgram } from "../src/program.ts";

test("--version is the package's", async () => {
  expect(await runCli(["--version"])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

const withChildren = (command: Command, words: string[] = []): { name: string; command: Command }[] => [
  { name: words.join(" "), command },
  ...command.commands.flatMap((child) => withChildren(child, [...words, child.name()])),
];
const commands = withChildren(createProgram());

test.each(commands.map(({ name }) => name))("%s --help has an example", async (command) => {
  const { code, stdout } = await runCli([...command.split(" ").filter(Boolean), "--help"]);
  expect(code).toBe(0);
  expect(stdout).toContain(`Examples:\n  capture-schemas ${command}`.trimEnd());
});

test.each([
  [["dif"], 'Did you mean "diff"?'],
  [["lint", "--taget", "mcp"], "Did you mean --target?"],
  [["--check", "import", "-"], 'put --check after "import"'],
  [["init", "mcp", "server.js"], "not an http"],
  [["mcp", "--", "node server.js"], "each argument apart"],
  [["lint", "a", "b"], "too many arguments"],
  [["diff", "a"], "missing required argument"],
  [["init"], "Examples:"],
])("%j exits 2 and says what to do", async (args, message) => {
  expect(await runCli(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

/** Help's words as Markdown: flags become code, and what would be markup stays text. */
const prose = (text: string) =>
  text
    .replace(/[<*|_]/g, "\\$&")
    .replace(/(?<![\w"-])--[a-z][a-z-]*(?![a-z"-])/g, "`$&`")
    .replace(/^[a-z]+\b(?!-)/, (word) => (word === "npm" ? word : word[0]!.toUpperCase() + word.slice(1)));
const sentence = (text: string) => prose(text).replace(/[^.]$/, "$&.");
const titleOf = (name: string) => name || "With no command";

async function sectionOf({ name, command }: (typeof commands)[number]) {
  const help = command.createHelp();
  const { stdout } = await runCli([...name.split(" ").filter(Boolean), "--help"]);
  const rows = [
    ...help.visibleArguments(command).map((operand) => [operand.name(), help.argumentDescription(operand)]),
    ...command.options
      .filter(({ hidden }) => !hidden)
      .map((flag) => [flag.flags, help.optionDescription(flag)]),
  ].map(([term, meaning]) => `| \`${term!.replaceAll("|", "\\|")}\` | ${prose(meaning!)} |`);
  const examples = stdout.slice(stdout.indexOf("Examples:")).match(/(?<=^ {2})\S.*/gm)!;
  return [
    `${name.includes(" ") ? "###" : "##"} ${titleOf(name)}`,
    name
      ? sentence(command.description())
      : "Refresh all that the config names. With no config, it means `agent claude`.",
    `Usage: \`${help.commandUsage(command)}\``,
    ...(rows.length > 0 ? [["| Argument or flag | Meaning |", "| --- | --- |", ...rows].join("\n")] : []),
    ...(name && command.commands.length > 0 ? [] : [["```sh", ...examples, "```"].join("\n")]),
  ].join("\n\n");
}

test("the command reference follows the flags", async () => {
  const index = commands
    .filter(({ name }) => /^\S+$/.test(name))
    .map(
      ({ name, command }) =>
        `| [\`${name}\`](#${name}) | ${prose(command.summary() || command.description())} |`,
    );
  const page = [
    "# Commands",
    "This page is generated from the command's own flags, so it says what `--help` says. [Errors](errors.md) has the exit codes.",
    ["| Command | What it does |", "| --- | --- |", ...index].join("\n"),
    ...(await Promise.all(commands.map(sectionOf))),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/commands.md");
});
