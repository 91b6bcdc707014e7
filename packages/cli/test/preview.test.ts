import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { isolatedEnv, runCli } from "#test-support/cli";
import { tempFolder } from "#test-support/folders";
import { scriptedAgent, tool, writeExecutable } from "#test-support/programs";

const tools = [
  tool("plain", {}, { description: "Sent as it is." }),
  tool("bounded", { n: { type: "integer", maximum: 10 } }, { description: "Long. ".repeat(20) }),
  tool("files.read", { first: {} }),
  tool("files_read", { second: {} }),
  tool("a_name_that_is_cut_short_by_the_agent"),
  { name: "either", inputSchema: { type: "object", anyOf: [{ required: ["a"] }] } },
];

async function preview(catalog: object[], flags: string[], script = {}, prepare = (_bin: string) => {}) {
  const env = isolatedEnv();
  const agent = scriptedAgent(script, env.PATH);
  prepare(env.PATH);
  const result = await runCli(["preview", "tools.json", "--server-name", "lib", ...flags], {
    cwd: tempFolder({ "tools.json": catalog }),
    env,
  });
  expect([...agent.survivors(), ...readdirSync(env.TMPDIR)]).toEqual([]);
  return result;
}

test("matches renamed, cut and colliding tools, even when they come late, and exits 1 on a drop", async () => {
  const { code, stdout } = await preview(tools, ["--format", "json"], { latePrompts: 2 });
  const [agent] = JSON.parse(stdout).agents;
  expect(code).toBe(1);
  expect(agent).toMatchObject({ agent: "claude", version: "7.7.7", model: "main", mode: "tool search off" });
  expect(
    agent.tools.map(({ name, sentAs, changes }: any) => [name, sentAs, changes.map(({ kind }: any) => kind)]),
  ).toEqual([
    ["plain", "lib__plain", []],
    ["bounded", "lib__bounded", ["description-cut", "constraint-lost"]],
    ["files.read", null, []],
    ["files_read", "lib__files_read", []],
    ["a_name_that_is_cut_short_by_the_agent", "lib__a_name_that_is_cut_", ["name-cut"]],
    ["either", null, []],
  ]);
  expect(agent.tools.filter(({ cause }: any) => cause)).toMatchObject([
    {
      cause: expect.stringContaining("collides with `files_read`"),
      repairable: true,
      byRenaming: true,
      tokens: 0,
    },
    { cause: "its input schema has `anyOf` at the root", remedy: expect.stringContaining("--repair") },
  ]);
  expect(agent.tokens).toBe(agent.tools.reduce((sum: number, { tokens }: any) => sum + tokens, 0));
});

test("the note on a total that falls adds up to the table's difference", async () => {
  const { stdout } = await preview(tools, []);
  const figures = (pattern: RegExp) => pattern.exec(stdout)!.slice(1).map(Number);
  const [sent, listed] = figures(/^Tokens +(\d+) +(\d+)$/m);
  const [fewer, dropped, lost, added] = figures(
    /(\d+) tokens below.*: (\d+) tokens went with.*and (\d+) tokens.* add (\d+) token/,
  );
  expect([fewer, dropped! + lost! - added!]).toEqual([listed! - sent!, listed! - sent!]);
});

test("text has the matrix and then the details, worst first, and explains a total that falls", async () => {
  const { stdout } = await preview(tools, []);
  expect(stdout).toMatch(
    /^Tool +claude +Tokens\nplain +intact +\d+\nbounded +2 medium +\d+\nfiles\.read +dropped[^]*Sent, of 6 +4\n/,
  );
  expect(stdout).toMatch(/told less: \d+ tokens went with 2 tools that it does not send, and \d+ tokens/);
  expect(stdout).toMatch(
    /dropped +either +its input schema has `anyOf` at the root\n +List all[^]*medium .*name is cut.*\n +medium +bounded +the model is not told that `n` is at most 10\n\n.*\n +--ignore tool-dropped\//,
  );
});

async function agentJson(catalog: object[], script = {}, flags: string[] = []) {
  const { code, stdout } = await preview(catalog, ["--format", "json", ...flags], script);
  return { code, ...JSON.parse(stdout).agents[0] };
}
const described = (name: string, properties = {}, more = {}) =>
  tool(name, properties, { description: "Does it.", ...more });

test("an experiment finds each cause of a drop, and a tool for an app alone is no failure", async () => {
  const refuses = String.raw`\$top|"format"|"outputSchema"|"name":"9|"name":"[^"]*","inputSchema":\{[^}]*\}\}\}$|"huge"`;
  const { tools: sent } = await agentJson(
    [
      described("plain"),
      described("odd", { $top: {}, fine: {} }),
      described("dated", { at: { type: "string", format: "date", minLength: 1 } }),
      described("typed", {}, { outputSchema: { type: "object" } }),
      described("9lives"),
      tool("silent"),
      described("heavy", { light: {}, huge: {} }),
      ...["a", "b", "c"].map((end) => described(`a_name_that_is_cut_short_${end}`)),
    ],
    { refuses },
  );
  expect(sent.map(({ cause }: any) => cause)).toEqual([
    undefined,
    "the agent refuses the parameter name `$top`",
    "the agent refuses `format` as its input schema uses it",
    "the agent refuses it for its `outputSchema`",
    "the agent refuses its name",
    "it has no description",
    "the agent takes it only without the parameter `huge`",
    expect.stringContaining("collides with `a_name_that_is_cut_short_c`"),
    expect.stringContaining("collides with `a_name_that_is_cut_short_c`"),
    undefined,
  ]);

  const forApp = described("ui_get", {}, { _meta: { ui: { visibility: ["app"] } } });
  expect(await agentJson([described("plain"), forApp])).toMatchObject({
    code: 0,
    tools: [{}, { sentAs: null, hidden: true, cause: expect.stringContaining("on purpose") }],
  });
});

test("a limit on the list, and one malformed tool that loses it all, are named", async () => {
  const many = ["a", "b", "c", "d"].map((name) => described(name));
  const limited = await agentJson(many, { mostTools: 2 });
  expect(limited.tools.slice(2).map(({ cause }: any) => cause)).toEqual(
    Array(2).fill("the list is too long for the agent, which stops at 2 tools"),
  );
  const refused = await agentJson([described("a"), { name: "untyped", inputSchema: {} }], {
    checksList: true,
  });
  expect(refused.tools).toMatchObject([
    {
      cause: expect.stringContaining("the whole list, in which `untyped` is not valid MCP"),
      repairable: true,
    },
    { cause: expect.stringContaining("it is not valid MCP"), repairable: true },
  ]);
});

test("what is done to every tool is said once, like changes are folded, and both can be ignored", async () => {
  const fields = (maximum: (index: number) => number) =>
    Object.fromEntries(
      Array.from({ length: 30 }, (_, index) => [`f${index}`, { type: "integer", maximum: maximum(index) }]),
    );
  const catalog = [
    described("plain"),
    described(
      "same",
      fields(() => 9),
    ),
    described(
      "alike",
      fields((index) => index),
    ),
  ];
  const script = { addsParameter: "wait" };
  const { always, tools: sent } = await agentJson(catalog, script);
  expect(always).toMatchObject([
    { rule: "parameter-added", tool: null, message: expect.stringContaining("`wait`") },
  ]);
  expect(
    sent.map(({ changes }: any) => changes.map(({ message, places }: any) => [message, places.length])),
  ).toEqual([
    [],
    [["the model is not told that `f0` is at most 9, and the same for `f1`, `f10`, `f11` and 26 more", 30]],
    [["the model is not told that `f0` is at most 0, and the like for `f1`, `f10`, `f11` and 26 more", 30]],
  ]);

  const ids = [always[0].id, sent[1].changes[0].id];
  const quiet = await agentJson(
    catalog,
    script,
    ids.flatMap((id) => ["--ignore", id]),
  );
  expect(quiet).toMatchObject({ always: [], ignored: ids.map((id) => ({ id })) });
  expect(quiet.tools.map(({ changes }: any) => changes.length)).toEqual([0, 0, 1]);
});

test("a respelled name is a habit where all have it, and serious where it reads as another tool's", async () => {
  expect(await agentJson([described("a.b"), described("c.d")])).toMatchObject({
    always: [{ rule: "name-respelled", message: "the name is sent with `_` for `.`" }],
    tools: [{ changes: [] }, { changes: [] }],
  });
  expect((await agentJson([described("a_b"), described("a.b")])).tools).toMatchObject([
    { cause: expect.stringContaining("collides with `a.b`") },
    { changes: [{ rule: "name-swapped", severity: "high" }] },
  ]);
});

test("--repair serves the repaired tools, under their rows' own names", async () => {
  const { code, tools: sent } = await agentJson(tools.slice(2), {}, ["--repair"]);
  expect(code).toBe(0);
  expect(sent.map(({ name }: any) => name)).toEqual(tools.slice(2).map(({ name }) => name));
  expect(new Set(sent.map(({ sentAs }: any) => sentAs)).size).toBe(4);
});

test("exits 0 when nothing is dropped, and Markdown keeps a name as text", async () => {
  const { code, stdout } = await preview([tool("a|<b>")], ["--format", "markdown"]);
  expect(code).toBe(0);
  expect(stdout).toContain("| `a\\|<b>` | intact |");
});

test("an agent that drops every tool is believed", async () => {
  const { code, stdout } = await preview(tools.slice(-1), ["--format", "json"]);
  expect({ code, tools: JSON.parse(stdout).agents[0].tools }).toMatchObject({
    code: 1,
    tools: [{ name: "either", sentAs: null, changes: [] }],
  });
});

test("an agent that fails does not hide the others", async () => {
  const broken = (bin: string) =>
    void writeExecutable(bin, "codex", "#!/usr/bin/env node\nconsole.error('no licence'); process.exit(3)");
  const { code, stdout, stderr } = await preview(tools.slice(0, 1), ["--format", "json"], {}, broken);
  expect(JSON.parse(stdout).agents).toMatchObject([
    { agent: "claude", tools: [{ sentAs: "lib__plain" }] },
    { agent: "codex", tools: [], error: { code: "SOURCE_FAILED" } },
  ]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("no licence") });
});

test("with no agent on PATH it says how to get one", async () => {
  expect(await runCli(["preview", "-"], { input: "[]" })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--agent claude@latest"),
  });
});
