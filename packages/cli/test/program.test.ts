import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import manifest from "../package.json" with { type: "json" };

test("--version is the package's", async () => {
  expect(await runCli(["--version"])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test.each([
  "",
  "agent",
  "mcp",
  "import",
  "diff",
  "lint",
  "annotate",
  "readme",
  "preview",
  "init",
  "init agent",
  "init mcp",
  "check",
])("%s --help has an example", async (command) => {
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
