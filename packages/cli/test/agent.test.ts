import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalog, startInterceptServer } from "@capture-schemas/capture";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isolatedEnv, runCli, spawnCli, startCli } from "#test-support/cli";
import { readFolder, tempFolder } from "#test-support/folders";
import { scriptedAgent, writeExecutable } from "#test-support/programs";
import { posixTest } from "#test-support/systems";

const onePass = ["--pass", "default"];

describe("a named agent", () => {
  test("every pass is merged in pass order, the same on each run", async () => {
    const [cwd, env] = [tempFolder(), isolatedEnv()];
    const agent = scriptedAgent({ delayMs: 100, latePrompts: 3 }, env.PATH);
    const { code, stdout, stderr } = await runCli(["agent", "claude"], { cwd, env });
    expect(code, stderr).toBe(0);
    expect(stderr).toContain("Pass agent-teams: 4 tools");
    expect(stdout).toMatch(/^claude 7\.7\.7: 6 tools in 11 passes\n {2}added +agent\.json/);

    const { tools, passes } = await readCatalog(join(cwd, "tool-schemas"));
    expect(Object.fromEntries(tools.map(({ name, description }) => [name, description]))).toEqual({
      Agent: "The Agent tool.",
      AskUserQuestion: "The AskUserQuestion tool.",
      LSP: "The LSP tool.",
      TeamCreate: "The TeamCreate tool.",
      ToolSearch: "The ToolSearch tool.",
      WebSearch: "It is <current month>.\nNotes go in <tmp>/notes, below <home>.",
    });
    expect(JSON.stringify(tools.at(-1)?.inputSchema)).not.toContain("<current");
    expect(passes?.[1]).toMatchObject({
      name: "agent-teams",
      variants: [{ name: "Agent", description: "Starts a teammate." }],
    });
    expect(agent.survivors()).toEqual([]);
    expect(readdirSync(env.TMPDIR)).toEqual([]);

    // With no command and no config, Claude Code is meant.
    const again = await runCli([], { cwd, env });
    expect(again).toMatchObject({ code: 0, stdout: expect.stringContaining("tool-schemas is up to date") });
    expect(await runCli(["agent", "claude", ...onePass], { cwd, env })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("drop the passes agent-teams"),
    });
  });

  test("one that takes no prompts on its input gives what it has, with a warning", async () => {
    const result = await runCli([
      "agent",
      "claude",
      "--bin",
      scriptedAgent({ deaf: true }).bin,
      "--pass",
      "lsp",
    ]);
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining("did not send the tool LSP") });
  });

  test("passes that the release lacks are skipped with a notice, as are those that the user names", async () => {
    const agent = scriptedAgent({ version: "1.0.100" });
    const { stdout, stderr } = await runCli([
      "agent",
      "claude",
      "--bin",
      agent.bin,
      "--skip-pass",
      "plan",
      "--format",
      "json",
    ]);
    expect(stderr).toMatch(/Skipped: Claude Code 1\.0\.100 is too old for the pass.* lsp/);
    const { version, model, passes } = JSON.parse(stdout);
    expect({ version, model }).toEqual({ version: "1.0.100", model: "main" });
    expect(passes.map(({ name }: { name: string }) => name)).not.toContain("plan");
    expect(agent.records()).toHaveLength(passes.length);
  });

  test("it gets nothing of the user's", async () => {
    const [cwd, agent] = [tempFolder(), scriptedAgent()];
    const env = { ...isolatedEnv(), ANTHROPIC_API_KEY: "real-key-0001", CLAUDE_CODE_BRIEF: "1" };
    await runCli(["agent", "claude", "--bin", agent.bin, "--model", "small", ...onePass], { cwd, env });
    const [run] = agent.records();
    expect(run.env).toMatchObject({ ANTHROPIC_API_KEY: "dummy", HTTPS_PROXY: run.env.ANTHROPIC_BASE_URL });
    expect(run.env).not.toHaveProperty("CLAUDE_CODE_BRIEF");
    expect(run.argv.join(" ")).toContain("--model small");
    for (const folder of [run.cwd, run.env.HOME]) expect(existsSync(folder)).toBe(false);
  });

  test("--inherit keeps the user's setup, and falls back to a dummy key when no one is signed in", async () => {
    const [cwd, agent] = [tempFolder(), scriptedAgent({ needsKey: true })];
    const env = { ...isolatedEnv(), MY_PLUGIN: "on" };
    expect(
      (await runCli(["agent", "claude", "--bin", agent.bin, "--inherit", ...onePass], { cwd, env })).code,
    ).toBe(0);
    expect(
      agent.records().map((run) => [run.cwd, run.env.HOME, run.env.MY_PLUGIN, run.env.ANTHROPIC_API_KEY]),
    ).toEqual([
      [cwd, env.HOME, "on", undefined],
      [cwd, env.HOME, "on", "dummy"],
    ]);
    const lock = readFileSync(join(cwd, "tool-schemas/tools.lock"), "utf8");
    expect(JSON.parse(lock).source).toEqual({
      kind: "agent",
      name: "claude",
      narrowed: true,
      inherited: true,
    });
    expect(lock).not.toContain(env.HOME);
  });

  test("CAPTURE_PORT is used by one pass after another, and a taken one is named", async () => {
    const agent = scriptedAgent();
    const holder = await startInterceptServer();
    onTestFinished(holder.close);
    const run = () =>
      runCli(["agent", "claude", "--bin", agent.bin, ...onePass, "--pass", "brief"], {
        env: { CAPTURE_PORT: String(holder.port) },
      });
    expect(await run()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`port ${holder.port}: it is already in use`),
    });
    await holder.close();
    expect((await run()).code).toBe(0);
    expect(agent.records().map(({ env }) => env.ANTHROPIC_BASE_URL)).toEqual([holder.url, holder.url]);
  });

  test.each([
    [
      { failWhen: "CLAUDE_CODE_BRIEF" },
      [],
      /pass brief\) exited with code 7[^]*\n {2}The licence has lapsed\n/,
    ],
    [{ hang: true }, ["--timeout", "2"], /timed out.*within 2 seconds/],
    [
      { latePrompts: 9, crashAtPrompt: 1 },
      ["--pass", "lsp"],
      /exited with code 1 before it sent the tool LSP/,
    ],
    [{ latePrompts: 1e9 }, ["--pass", "lsp", "--timeout", "2"], /did not send the tool LSP/],
  ])("failure %# is explained, and changes and leaves nothing", async (script, flags, message) => {
    const [cwd, env, agent] = [
      tempFolder(),
      isolatedEnv(),
      scriptedAgent({ ...script, grandchildren: true }),
    ];
    const { code, stdout, stderr } = await runCli(["agent", "claude", "--bin", agent.bin, ...flags], {
      cwd,
      env,
    });
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(message);
    expect([...readdirSync(cwd), ...readdirSync(env.TMPDIR), ...agent.survivors()]).toEqual([]);
  });

  posixTest.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ] as const)("%s changes and leaves nothing", async (signal, exitCode) => {
    const [cwd, env, agent] = [
      tempFolder(),
      isolatedEnv(),
      scriptedAgent({ hang: true, grandchildren: true }),
    ];
    const { child, finished } = startCli(["agent", "claude", "--bin", agent.bin, ...onePass], { cwd, env });
    await vi.waitUntil(() => agent.pids().length === 3, { timeout: 60_000 });
    child.kill(signal);
    expect(await finished).toMatchObject({
      code: exitCode,
      stderr: expect.stringContaining(`Interrupted by ${signal}`),
    });
    expect([...readdirSync(cwd), ...readdirSync(env.TMPDIR), ...agent.survivors()]).toEqual([]);
  });

  test.each([
    [["claude"], /no "claude" on PATH[^]*claude@latest/],
    [["claude", "--bin", "./nowhere"], /not found at \.\/nowhere/],
    [["claud"], /Did you mean "claude"/],
    [["claude", "--pass", "breif"], /Did you mean "brief"/],
    [["claude@../x"], /not a version/],
    [["claude@1.0.0", "--bin", "x"], /Drop either/],
    [["claude", "--timeout", "soon"], /number of seconds/],
    [[], /an agent's name, or "--"/],
    [["--inherit", "--", "node"], /--inherit works only with a named agent/],
  ])("agent %j is refused with a remedy", async (args, message) => {
    expect(await runCli(["agent", ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe("a release from npm", () => {
  /** An npm that "installs" the scripted agent, and logs its arguments. */
  function withNpm() {
    const env = { ...isolatedEnv(), CAPTURE_SCHEMAS_CACHE: tempFolder() };
    const log = join(tempFolder({ log: "" }), "log");
    const npm = `#!/usr/bin/env node
      const fs = require("fs"), [verb, spec, ...flags] = process.argv.slice(2);
      fs.appendFileSync(${JSON.stringify(log)}, process.argv.slice(2).join(" ") + "\\n");
      if (spec.endsWith("@9.9.9")) { console.error("No matching version"); process.exit(1); }
      if (verb === "view") { console.log('["1.10.0", "1.9.0"]'); process.exit(0); }
      const bin = flags[flags.indexOf("--prefix") + 1] + "/node_modules/.bin";
      fs.mkdirSync(bin, { recursive: true });
      setTimeout(() => fs.writeFileSync(bin + "/claude", ${JSON.stringify(scriptedAgent().source)}, { mode: 0o755 }), 500);`;
    writeExecutable(env.PATH, "npm", npm);
    const run = (release: string) => spawnCli(["agent", `claude@${release}`, ...onePass], { env });
    return {
      run,
      cached: () => readdirSync(env.CAPTURE_SCHEMAS_CACHE),
      calls: () => readFileSync(log, "utf8"),
    };
  }

  test("is installed without scripts, once, even by two runs at a time", async () => {
    const { run, cached, calls } = withNpm();
    for (const result of await Promise.all([run("latest"), run("1.10.0")])) {
      expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining("claude 1.10.0: 3 tools") });
    }
    expect(calls()).toMatch(/install @anthropic-ai\/claude-code@1\.10\.0 .*--ignore-scripts/);
    expect(cached()).toEqual(["@anthropic-ai+claude-code@1.10.0"]);
    const before = calls();
    expect((await run("1.10.0")).code).toBe(0);
    expect(calls()).toBe(before);
  });

  test("that fails to install leaves the cache empty", async () => {
    const { run, cached } = withNpm();
    expect(await run("9.9.9")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/Installing[^]*Could not install[^]*No matching version/),
    });
    expect(cached()).toEqual([]);
  });
});

test("an agent that the config describes gets the URL in its arguments and variables", async () => {
  const app = `
    const tools = [{ name: "both", description: process.argv[2] + " " + process.env.API, input_schema: {} }];
    await fetch(process.env.API, { method: "POST", body: JSON.stringify({ tools }) });`;
  const url = "${CAPTURE_SCHEMAS_URL}";
  const agent = { command: "node", args: ["app.mjs", `--api=${url}`], env: { API: `${url}/v1` } };
  const cwd = tempFolder({ "app.mjs": app, "capture-schemas.config.json": { sources: [{ agent }] } });
  expect(await runCli([], { cwd })).toMatchObject({ code: 0 });
  expect(readFolder(cwd)["tool-schemas/tools.lock"]).toContain("--api=<base url> <base url>/v1");
});

test("a command runs in the user's folder and environment, with dummy keys", async () => {
  const app = `
    const { OPENAI_BASE_URL, OPENAI_API_KEY, ANTHROPIC_API_KEY, TOOL } = process.env;
    const description = [OPENAI_API_KEY, ANTHROPIC_API_KEY, process.argv[2]].join();
    const tools = [{ type: "function", function: { name: TOOL, description, parameters: { type: "object" } } }];
    await fetch(OPENAI_BASE_URL + "/chat/completions", { method: "POST", body: JSON.stringify({ messages: ["private"], tools }) });`;
  const cwd = tempFolder({ "app.mjs": app });
  const { stdout } = await runCli(["agent", "--format", "json", "--", "node", "app.mjs", "--check"], {
    cwd,
    env: { TOOL: "mine", OPENAI_API_KEY: "real-key-0001" },
  });
  expect(JSON.parse(stdout)).toEqual({
    tools: [
      { type: "function", name: "mine", description: "dummy,dummy,--check", inputSchema: { type: "object" } },
    ],
  });
  expect(JSON.stringify(readFolder(join(cwd, "tool-schemas")))).not.toMatch(/private|app\.mjs/);
});
