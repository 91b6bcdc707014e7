import { join } from "node:path";
import { writeSnapshot } from "@capture-schemas/capture";
import { lintCatalog, lintTargets } from "@capture-schemas/contract";
import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { tempFolder } from "#test-support/folders";

const tool = (name: string, properties: object = {}) => ({
  name,
  inputSchema: { type: "object", properties },
});
const faulty = [tool("shelf.list"), tool("link_cover", { image: { type: "string", format: "uri" } })];
const many = (count: number) =>
  Array.from({ length: count }, (_, index) => tool(`tag_${index}`, { tags: { type: "array" } }));

const lint = (tools: unknown[], ...flags: string[]) =>
  runCli(["lint", "tools.json", ...flags], { cwd: tempFolder({ "tools.json": { tools } }) });

test("a clean catalog passes", async () => {
  expect(await lint([tool("find_book")])).toEqual({
    code: 0,
    stdout: "No findings in 1 tool.\n",
    stderr: "",
  });
});

test("errors come first, once for all their targets, and fail the command", async () => {
  const { code, stdout } = await lint(faulty);
  expect(code).toBe(1);
  expect(stdout).toMatchInlineSnapshot(`
    "error tool-name-characters (anthropic, openai)
      The name holds ".".
        shelf.list  /name
      Fix: Use only letters, digits, "_" and "-". Repair mends it.
      Source: https://github.com/microsoft/wassette/issues/56
      Source: https://github.com/openai/openai-node/blob/7b7d6ca/src/resources/shared.ts

    warning unsupported-format (openai)
      The format "uri" is not supported.
        link_cover  /inputSchema/properties/image/format
      Fix: Remove "format", and name the format in the description. Repair mends it.
      Source: https://github.com/cyanheads/git-mcp-server/issues/47

    1 error and 1 warning in 2 tools. Repair mends them all.
      To see the repaired tools:  capture-schemas repair tools.json
      To serve them:              capture-schemas proxy -- COMMAND

    If they are intended, accept them with:
      --ignore tool-name-characters/15823bc80a --ignore tool-name-characters/20c5ffc3b3
    "
  `);
});

test("warnings alone do not fail it", async () => {
  const { code, stdout } = await lint(faulty, "--ignore", "tool-name-characters");
  expect(code).toBe(0);
  expect(stdout).toContain("0 errors and 1 warning in 2 tools.");
});

test("a fault that many tools share is one entry", async () => {
  const { stdout } = await lint([...many(6), tool("shelve", { books: { type: "array" } })]);
  expect(stdout).toMatchInlineSnapshot(`
    "error array-items (openai)
      The array has no "items".
        In 6 tools  /inputSchema/properties/tags
            tag_0, tag_1, tag_2, tag_3
            tag_4, tag_5
        shelve  /inputSchema/properties/books
      Fix: Add "items" with the schema of an item, or {} if any value will do. Repair mends them all.
      Source: https://github.com/ruvnet/ruflo/issues/1294

    7 errors and 0 warnings in 7 tools. Repair mends them all.
      To see the repaired tools:  capture-schemas repair tools.json
      To serve them:              capture-schemas proxy -- COMMAND

    If they are intended, accept them with:
      --ignore array-items
    "
  `);
});

test("what is ignored is counted, and what repair cannot mend is not promised", async () => {
  expect((await lint(many(2), "--ignore", "array-items:tag_*")).stdout).toBe(
    "No other findings in 2 tools. 2 findings ignored.\n",
  );
  const { stdout } = await lint([
    ...many(60),
    tool("stuck", { a: { $ref: "#/nowhere" } }),
    tool("twin"),
    tool("twin"),
  ]);
  expect(stdout.match(/Repair mends.*/g)).toEqual([
    "Repair mends them all.",
    "Repair mends 60 of them, and leaves 2 errors.",
  ]);
});

test("the commands that mend have the targets, and repair is tried for all of those together", async () => {
  const closing = [tool("find_book")];
  expect((await lint(closing, "--target", "openai-strict")).stdout).toMatch(
    / capture-schemas repair tools\.json --target openai-strict\n.* capture-schemas proxy --target openai-strict -- COMMAND/,
  );
  expect((await lint(closing, "--target", "openai-strict", "--target", "gemini")).stdout).not.toContain(
    "Repair mends",
  );
});

test("JSON is the library's result", async () => {
  const { code, stdout } = await lint(
    faulty,
    "--format",
    "json",
    "--target",
    "openai-strict",
    "--target",
    "gemini",
  );
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual(
    lintCatalog({ tools: faulty }, { targets: ["openai-strict", "gemini"] }),
  );
});

test("Markdown has a table for each remedy", async () => {
  expect((await lint(faulty, "--format", "markdown")).stdout).toMatchInlineSnapshot(`
    "## Tool lint

    1 error and 1 warning in 2 tools. Repair mends them all.

    \`\`\`text
    To see the repaired tools:  capture-schemas repair tools.json
    To serve them:              capture-schemas proxy -- COMMAND
    \`\`\`

    If they are intended, accept them with:

    \`\`\`sh
    --ignore tool-name-characters/15823bc80a --ignore tool-name-characters/20c5ffc3b3
    \`\`\`

    ### error \`tool-name-characters\` (anthropic, openai)

    The name holds ".".

    | Tool | Path |
    | - | - |
    | \`shelf.list\` | \`/name\` |

    Fix: Use only letters, digits, "\\_" and "-". Repair mends it.

    [Source](https://github.com/microsoft/wassette/issues/56)

    [Source](https://github.com/openai/openai-node/blob/7b7d6ca/src/resources/shared.ts)

    ### warning \`unsupported-format\` (openai)

    The format "uri" is not supported.

    | Tool | Path |
    | - | - |
    | \`link_cover\` | \`/inputSchema/properties/image/format\` |

    Fix: Remove "format", and name the format in the description. Repair mends it.

    [Source](https://github.com/cyanheads/git-mcp-server/issues/47)
    "
  `);
});

test("a GitHub annotation names the catalog's file, or the tool's file in a snapshot", async () => {
  expect((await lint(faulty, "--format", "github")).stdout).toMatch(
    /^::error .*\n::warning file=tools\.json,line=\d+,title=unsupported-format \(openai\)::link_cover /,
  );
  const cwd = tempFolder();
  await writeSnapshot(join(cwd, "tool-schemas"), { tools: many(1) });
  const { code, stdout } = await runCli(["lint", "--format", "github"], { cwd });
  expect(code).toBe(1);
  expect(stdout).toMatch(/^::error file=tool-schemas\/tag.0\.json,line=\d+,title=array-items/);
  const piped = await runCli(["lint", "-", "--format", "github"], { input: JSON.stringify(many(1)) });
  expect(piped.stdout).toMatch(/^::error title=array-items/);
});

test("the ten errors that GitHub shows hold the budget and each kind of fault", async () => {
  const { stdout } = await lint([...many(12), tool("z.z")], "--format", "github", "--max-tokens", "9");
  expect(stdout.match(/(?<=title=)[\w-]+/g)?.slice(0, 4)).toEqual([
    "Token",
    "array-items",
    "tool-name-characters",
    "array-items",
  ]);
});

test.each(["text", "json", "markdown", "github"])("a tool's text stays text in %s", async (format) => {
  const hostile = "x\u001b[2J\n::stop-commands::x\u202e";
  const { code, stdout } = await lint([tool(hostile, { [hostile]: { type: hostile } })], "--format", format);
  expect(code).toBe(1);
  for (const raw of ["\u001b", "\u202e"]) expect(stdout).not.toContain(raw);
  expect(stdout).not.toMatch(/^\s*::stop/m);
});

test.each([
  ["--target", "gemeni", 'Did you mean "gemini"?'],
  ["--ignore", "array-item", 'Did you mean "array-items"?'],
])("a mistyped %s gets a suggestion", async (flag, value, remedy) => {
  expect(await lint(faulty, flag, value)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(remedy),
  });
});

test("the help names every target", async () => {
  const { stdout } = await runCli(["lint", "--help"]);
  expect(stdout.split(/[\s,;]+/)).toEqual(expect.arrayContaining([...lintTargets]));
});

test("text cuts a long list of one warning short, and never an error's", async () => {
  const nullable = many(103).map(({ name }) => tool(name, { note: { type: ["string", "null"] } }));
  expect((await lint(nullable)).stdout).toContain("And 3 more, which the JSON format lists.");
  expect((await lint(many(103))).stdout).toContain("In 103 tools");
});
