import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { isolatedEnv, runCli } from "#test-support/cli";
import { tempFolder, writeFiles } from "#test-support/folders";

const search = (limit: object, rest = {}) => ({
  name: "search",
  inputSchema: { type: "object", properties: { query: { type: "string" }, limit }, required: ["query"] },
  ...rest,
});
const upTo = (maximum: number) => ({ type: "integer", maximum });
const before = { tools: [search(upTo(100), { description: "Search." })] };
const after = { tools: [search(upTo(10), { description: "Search notes." }), { name: "ping" }] };

function diff(old: object, next: object, ...flags: string[]) {
  return runCli(["diff", "old.json", "new.json", ...flags], {
    cwd: tempFolder({ "old.json": old, "new.json": next }),
  });
}

test("text leads with a verdict and ends with the line that accepts the break, which exits 1", async () => {
  const { code, stdout, stderr } = await diff(before, after);
  expect([code, stderr]).toEqual([1, ""]);
  expect(stdout).toMatchInlineSnapshot(`
    "Callers may break. This calls for a major version.
    3 changes: 1 breaking, 1 to review, 1 safe. About 6 tokens more (40 → 46).

    Breaking
      search: \`limit\` must now be at most 10 (was at most 100)  [constraint-tightened]
          worked before, rejected now: {"limit":11,"query":"a"}

    To review
      search: the description changed from "Search." to "Search notes."  [description-changed]

    Safe
      ping: the tool is new  [tool-added]

    If it is intended, accept it with:
      --ignore constraint-tightened/0ab36b2c7a
    "
  `);
});

test("JSON holds the changes and the tokens", async () => {
  const { changes, tokens } = JSON.parse((await diff(before, after, "--format", "json")).stdout);
  expect(changes[0]).toEqual({
    id: expect.stringMatching(/^constraint-tightened\/\w{10}$/),
    tool: "search",
    level: "breaking",
    rule: "constraint-tightened",
    path: "/inputSchema/properties/limit/maximum",
    message: "`limit` must now be at most 10 (was at most 100)",
    witness: { limit: 11, query: "a" },
  });
  expect(tokens.after).toBeGreaterThan(tokens.before);
});

test("Markdown has a list for each level", async () => {
  expect((await diff(before, after, "--format", "markdown")).stdout).toMatchInlineSnapshot(`
    "## Tool changes

    **Callers may break. This calls for a major version.**

    3 changes: 1 breaking, 1 to review, 1 safe. About 6 tokens more (40 → 46).

    ### Breaking

    - \`search\`: \`limit\` must now be at most 10 (was at most 100) <sub>constraint-tightened</sub>\\
      worked before, rejected now: \`{"limit":11,"query":"a"}\`

    ### To review

    - \`search\`: the description changed from \`"Search."\` to \`"Search notes."\` <sub>description-changed</sub>

    ### Safe

    - \`ping\`: the tool is new <sub>tool-added</sub>

    If it is intended, accept it with:

    \`\`\`sh
    --ignore constraint-tightened/0ab36b2c7a
    \`\`\`
    "
  `);
});

const described = (limit: object) => search(limit, { description: "Search." });

// Each level of --fail-on, against the mildest change that fails it and the worst that does not.
test.each([
  ["never", "breaking", described(upTo(10)), 0],
  ["breaking", "review", search(upTo(100)), 0],
  ["review", "review", search(upTo(100)), 1],
  ["review", "safe", described(upTo(200)), 0],
  ["any", "safe", described(upTo(200)), 1],
  ["any", "same", described({ allOf: [upTo(100)] }), 0],
])("--fail-on %s decides the exit code for a change that is %s", async (level, _, tool, code) => {
  expect(await diff(before, { tools: [tool] }, "--fail-on", level)).toMatchObject({ code, stderr: "" });
});

test("a changelog tells of an accepted break too", async () => {
  const { code, stdout } = await diff(
    before,
    after,
    "--format",
    "changelog",
    "--ignore",
    "constraint-tightened:search",
  );
  expect(code).toBe(0);
  expect(stdout).toMatchInlineSnapshot(`
    "Tool changes (major):

    **Breaking**

    - \`search\`: \`limit\` must now be at most 10 (was at most 100).

    **Added**

    - \`ping\`: the tool is new.

    **Changed**

    - \`search\`: the description changed from \`"Search."\` to \`"Search notes."\`.

    <!-- The text format of capture-schemas diff shows every word of these edits. -->
    "
  `);
});

test("a rename ends with the aliases that mend it, and one id for all its tools", async () => {
  const tools = (parameter: string) => ({
    tools: ["find", "list"].map((name) => ({
      name,
      inputSchema: { properties: { [parameter]: { type: "string" } } },
    })),
  });
  const { stdout } = await diff(tools("pageId"), tools("page_id"));
  expect(stdout.slice(stdout.indexOf("To keep"))).toMatchInlineSnapshot(`
    "To keep the old names working, give \`withAliases\` these \`aliases\`, or publish each in its tool's \`_meta\` as \`capture-schemas/formerly\`:
      {
        "find": {"parameters":{"page_id":["pageId"]}},
        "list": {"parameters":{"page_id":["pageId"]}}
      }

    If it is intended, accept it with:
      --ignore parameter-renamed/c7f04c8e8f
    "
  `);
  const id = /--ignore (\S+)/.exec(stdout)![1]!;
  expect(await diff(tools("pageId"), tools("page_id"), "--ignore", id)).toMatchObject({ code: 0 });
});

test("release notes have a section for what is deprecated", async () => {
  const marked = { tools: [described({ ...upTo(100), deprecated: true })] };
  expect((await diff(before, marked, "--format", "changelog")).stdout).toBe(
    "Tool changes (minor):\n\n**Deprecated**\n\n- `search`: `limit` is now deprecated.\n",
  );
});

test("an edit to the instructions is shown word by word, and only if both sides record them", async () => {
  const server = (word: string) => ({
    tools: [],
    server: {
      capabilities: {},
      instructions: `This server keeps notes. ${word} ask @owner before deleting.`,
    },
  });
  const [text, markdown, oneSided] = await Promise.all([
    diff(server("Always"), server("Never")),
    diff(server("Always"), server("Never"), "--format", "markdown"),
    diff({ tools: [] }, server("Never")),
  ]);
  expect(text.stdout).toContain("keeps notes. [-Always-] {+Never+} ask");
  expect(markdown.stdout).toContain("<del>Always</del> <ins><b>Never</b></ins> ask `@owner` before");
  expect(oneSided.stdout).toMatch(/^No changes\. Only tools were compared/);
});

test("Markdown fits in a comment, keeps the breaks and says how to see the rest", async () => {
  const tools = (word: string) =>
    Array.from({ length: 120 }, (_, n) => ({ name: `t${n}`, description: `${word}*${n} `.repeat(60) }));
  const { stdout } = await diff(
    { tools: [...tools("old"), { name: "zip" }] },
    { tools: tools("new") },
    "--format",
    "markdown",
  );
  expect(stdout.length).toBeLessThan(65_536);
  expect(stdout).toContain("- `zip`: the tool is gone");
  expect(stdout).toContain("There is no room for the words, which --format text shows.");
});

test("an ignored rule neither shows nor fails, and a mistyped one is an error", async () => {
  const { code, stdout } = await diff(
    before,
    after,
    "--ignore",
    "constraint-tightened",
    "--ignore",
    "tool-added",
  );
  expect(code).toBe(0);
  expect(stdout).toContain("1 change: 1 to review. 2 changes ignored.");
  expect(await diff(before, after, "--ignore", "tool-add")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "tool-added"?'),
  });
});

test("standard input can be one side but not both", async () => {
  const options = { cwd: tempFolder({ "old.json": before }), input: JSON.stringify(before) };
  expect(await runCli(["diff", "old.json", "-"], options)).toMatchObject({
    code: 0,
    stdout: "No changes.\n",
  });
  expect(await runCli(["diff", "-", "-"], options)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("only one of the two"),
  });
});

test("a snapshot is compared with its commit, and annotations point at its files", async () => {
  const cwd = tempFolder({ "tools.json": before });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd,
      env: isolatedEnv("git"),
      stdio: "ignore",
    });
  await runCli(["import", "tools.json"], { cwd });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Add tools"]]) git(...args);
  writeFiles(cwd, { "tools.json": after });
  await runCli(["import", "tools.json"], { cwd });
  const { stdout } = await runCli(["diff", "HEAD:tool-schemas", "tool-schemas", "--format", "github"], {
    cwd,
  });
  expect(stdout).toMatchInlineSnapshot(`
    "::error file=tool-schemas/search.json,line=4,title=breaking%3A constraint-tightened::search: \`limit\` must now be at most 10 (was at most 100)%0Aworked before, rejected now: {"limit":11,"query":"a"}
    ::warning file=tool-schemas/tools.lock,line=9,title=review%3A description-changed::search: the description changed from "Search." to "Search notes."
    ::notice file=tool-schemas/tools.lock,line=7,title=safe%3A tool-added::ping: the tool is new
    Callers may break. This calls for a major version.
    3 changes: 1 breaking, 1 to review, 1 safe. About 6 tokens more (40 → 46).

    If it is intended, accept it with:
      --ignore constraint-tightened/0ab36b2c7a
    "
  `);
});

test("a folder with no lock is compared on schemas, and the report says so", async () => {
  const cwd = tempFolder({ "schemas/search.json": before.tools[0]!.inputSchema, "new.json": before });
  const { code, stdout } = await runCli(["diff", "schemas", "new.json"], { cwd });
  expect([code, stdout]).toEqual([
    0,
    "No changes. Only input schemas were compared, since a folder has no lock.\n",
  ]);
});

test("a long witness is summed up in text and whole in JSON", async () => {
  const pair = [
    { tools: [search({ type: "string" })] },
    { tools: [search({ type: "string", maxLength: 200 })] },
  ] as const;
  expect((await diff(...pair)).stdout).toContain('{"limit":"aaaaaaaaaaaa…" (201 characters),"query":"a"}');
  expect(JSON.parse((await diff(...pair, "--format", "json")).stdout).changes[0].witness.limit).toHaveLength(
    201,
  );
});

test.each(["text", "markdown", "github", "changelog"])("a tool's text stays text in %s", async (format) => {
  const hostile = "\u001b[2J\n::error::x | <img src=x> `[a](b)`";
  const tool = (value: string) => ({
    name: hostile,
    description: hostile + value,
    inputSchema: { properties: { [hostile]: { const: hostile + value } } },
  });
  const { stdout } = await diff({ tools: [tool("a")] }, { tools: [tool("b")] }, "--format", format);
  expect(stdout).toContain("img src");
  expect(stdout).not.toContain("\u001b");
  expect(stdout).not.toMatch(/^\s*::error::x/m);
  if (format === "markdown" || format === "changelog")
    expect(stdout.replaceAll(/(?<!\\)(`+).*?(?<!`)\1(?!`)/g, "")).not.toMatch(/(?<!\\)(<img|\[a\])/);
});
