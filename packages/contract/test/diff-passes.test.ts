import { diffCatalogs } from "@capture-schemas/contract";
import { expect, test } from "vitest";

const lines = (before: any, after: any) =>
  diffCatalogs(before, after).changes.map(({ rule, tool, pass }) => `${rule} ${tool} ${pass}`);

/** A catalog from each pass's tools, one letter each. */
function offering(passes: Record<string, string>) {
  const tools = [...new Set(Object.values(passes).join(""))].map((name) => ({ name }));
  const list = Object.entries(passes).map(([name, own]) => ({ name, tools: own.split(""), variants: [] }));
  return list.length > 1 ? { tools, passes: list } : { tools };
}

test.each<[string, Record<string, string>, Record<string, string>, string[]]>([
  [
    "a tool moves behind the first variant",
    { default: "ab" },
    { default: "a", admin: "ab" },
    ["pass-tool-removed b default"],
  ],
  ["the first variant takes nothing away", { default: "ab" }, { default: "ab", safe: "a" }, []],
  ["a variant is renamed", { default: "abc", safe: "ab" }, { default: "abc", reader: "ab" }, []],
  [
    "two variants are renamed, and one loses a tool",
    { default: "abcd", one: "ab", two: "cd" },
    { default: "abcd", second: "cd", first: "a" },
    ["pass-tool-removed b first"],
  ],
  [
    "a variant is dropped, and another offers all its tools",
    { default: "ab", safe: "a" },
    { default: "ab" },
    [],
  ],
  [
    "a variant is dropped, and no other offers all its tools",
    { default: "a", all: "ab", other: "b" },
    { default: "a", other: "b" },
    ["pass-tool-removed b all"],
  ],
])("%s", (_, before, after, expected) => {
  expect(lines(offering(before), offering(after))).toEqual(expected);
});

test("an imported list is not taken for a server's default pass", () => {
  const imported = { ...offering({ default: "ab" }), source: { kind: "import" } };
  expect(lines(imported, { ...offering({ default: "a", admin: "ab" }), source: { kind: "mcp" } })).toEqual(
    [],
  );
});

const digest = { name: "digest" };
const surface = (prompts: object[] | undefined) => ({ capabilities: {}, prompts });
const showing = (plain: object[] | undefined, admin: object[]) => ({
  tools: [],
  server: surface(plain?.length ? plain : admin),
  passes: [
    { name: "default", tools: [], variants: [], server: surface(plain) },
    { name: "admin", tools: [], variants: [], server: surface(admin) },
  ],
});

test.each([
  [showing([], [digest]), "prompt-removed digest default"],
  [showing([digest], []), "prompt-removed digest admin"],
  [showing([], []), "prompt-removed digest undefined"],
  [showing(undefined, [digest]), "list-unrecorded digest default"],
  [
    showing([digest], [{ ...digest, arguments: [{ name: "tag", required: true }] }]),
    "prompt-argument-required digest admin",
  ],
])("prompts are compared in each pass: %#", (after, expected) => {
  expect(lines(showing([digest], [digest]), after)).toEqual([expected]);
});

test("a prompt that moves behind the first variant is a break", () => {
  expect(lines({ tools: [], server: surface([digest]) }, showing([], [digest]))).toEqual([
    "prompt-removed digest default",
  ]);
});

test("a dropped variant's prompts must be in the pass that its users are left with", () => {
  const before = showing([], [digest]);
  const extra = { ...before.passes[1]!, name: "extra" };
  expect(lines({ ...before, passes: [...before.passes, extra] }, before)).toEqual([]);
  const withTool = (passes: any[]) => ({ ...before, tools: [{ name: "a" }], passes });
  const plain = { ...before.passes[0]!, tools: ["a"] };
  expect(
    lines(
      withTool([plain, before.passes[1], { ...extra, tools: ["a"] }]),
      withTool([plain, before.passes[1]]),
    ),
  ).toEqual(["prompt-removed digest extra"]);
});

test("a lock that did not record each pass's prompts gives no false break, and says what it lacks", () => {
  const after = showing([], [digest]);
  const before = { ...after, passes: after.passes.map((pass) => ({ ...pass, server: undefined })) };
  expect(diffCatalogs(before as any, after as any)).toMatchObject({ changes: [], uncompared: ["passes"] });
});

test("against such a lock, a prompt that only a new pass keeps is a break", () => {
  const { passes, ...catalog } = showing([], [digest]);
  const before = { ...catalog, passes: passes.map((pass) => ({ ...pass, server: undefined })) };
  const moved = [...showing([], []).passes, { ...passes[1], name: "extra" }];
  expect(lines(before, { ...catalog, passes: moved }).sort()).toEqual([
    "prompt-removed digest admin",
    "prompt-removed digest default",
  ]);
  expect(lines(before, showing([], []))).toEqual(["prompt-removed digest undefined"]);
});

test("a tool that the first pass gains or loses is not compared with another pass's definition", () => {
  const [plain, admin] = [{}, { force: {} }].map((properties) => ({
    name: "a",
    inputSchema: { properties },
  }));
  const adminOnly = {
    tools: [admin],
    passes: [
      { name: "default", tools: [], variants: [] },
      { name: "admin", tools: ["a"], variants: [] },
    ],
  };
  const both = (own: unknown) => ({
    tools: [plain],
    passes: [
      { name: "default", tools: ["a"], variants: [] },
      { name: "admin", tools: ["a"], variants: own ? [own] : [] },
    ],
  });
  expect(lines(adminOnly, both(admin))).toEqual(["pass-tool-added a default"]);
  expect(lines(both(admin), adminOnly)).toEqual(["pass-tool-removed a default"]);
  expect(lines(adminOnly, both(undefined))[0]).toBe("parameter-removed a undefined");
  expect(lines(adminOnly, both({ ...plain, title: "A" }))[0]).toBe("parameter-removed a admin");
});

test("a tool that an agent defers is no break, and costs nothing in the default pass", () => {
  const agent = (kind: string, ...sent: string[]): any => ({
    source: { kind },
    tools: [{ name: "ToolSearch" }, { name: "Cron", description: "Runs a job later." }],
    passes: [
      { name: "default", tools: sent, variants: [] },
      { name: "all", tools: ["Cron"], variants: [] },
    ],
  });
  const diff = (kind: string) => diffCatalogs(agent(kind, "ToolSearch", "Cron"), agent(kind, "ToolSearch"));
  expect(diff("agent").changes).toMatchObject([{ rule: "tool-deferred", pass: "default" }]);
  expect(diff("agent").tokens.after).toBeLessThan(diff("agent").tokens.before);
  expect(diff("mcp").changes).toMatchObject([{ rule: "pass-tool-removed" }]);
});
