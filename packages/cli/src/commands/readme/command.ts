import { type Command, InvalidArgumentError, Option } from "commander";
import { catalogArgument, configOption, examples, formatOption } from "../../options.ts";
import type { ReadmeFlags } from "./run.ts";

export function defineReadme(program: Command): void {
  program
    .command("readme")
    .description("keep a Markdown file's list, table or reference of the tools up to date")
    .addArgument(catalogArgument())
    .option(
      "--file <path>",
      "the Markdown file, which is created if missing; - prints instead (default: README.md)",
    )
    .addOption(
      new Option(
        "--style <style>",
        "how to show the tools (default: list, or table for toolsets and above 50 tools)",
      ).choices(["list", "table", "reference"]),
    )
    .option("--check", "write nothing; print the diff and exit 1 if the file is out of date")
    .option("--section <name>", "the section to update, in a file with several")
    .option("--after <heading>", "put a new section after this heading's part of the file")
    .addOption(
      new Option("--group-by <key>", "group the tools").choices(["kind", "prefix", "pass", "toolset"]),
    )
    .option(
      "--toolset <title=globs>",
      "a group and its tools, as in 'Issues=*_issue,issue_*' (repeatable)",
      toolset,
    )
    .option("--split <folder>", "write a page for each group there, and link to the pages")
    .addOption(
      new Option("--preset <name>", "infer the hints that tools leave out").choices(["words", "prefix"]),
    )
    .option("--fold", "fold the bulk into <details> (default: above 50 tools)")
    .option("--no-fold", "fold nothing")
    .option("--tokens", "show each tool's estimated token cost")
    .option("--prompts", "also list an MCP server's prompts")
    .option("--resources", "also list its resource templates and captured resources")
    .option("--title <text>", "the section's heading; '' for none")
    .option("--heading-level <1-6>", "the level of that heading (default: 3)", headingLevel)
    .option("--count-only", "update the inline tool counts and no section")
    .addOption(configOption())
    .addOption(formatOption("github"))
    .addHelpText(
      "after",
      examples(
        "readme",
        "readme --style table --after Usage",
        "readme --file docs/tools.md --style reference --group-by kind --check",
        "readme --group-by toolset --split docs/tools",
      ),
    )
    .action(async (location: string | undefined, flags: ReadmeFlags) => {
      const { runReadme } = await import("./run.ts");
      await runReadme(location, flags);
    });
}

function toolset(text: string, earlier: Record<string, string[]> = {}): Record<string, string[]> {
  const [, title, list] = /^\s*([^=]*[^=\s])\s*=(.*\S.*)$/s.exec(text) ?? [];
  if (!title || !list)
    throw new InvalidArgumentError("Give a title and globs, as in 'Issues=*_issue,issue_*'.");
  // A comma between braces belongs to its glob.
  const globs = list.split(/,(?![^{]*\})/).map((glob) => glob.trim());
  return {
    ...earlier,
    [title]: Object.hasOwn(earlier, title) ? [earlier[title] ?? [], globs].flat() : globs,
  };
}

function headingLevel(text: string): number {
  if (!/^[1-6]$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 to 6.");
  return Number(text);
}
