import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { tempFolder } from "#test-support/folders";

function annotate(tools: object[], ...flags: string[]) {
  return runCli(["annotate", "tools.json", ...flags], { cwd: tempFolder({ "tools.json": { tools } }) });
}

const readOnly = { title: "A title", readOnlyHint: true, destructiveHint: false, openWorldHint: false };
const bare = [{ name: "get_user" }, { name: "frobnicate" }];

test("shows declared and inferred hints, the findings and the totals, and exits 1 on an error", async () => {
  const { code, stdout } = await annotate([
    { name: "get_user", annotations: readOnly },
    { name: "send_email", annotations: readOnly },
  ]);
  expect(code).toBe(1);
  expect(stdout).toMatchInlineSnapshot(`
    "Tool        Kind   Declared                          Inferred               Reason
    get_user    read   readOnly !destructive !openWorld  readOnly !destructive  The verb "get" reads.
    send_email  write  readOnly !destructive !openWorld  !readOnly              The verb "send" writes.

    error write-declared-read-only
      send_email  It is declared read-only, so clients may run it unasked. The verb "send" writes.
      Fix: Set readOnlyHint: false. If the hint is right, name the tool in the convention's "exceptions".

    2 tools: 1 read, 1 write, 0 destructive, 0 unknown. 1 error, 0 warnings.

    If it is intended, accept it with:
      --ignore write-declared-read-only/1f5cbc3357
    "
  `);
});

test("JSON keeps inferred hints apart from merged ones", async () => {
  const annotations = { readOnlyHint: false };
  const { stdout } = await annotate(
    [{ name: "get_token", annotations }],
    "--preset",
    "prefix",
    "--format",
    "json",
  );
  const { tools, findings } = JSON.parse(stdout);
  expect(tools).toEqual([
    {
      name: "get_token",
      kind: "read",
      reason: 'The prefix "get_" reads.',
      inferred: { readOnlyHint: true },
      annotations,
    },
  ]);
  expect(findings[0]).toMatchObject({ tool: "get_token", severity: "warning", rule: "read-declared-write" });
});

test.each([
  [[], 0, "warning missing-hints"],
  [["--directory", "chatgpt"], 1, "error missing-hints"],
  [["--directory", "claude"], 1, "error missing-title"],
  [["--strict"], 1, "error unclassified-tool"],
])("an unannotated server with %j exits %i", async (flags, code, line) => {
  expect(await annotate(bare, ...flags)).toMatchObject({
    code,
    stdout: expect.stringContaining(line),
    stderr: "",
  });
});

test("a report has one warning for the many tools that declare nothing and are not excused, and JSON has each", async () => {
  const tools = ["a", "b", "c", "d", "e", "f"].map((thing) => ({ name: `get_${thing}` }));
  const { stdout } = await annotate(tools, "--ignore", "missing-hints:get_a", "--format", "github");
  expect(stdout.split("\n").filter((line) => line.includes("missing-hints"))).toEqual([
    expect.stringContaining("5 tools declare no effect."),
  ]);
  const { findings } = JSON.parse((await annotate(tools, "--format", "json")).stdout);
  expect(findings.map(({ tool }) => tool)).toEqual(tools.map(({ name }) => name));
});

test("says nothing of an app directory unless one is named", async () => {
  const tools = [{ name: "get_user", annotations: { readOnlyHint: true } }];
  expect((await annotate(tools)).stdout).toContain("0 errors, 0 warnings.");
  expect((await annotate(bare)).stdout).not.toMatch(/directory/i);
  expect(await annotate(tools, "--ignore", "directory-not-ready")).toMatchObject({ code: 0 });
});

test.each([
  [["--preset", "prefixes"], 'Did you mean "prefix"?'],
  [["--directory", "somewhere"], "Use one of: chatgpt, claude."],
])("%j exits 2 with the remedy", async (flags, remedy) => {
  expect(await annotate(bare, ...flags)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(remedy),
  });
});

test("an empty catalog has only its totals", async () => {
  expect(await annotate([])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^0 tools: .*\n$/) });
});

test("a folder with no lock comes with a warning", async () => {
  const cwd = tempFolder({ "tool-schemas/get-user.json": { type: "object" } });
  expect(await runCli(["annotate"], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 read"),
    stderr: expect.stringContaining("declared hints are not known"),
  });
});

test.each(["text", "json", "markdown", "github"])("a tool's text stays text in %s", async (format) => {
  const inputSchema = { properties: { op: { enum: ["delete \u001b[2J<b>"] } }, required: ["op"] };
  const tool = { name: "a|\u001b[31m\n::error::b", description: 42, inputSchema, annotations: readOnly };
  const { code, stdout } = await annotate([tool], "--format", format);
  expect(code).toBe(1);
  expect(stdout).toContain("write-declared-read-only");
  expect(stdout).not.toContain("\u001b");
  expect(stdout).not.toMatch(/^::error::b/m);
  if (format === "markdown") expect(stdout).not.toMatch(/[^\\]<b>|a\|/);
});

test("GitHub shows a finding on the file that holds the hints", async () => {
  const cwd = tempFolder({
    "tools.json": { tools: [{ name: "delete_user", annotations: { readOnlyHint: true } }] },
  });
  await runCli(["import", "tools.json"], { cwd });
  const github = async (catalog: string) =>
    (await runCli(["annotate", catalog, "--format", "github"], { cwd })).stdout;
  expect(await github("tools.json")).toMatch(/^::error file=tools.json,line=1,title=delete_user/);
  expect(await github("tool-schemas")).toMatch(
    /^::error file=tool-schemas\/tools.lock,line=10,title=delete_user/,
  );
});

test("says once what many tools share, and names them", async () => {
  const { stdout } = await annotate(
    ["a", "b", "c", "d", "e"].map((thing) => ({ name: `get_${thing}` })),
    "--directory",
    "chatgpt",
  );
  expect(stdout).toMatch(/^ {2}In 5 tools {2}It leaves out .*\n {6}get_a, get_b, get_c, get_d\n {6}get_e$/m);
});
