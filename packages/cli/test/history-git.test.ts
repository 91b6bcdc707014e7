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

    v2.1.0 (minor) - 2024-05-06
      2 tools (+1) and about 63 tokens (+17).
      Tokens: find_book +17.
      Added
        find_book: the tool is new  [tool-added]

    v2.0.1 (major) - 2024-05-06
      1 tool (−1) and about 46 tokens (−33).
      Tokens: lend −33.
      Breaking
        lend: the tool is gone  [tool-removed]
      Changed
        find_books: the description changed from "Search the library's books by title." to "Search the library's books by author."  [description-changed]

    v2.0.0 (major) - 2024-05-06
      2 tools and about 79 tokens. Compared with v1.10.0.
      Breaking
        find_book: the tool is gone, probably renamed to \`find_books\`  [tool-renamed]

    v1.11.0 (failed) - 2024-05-06
      v1.11.0:tool-schemas/tools.lock:1:2: expected a closing "}", but found the end of the file.
      Run the capture again to mend the snapshot, or restore it from git.

    v1.2.0 to v1.10.0 - 2024-05-06: No changes in 2 releases.

    v1.1.0 (minor) - 2024-05-06
      2 tools and about 79 tokens (+12).
      Tokens: find_book +6, lend +6.
      Added
        find_book, lend: \`limit\` is new and optional  [parameter-added]

    v1.0.0 - 2024-05-06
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
  expect(markdown).toContain("## v2.1.0 - 2024-05-06\n\nNothing to report. 1 change ignored.");
  expect(markdown).not.toMatch(/tool-removed|To review|Run the capture again/);
  expect(markdown).toContain("## v2.0.1 (major)");
  expect(markdown).toContain("### Breaking\n\n- `lend`: the tool is gone");
  expect(markdown).toContain("## v1.2.0 to v1.10.0 - 2024-05-06\n\nNo changes in 2 releases.");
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

  test("an agent's figures follow its default pass, a deferred tool is no break, and no release is major", async () => {
    const big = (name: string) => tool(name, {}, { description: "Does much. ".repeat(50) });
    const source = { kind: "agent", name: "helper" } as const;
    const finder = tool("ToolSearch");
    const cwd = await taggedRepository({
      a: { ...captured({ default: [read, plan, big("Bash")], search: [finder, plan] }), source },
      b: {
        ...captured({ default: [read, plan], search: [finder], teams: [big("Team"), big("Mail")] }),
        source,
      },
      c: { tools: [read, plan, { ...big("Later"), defer_loading: true }], source },
    });
    const [a, b, c] = JSON.parse((await history(cwd, "--format", "json")).stdout).releases;
    expect(b).toMatchObject({
      date: "2024-05-06",
      tools: 5,
      pass: "default",
      tokenChanges: [{ tool: "Bash", after: 0 }],
    });
    expect(b.passes.map(({ name, tools }: any) => `${name} ${tools}`)).toEqual([
      "default 2",
      "search 1",
      "teams 2",
    ]);
    expect([b.passes[0].tokens, a.tokens - b.tokenChanges[0].before]).toEqual([b.tokens, b.tokens]);
    expect(b.summary).toContainEqual(expect.objectContaining({ rule: "tool-deferred", level: "safe" }));
    expect(c.tokens - b.tokens).toBeLessThan(10);

    const { stdout } = await history(cwd, "--tags", "[ab]", "--format", "markdown");
    expect(stdout).toMatch(/2 tools \(−1\) and about \d+ tokens \(−\d+\)[^]*### Removed\n\n- `Bash`/);
    expect(stdout).toMatch(/\| `teams` \| not run \| 2 tools, \d+ tokens \|/);
    expect(stdout).toContain("the tools are new (not in the pass `default`)");
    expect(stdout).not.toMatch(/major|Breaking/);
    const followed = JSON.parse((await history(cwd, "--tool", "Team", "--format", "json")).stdout).releases;
    expect(followed[1]).toMatchObject({ pass: "teams", tokens: b.passes[2].tokens / 2 });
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
  expect((await history(cwd)).stdout).toMatch(/gained 180 words[^]*`--tool NAME`/);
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
