import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { tempFolder } from "#test-support/folders";
import { agents, cache } from "../pinned.js";
import { capture, run } from "./real.ts";

test.each([
  [
    agents.claude172,
    35,
    ["LSP", "TeamCreate", "Glob", "SendUserMessage", "PowerShell", "TodoWrite", "ToolSearch"],
  ],
  [
    agents.claude358,
    37,
    ["LSP", "SendUserFile", "TaskCreate", "ExitPlanMode", "RemoteTrigger", "ToolSearch"],
  ],
  [agents.codex, 26, ["functions.exec", "exec_command", "web_search"]],
  [agents.gemini, 16, ["run_shell_command"]],
  [agents.opencode, 13, ["bash", "apply_patch"]],
  [agents.qwen, 26, ["cron_list"]],
  [agents.copilot, 19, ["bash", "rg"]],
  [agents.pi, 9, ["bash", "grep"]],
])("%s gives %i tools, the same bytes twice, and nothing of the run", async (agent, count, some) => {
  const { names, files } = await capture("agent", agent);
  expect(names).toHaveLength(count);
  expect(names).toEqual(expect.arrayContaining(some));
  expect((await capture("agent", agent)).files).toEqual(files);
  const month = new Date().toLocaleString("en-US", { month: "long", year: "numeric" });
  for (const text of [month, cache, `${tmpdir()}/test-`, "capture-schemas", "127.0.0.1:", "dummy"]) {
    expect(Object.values(files).join("\n").includes(text), text).toBe(false);
  }
});

test("Claude Code 2.1.168 to 2.1.172 changes two schemas: three breaks with witnesses, and one safe value", async () => {
  const [before, after] = [
    await capture("agent", agents.claude168),
    await capture("agent", agents.claude172),
  ];
  const changed = Object.keys(after.files).filter(
    (file) => file.endsWith(".json") && before.files[file] !== after.files[file],
  );
  expect(changed).toEqual(["agent.json", "send-message.json"]);

  const { code, stdout } = await run(["diff", before.folder, after.folder, "--format", "json"]);
  const changes = JSON.parse(stdout).changes.filter(({ path }: { path: string }) =>
    path.startsWith("/inputSchema"),
  );
  const broken = (keyword: string) => ({
    tool: "SendMessage",
    level: "breaking",
    path: expect.stringContaining(keyword),
    witness: expect.anything(),
  });
  expect(code).toBe(1);
  expect(changes).toMatchObject([
    broken("pattern"),
    broken("pattern"),
    broken("maxLength"),
    { tool: "Agent", level: "safe" },
  ]);
});

test.each([
  [agents.claude358, 21],
  [agents.codex, 12],
  [agents.gemini, 16],
  [agents.opencode, 10],
  [agents.qwen, 26],
  [agents.copilot, 17],
  [agents.pi, 4],
])("%s with an inherited home gives its %i default tools", async (agent, count) => {
  const HOME = tempFolder({
    ".gemini/settings.json": { security: { auth: { selectedType: "gemini-api-key" } } },
  });
  const args = ["agent", agent, "--inherit", "--pass", "default", "--timeout", "240"];
  expect(await run(args, tempFolder(), { HOME })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`: ${count} tools`),
  });
});
