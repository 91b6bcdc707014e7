import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repositoryRoot } from "#test-support/folders";
import { agents } from "../pinned.js";
import { run } from "./real.ts";

const preview = (format: string, ...specs: string[]) =>
  run(
    [
      "preview",
      "e2e/fixtures/awkward-tools.json",
      "--server-name",
      "awk",
      "--timeout",
      "240",
      "--format",
      format,
      ...specs.flatMap((spec) => ["--agent", spec]),
    ],
    repositoryRoot,
  );

test.each([
  [agents.claude172, "mcp__awk__plain", ["root_anyof", "files_read_v2"], /first 2,048 characters/],
  [agents.claude358, "mcp__awk__plain", ["root_anyof", "files_read_v2"], /first 4,096 characters/],
  [agents.codex, "mcp__awk.plain", [], /not told that `n` is below 10/],
  [agents.gemini, "mcp_awk_plain", [], /offered `wait_for_previous`/],
  [agents.opencode, "awk_plain", ["files.read.v2"], /restricts other properties/],
  [agents.qwen, "mcp__awk__plain", [], /free of duplicates/],
  [agents.copilot, "awk-plain", [], /only in a description/],
  [agents.pi, "mcp__awk__plain", ["odd_key"], /adds to the description/],
])("%s sends plain as %s and drops %j", async (agent, sentAs, dropped, change) => {
  const { code, stdout, stderr } = await preview("json", agent);
  expect(code, stderr).toBe(dropped.length > 0 ? 1 : 0);
  const { tools } = JSON.parse(stdout).agents[0];
  expect(tools[0].sentAs).toBe(sentAs);
  expect(tools.filter((tool: any) => tool.sentAs === null).map((tool: any) => tool.name)).toEqual(dropped);
  expect(stdout).toMatch(change);
});

test("the table in the docs is what the agents send", async () => {
  const { stdout } = await preview(
    "markdown",
    agents.claude358,
    agents.codex,
    agents.gemini,
    agents.opencode,
    agents.qwen,
    agents.copilot,
    agents.pi,
  );
  const table = stdout.split("\n\n")[1];
  expect(table).toContain("| Sent, of 14 | 12 | 14 | 14 | 13 | 14 | 14 | 13 |");
  expect(readFileSync(join(repositoryRoot, "docs/preview.md"), "utf8")).toContain(table);
});
