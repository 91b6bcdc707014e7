import { expect, test } from "vitest";
import { isolatedEnv, runCli } from "#test-support/cli";
import { tempFolder } from "#test-support/folders";
import { writeExecutable } from "#test-support/programs";

test("a tool that becomes deferred is not gone, though no other pass shows it", async () => {
  const cwd = tempFolder();
  const release = (out: string, sent: string[], deferred: string[]) => {
    const body = {
      tools: ["ToolSearch", ...sent].map((name) => ({ name, input_schema: { type: "object" } })),
      system:
        deferred.length > 0
          ? `These deferred tools are now available via ToolSearch. Load them:\n${deferred.join("\n")}\n\nBye`
          : "",
    };
    const source = `#!/usr/bin/env node
      if (process.argv.includes("--version")) return console.log("7.7.7");
      require("node:http").request(process.env.ANTHROPIC_BASE_URL, { method: "POST" }).end(${JSON.stringify(JSON.stringify(body))});`;
    const env = isolatedEnv();
    writeExecutable(env.PATH, "claude", source);
    return runCli(["agent", "claude", "--pass", "tool-search", "--out", out], { cwd, env });
  };
  await release("old", ["Cron", "Edit"], ["Fetch", "Mail", "Plan"]);
  await release("new", ["Fetch"], ["Cron", "Plan", "Team"]);
  await release("unnamed", ["Edit"], []);
  const changes = async (after: string) =>
    JSON.parse((await runCli(["diff", "old", after, "--format", "json"], { cwd })).stdout).changes.map(
      ({ tool, level, message }: any) => `${level} ${tool}: ${message}`,
    );
  expect(await changes("new")).toEqual([
    "breaking Edit: the tool is gone",
    "breaking Mail: the deferred tool is gone",
    "safe Cron: the tool is now deferred",
    "safe Fetch: the tool is no longer deferred",
    "safe Team: the deferred tool is new",
  ]);
  expect(await changes("unnamed")).toEqual(["breaking Cron: the tool may be gone or only deferred"]);
});
