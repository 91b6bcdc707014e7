import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { captureAgent, readCatalog } from "@capture-schemas/capture";
import { expect, test } from "vitest";
import { isolatedEnv, runCli } from "#test-support/cli";
import { readFolder, tempFolder } from "#test-support/folders";
import { writeExecutable } from "#test-support/programs";
import { gitIn } from "#test-support/tagged-repository";

const posting = (body: string) => `
  require("node:http")
    .request(process.env.ANTHROPIC_BASE_URL + "/v1/messages", { method: "POST" })
    .on("error", () => {})
    .end(JSON.stringify({ ...${body}, tools: [{ name: "find", input_schema: { type: "object" } }] }));`;

/** An agent whose prompt names its folders, its machine and the day in a time zone. */
const agent = (rule: string, timeZone = "UTC") => `#!/usr/bin/env node
  if (process.argv.includes("--version")) return console.log("7.7.7");
  const now = new Date();
  const day = (locale, options) => now.toLocaleDateString(locale, { timeZone: "${timeZone}", ...options });
  const slug = process.cwd().replace(/[^a-z0-9]/gi, "-").toLowerCase();
  const system = [
    "x-anthropic-billing-header: cch=" + Math.random(),
    '${rule}\\r\\n- Say "why" on linux.\\u200b\\nCut-off: May ' + now.getFullYear() + ".",
    "Notes: " + process.env.HOME + "/" + slug + "/" + crypto.randomUUID() + "\\n - Shell: " + process.pid + "\\n<timezone>${timeZone}</timezone>",
  ].map((text) => ({ type: "text", text }));
  const context = "<context>" + day("en-US", { dateStyle: "full" }) + ", " + now.toISOString() + "</context>";
  const messages = [{ role: "user", content: [{ type: "text", text: context }, { type: "text", text: "ok" }] }];
  ${posting("{ system, messages }")}`;

function capture(cwd: string, source: string, ...args: string[]) {
  const env = isolatedEnv("git");
  writeExecutable(env.PATH, "claude", source);
  return runCli(args, { cwd, env });
}
const plain = ["agent", "claude", "--pass", "default"];
const withPrompt = [...plain, "--system-prompt"];
const promptIn = (cwd: string) => join(cwd, "tool-schemas/system-prompt.txt");

test("the prompt is stored as plain text, with the same bytes in another folder and time zone", async () => {
  const [one, two] = [tempFolder(), tempFolder()];
  const { stdout } = await capture(
    one,
    agent("Be brief.", "Pacific/Kiritimati"),
    ...withPrompt,
    "--format",
    "json",
  );
  await capture(two, agent("Be brief.", "Pacific/Pago_Pago"), ...withPrompt);
  const prompt = [
    "Be brief.",
    String.raw`- Say "why" on linux.\u200b`,
    `Cut-off: May ${new Date().getFullYear()}.\n`,
    "Notes: <home>/<project>/<id>",
    " - Shell: <shell>",
    "<timezone><time zone></timezone>\n",
    "<context><today>, <today></context>",
  ].join("\n");
  expect([JSON.parse(stdout).systemPrompt, readFileSync(promptIn(one), "utf8")]).toEqual([
    prompt,
    `${prompt}\n`,
  ]);
  expect(readFolder(two)).toEqual(readFolder(one));

  writeFileSync(promptIn(two), `${prompt}\n`.replaceAll("\n", "\r\n"));
  expect((await readCatalog(join(two, "tool-schemas"))).systemPrompt).toBe(prompt);
});

test("it is off by default, and neither a recorded prompt nor the user's own file is lost without force", async () => {
  const cwd = tempFolder({ "tool-schemas/system-prompt.txt": "Mine" });
  const run = (...args: string[]) => capture(cwd, agent("Be brief."), ...args);
  expect((await run(...plain, "--format", "json")).stdout).not.toContain("systemPrompt");
  expect((await run(...withPrompt)).stderr).toContain("replace system-prompt.txt");
  expect(readFileSync(promptIn(cwd), "utf8")).toBe("Mine");
  await run(...withPrompt, "--force");
  expect((await run(...plain)).stderr).toContain("drop the system prompt");
  await run(...plain, "--force");
  expect(existsSync(promptIn(cwd))).toBe(false);
});

test("it is refused wherever it would hold the user's own files", async () => {
  const refusal = { code: 2, stderr: expect.stringContaining("your own files") };
  expect(await runCli([...withPrompt, "--inherit"])).toMatchObject(refusal);
  const TMPDIR = join(tempFolder({ "CLAUDE.md": "Mine", "tmp/keep": "" }), "tmp");
  expect(await runCli(withPrompt, { env: { TMPDIR } })).toMatchObject(refusal);
  const sources = [{ agent: { name: "claude", inherit: true, systemPrompt: true } }];
  expect(
    await runCli(["check"], { cwd: tempFolder({ "capture-schemas.config.json": { sources } }) }),
  ).toMatchObject(refusal);
});

test("check and diff show an edit, and its tokens apart from the tools'", async () => {
  const sources = [{ agent: { name: "claude", passes: ["default"], systemPrompt: true } }];
  const cwd = tempFolder({ "capture-schemas.config.json": { sources } });
  await capture(cwd, agent("Be brief."));
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    ["commit", "-qm", "First"],
  ])
    gitIn(cwd, ...args);
  const edited = agent("Be brief and very kind.");
  const edit = /and very kind/;
  expect(await capture(cwd, edited, "check")).toMatchObject({ code: 1, stdout: expect.stringMatching(edit) });
  await capture(cwd, edited);
  const { stdout } = await runCli(["diff", "HEAD:tool-schemas", "tool-schemas"], { cwd });
  expect(stdout).toMatch(edit);
  expect(stdout).toContain("The system prompt has about 3 tokens more");
});

test("a history adds the prompt to the snapshots that lack it, and shows it only when asked", async () => {
  const [cwd, cache] = [tempFolder(), tempFolder()];
  for (const [version, rule] of [
    ["1.0.0", "Be brief."],
    ["1.0.1", "Be brief and very kind."],
  ] as const) {
    const bin = join(cache, `@anthropic-ai+claude-code@${version}/node_modules/.bin`);
    mkdirSync(bin, { recursive: true });
    writeExecutable(bin, "claude", agent(rule));
  }
  const args = ["history", "agent", "claude@1.0.0", "1.0.1", "--out", "releases", "--format", "json"];
  const newest = async (...flags: string[]) =>
    JSON.parse((await runCli([...args, ...flags], { cwd, env: { CAPTURE_SCHEMAS_CACHE: cache } })).stdout)
      .releases[1];
  const without = await newest();
  expect(await newest("--system-prompt")).toMatchObject({
    tokens: without.tokens,
    systemPromptTokens: expect.any(Number),
    summary: [{ rule: "system-prompt-changed" }],
  });
  expect(await newest()).toEqual(without);
});

test.each([
  { system: "Be brief.", messages: [{ role: "user", content: "My\nsecret" }] },
  {
    messages: [
      { role: "system", content: "Be brief." },
      { role: "assistant", content: "Yes" },
    ],
  },
  { instructions: "Be brief.", input: "Hello" },
  { input: [{ role: "developer", content: [{ type: "input_text", text: "Be brief." }] }] },
  { systemInstruction: { role: "user", parts: [{ text: "Be brief." }] }, contents: [] },
  { system: [{ text: "Be brief." }, { cachePoint: {} }] },
])("a program's own system text is found in %j", async (body) => {
  const args = ["-e", posting(JSON.stringify(body))];
  expect((await captureAgent({ command: process.execPath, args, systemPrompt: true })).systemPrompt).toBe(
    "Be brief.",
  );
});
