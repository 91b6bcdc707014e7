import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { describe, expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { tempFolder } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { gitIn, taggedRepository } from "#test-support/tagged-repository";

const text = { type: "string" };
const search = (name: string, properties = {}, description = "Search the library's books by title.") =>
  tool(name, { query: text, shelf: text, ...properties }, { description });
const lend = (properties = {}) => tool("lend", { card: text, ...properties }, { description: "Lend one." });

const history = (cwd: string, ...flags: string[]) => runCli(["history", "git", ...flags], { cwd });

type Row = { version: string; summary: { rule: string; tools: string[] }[] };

/** Each release's entries as `RULE TOOLS`. */
async function entries(cwd: string, ...flags: string[]) {
  const { stdout, stderr, code } = await history(cwd, "--format", "json", ...flags);
  expect(code, stderr).toBe(0);
  const releases: Row[] = JSON.parse(stdout).releases;
  return Object.fromEntries(
    releases.map(({ version, summary }) => [
      version,
      summary.map(({ rule, tools }) => `${rule} ${tools.join()}`),
    ]),
  );
}

const library = () =>
  taggedRepository({
    "v0.1.0": null,
    "v1.0.0": { tools: [search("find_book"), lend()] },
    "v1.1.0": { tools: [search("find_book", { limit: text }), lend({ limit: text })] },
    "v1.2.0": { tools: [search("find_book", { limit: text }), lend({ limit: text })] },
    "v1.10.0": { tools: [search("find_book", { limit: text }), lend({ limit: text })] },
    "v1.11.0": "{",
    "v2.0.0": { tools: [search("find_books", { limit: text }), lend({ limit: text })] },
    "v2.0.1": { tools: [search("find_books", { limit: text }, "Search the library's books by author.")] },
    "v2.1.0": {
      tools: [
        search("find_books", { limit: text }, "Search the library's books by author."),
        tool("find_book"),
      ],
    },
  });

test("the changelog is newest first, folds what did not change, and goes on past a failure", async () => {
  const cwd = await library();
  const { code, stdout, stderr } = await history(cwd);
  expect(code).toBe(0);
  expect(stderr).toBe("Skipped: 1 tag from before tool-schemas was committed\n");
  expect(stdout).toMatchInlineSnapshot(`
    "Tool changes in tool-schemas
    8 releases: 4 with changes, 1 failed. From v1.0.0 to v2.1.0: 2 → 2 tools, about 67 → 63 tokens.

    v2.1.0 (minor)
      1 change: 1 safe. About 17 tokens more (46 → 63). 2 tools, up from 1.
      Safe
        find_book: the tool is new  [tool-added]

    v2.0.1 (major)
      2 changes: 1 breaking, 1 to review. About 33 tokens fewer (79 → 46). 1 tool, down from 2.
      Breaking
        lend: the tool is gone  [tool-removed]
      To review
        find_books: the description changed from "Search the library's books by title." to "Search the library's books by author."  [description-changed]

    v2.0.0 (major)
      Compared with v1.10.0. 1 change: 1 breaking. 2 tools.
      Breaking
        find_book: the tool is gone, probably renamed to \`find_books\`  [tool-renamed]

    v1.11.0 (failed)
      v1.11.0:tool-schemas/tools.lock:1:2: expected a closing "}", but found the end of the file.
      Run the capture again to mend the snapshot, or restore it from git.

    v1.2.0 to v1.10.0: No changes in 2 releases.

    v1.1.0 (minor)
      1 change: 1 safe. About 12 tokens more (67 → 79). 2 tools.
      Safe
        find_book, lend: \`limit\` is new and optional  [parameter-added]

    v1.0.0
      The history starts here, with 2 tools and about 67 tokens.
    "
  `);

  const { releases } = JSON.parse((await history(cwd, "--format", "json", "--last", "4")).stdout);
  expect(releases).toMatchObject([
    { version: "v1.11.0", error: { code: "INVALID_SNAPSHOT" }, tools: null, tokens: null, changes: [] },
    { version: "v2.0.0", tools: 2, tokens: expect.any(Number), changes: [], summary: [], bump: "none" },
    { version: "v2.0.1", comparedWith: "v2.0.0", tools: 1, bump: "major", changes: [{ tool: "lend" }, {}] },
    { version: "v2.1.0", tools: 2, bump: "minor" },
  ]);

  const markdown = (await history(cwd, "--format", "markdown", "--ignore", "tool-added")).stdout;
  expect(markdown).toContain("## v2.1.0\n\nNothing to report. 1 change ignored.");
  expect(markdown).toContain("## v2.0.1 (major)");
  expect(markdown).toContain("### Breaking\n\n- `lend`: the tool is gone");
  expect(markdown).toContain("## v1.2.0 to v1.10.0\n\nNo changes in 2 releases.");
});

test("--tool follows a tool through a rename, by either name", async () => {
  const cwd = await library();
  const own = {
    "v1.1.0": ["parameter-added find_book"],
    "v2.0.0": ["tool-renamed find_book"],
    "v2.0.1": ["description-changed find_books"],
  };
  // The later find_book is another tool.
  expect(await entries(cwd, "--tool", "find_books")).toMatchObject({ ...own, "v2.1.0": [] });
  expect(await entries(cwd, "--tool", "find_book")).toMatchObject({
    ...own,
    "v2.1.0": ["tool-added find_book"],
  });
  expect((await history(cwd, "--tool", "find_books")).stdout).toContain("v2.0.1 (patch)");
  expect(await history(cwd, "--tool", "lent")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "lend"?'),
  });
});

describe("passes", () => {
  /** A catalog as a capture of these passes would merge it. */
  function captured(passes: Record<string, Tool[]>): Catalog {
    const all = Object.values(passes).flat();
    const tools = all.filter((each, index) => all.findIndex(({ name }) => name === each.name) === index);
    return {
      tools,
      passes: Object.entries(passes).map(([name, offered]) => ({
        name,
        tools: offered.map((each) => each.name),
        variants: offered.filter((each) => !tools.includes(each)),
      })),
    };
  }
  const [read, lsp, plan, planInTeams] = [
    tool("Read"),
    tool("LSP"),
    tool("Plan"),
    tool("Plan", { team: text }),
  ];

  test("one that a release lacks removes nothing, and what it shows is compared when it is back", async () => {
    const cwd = await taggedRepository({
      a: captured({ default: [read, plan], lsp: [read, plan, lsp] }),
      b: { tools: [read] },
      c: { tools: [read] },
      d: captured({ default: [read], lsp: [read, tool("LSP", { line: text })] }),
      e: captured({ default: [read], lsp: [read] }),
    });
    expect(await entries(cwd)).toEqual({
      a: [],
      b: ["tool-removed Plan"],
      c: [],
      d: ["parameter-added LSP"],
      e: ["tool-removed LSP"],
    });
    expect((await history(cwd)).stdout).toContain(
      "not run with the pass `lsp`, so `LSP` could not be compared",
    );
  });

  test("one that only one release has changes no definition", async () => {
    const cwd = await taggedRepository({
      a: captured({ default: [read], plan: [read, plan] }),
      b: captured({ default: [read], teams: [read, planInTeams, lsp], plan: [read, plan] }),
      c: captured({ default: [read], plan: [read, plan] }),
    });
    expect(await entries(cwd)).toEqual({ a: [], b: ["tool-added LSP"], c: [] });
  });
});

test("tags are ordered by version if they are all versions, and otherwise by commit", async () => {
  const catalog = { tools: [lend()] };
  const cwd = await taggedRepository({
    "v2.0.0-rc.1": catalog,
    "v2.0.0": catalog,
    "v1.9.1": catalog,
    autumn: catalog,
  });
  expect(Object.keys(await entries(cwd))).toEqual(["v2.0.0-rc.1", "v2.0.0", "v1.9.1", "autumn"]);
  expect(Object.keys(await entries(cwd, "--tags", "v*"))).toEqual(["v1.9.1", "v2.0.0-rc.1", "v2.0.0"]);
});

test("a long edit is only counted, unless one tool or two releases are asked for", async () => {
  const long = { tools: [search("find", {}, `Search the shelves. ${"Then look again. ".repeat(60)}`)] };
  const cwd = await taggedRepository({
    v1: { tools: [search("find", {}, "Search the shelves.")] },
    v2: long,
    v3: long,
  });
  expect((await history(cwd)).stdout).toMatch(/\(180 words added\)[^]*`--tool NAME`/);
  for (const flags of [
    ["--tool", "find"],
    ["--tags", "v[12]"],
  ])
    expect((await history(cwd, ...flags)).stdout).toContain("{+Then look again. Then");
});

test("a repository that has no history to give says why", async () => {
  const cwd = await taggedRepository({ v1: null });
  for (const [result, message] of [
    [await history(cwd), "tool-schemas is not in any tag"],
    [await history(cwd, "--tags", "x*"), "no tag that matches x*"],
    [await history(tempFolder()), "not a git repository"],
  ] as const)
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a floating tag does not put a backport after the release that followed it", async () => {
  const [one, two] = [{ tools: [search("find")] }, { tools: [search("find"), search("list")] }];
  const cwd = await taggedRepository({ "v1.0.0": one, "v2.0.0": two, "v1.0.1": one, v1: one });
  const { stdout, stderr } = await history(cwd, "--format", "json");
  expect(JSON.parse(stdout).releases.map(({ version }: any) => version)).toEqual([
    "v1.0.0",
    "v1.0.1",
    "v2.0.0",
  ]);
  expect(stderr).toContain("not versions: v1\n");
});

test("a shallow clone and a submodule are named as the reason for what is missing", async () => {
  const origin = await taggedRepository({ v1: { tools: [lend()] }, v2: { tools: [search("find")] } });
  const cwd = await taggedRepository({ v1: null });
  gitIn(cwd, "clone", "-q", "--depth=1", pathToFileURL(origin).href, "sub");
  gitIn(cwd, "add", "sub");
  gitIn(cwd, "commit", "-qm", "Add a submodule");
  expect(await history(join(cwd, "sub"))).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^warning: .*shallow clone/),
  });
  expect(await history(cwd, "sub/tool-schemas")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/in the submodule sub, .*\n.*where the path is tool-schemas/),
  });
});
