import { diffCatalogs } from "@capture-schemas/contract";
import { describe, expect, test } from "vitest";
import { object, validatorFor } from "./diff-support.ts";

const text = { type: "string" };
const tool = (name: string, inputSchema: object, aliases?: object, rest = {}): any => ({
  name,
  inputSchema,
  ...(aliases && { _meta: { "capture-schemas/formerly": aliases } }),
  ...rest,
});
const diff = (before: any, after: any, options = {}) =>
  diffCatalogs({ tools: [before].flat() }, { tools: [after].flat() }, options);
const rules = (before: any, after: any) => diff(before, after).changes.map(({ rule }) => rule);

const [withQ, withQuery] = [object({ q: text }, ["q"]), object({ query: text }, ["query"])];
const ofQ = { parameters: { query: ["q"] } };
const both = { formerly: ["find_books"], ...ofQ };

describe("aliases", () => {
  test("a rename fails with the entry that mends it, passes with that, and dropping it is the break", () => {
    const description = { description: "Finds books by their title." };
    const [old, bare] = [
      tool("find_books", withQ, undefined, description),
      tool("search_books", withQuery, undefined, description),
    ];
    const aliased = tool("search_books", withQuery, both, description);
    expect(diff(old, bare).summary.map(({ rule, aliases }) => [rule, aliases])).toEqual([
      ["tool-renamed", { search_books: { formerly: ["find_books"] } }],
      ["parameter-renamed", { search_books: ofQ }],
    ]);
    expect(diff(old, aliased)).toMatchObject({
      changes: [{ rule: "tool-aliased", renamedTo: "search_books" }, { rule: "parameter-aliased" }],
      bump: "minor",
    });
    expect(rules(aliased, bare)).toEqual(["alias-removed", "alias-removed"]);
  });

  test("the entry that mends a second rename keeps the aliases of the first", () => {
    const { summary } = diff(tool("search_books", withQuery, both), tool("searchBooks", withQuery, both));
    expect(summary).toMatchObject([
      { aliases: { searchBooks: { formerly: ["find_books", "search_books"], ...ofQ } } },
    ]);
  });

  test("a break behind an alias has a witness in the old names", () => {
    const after = tool("t", object({ query: { ...text, minLength: 2 } }, ["query"]), ofQ);
    const [change] = diff(tool("t", withQ), after).changes;
    expect(change).toMatchObject({ rule: "constraint-tightened", witness: { q: "a" } });
    expect(validatorFor(withQ)(change!.witness)).toBe(true);
  });

  const union = (name: string) => ({
    ...object({ [name]: text, id: text }),
    anyOf: [{ required: [name] }, { required: ["id"] }],
  });
  const behindRef = (name: string) => ({ $ref: "#/$defs/A", $defs: { A: object({ [name]: text }, [name]) } });
  const referred = (name: string) => object({ [name]: text, other: { $ref: `#/properties/${name}` } });
  const recursive = (name: string) => object({ [name]: text, or: { $ref: "#" } });
  test.each([
    ["a union", union("q"), union("query"), []],
    ["a $ref at the root", behindRef("q"), behindRef("query"), []],
    ["a $ref to the parameter", referred("q"), referred("query"), []],
    ["a recursion, where the alias does not hold", recursive("q"), recursive("query"), ["parameter-renamed"]],
    [
      "a schema that listed both names",
      object({ q: { ...text, deprecated: true }, query: text }),
      object({ query: text }),
      [],
    ],
    [
      "a schema whose old name took more",
      object({ q: { type: ["string", "null"], deprecated: true }, query: text }),
      object({ query: text }),
      ["type-narrowed"],
    ],
  ])("a parameter is followed through %s", (_, before, after, breaks) => {
    expect(rules(tool("t", before), tool("t", after, ofQ))).toEqual([...breaks, "parameter-aliased"]);
  });

  test("an alias cannot merge two parameters that a call may have given together", () => {
    const after = tool("t", object({ query: text }), ofQ);
    expect(rules(tool("t", object({ q: text, query: text })), after)).toEqual(["parameter-removed"]);
  });

  test("an alias that leads nowhere, or that two claim, mends nothing", () => {
    expect(rules(tool("t", withQ), tool("t", object({}), ofQ))).toEqual(["parameter-removed"]);
    const claimants = ["x", "y"].map((name) => tool(name, {}, { formerly: ["old"] }));
    expect(rules(tool("old", withQ), claimants)).toContain("tool-removed");
  });

  test("a tool that becomes an alias of its neighbour is compared with that", () => {
    const after = tool("search", withQuery, { formerly: ["find"] });
    expect(rules([tool("find", withQuery), tool("search", withQuery)], after)).toEqual(["tool-aliased"]);
    expect(rules([tool("find", withQ), tool("search", withQuery)], after)).toContain("parameter-renamed");
  });

  test("an alias that moves to another tool is a break", () => {
    const alias = { formerly: ["old"] };
    expect(rules([tool("a", {}, alias), tool("b", {})], [tool("a", {}), tool("b", {}, alias)])).toEqual([
      "alias-removed",
    ]);
  });

  test("an alias must hold in each pass that defines the tool in its own way", () => {
    const catalog = (only: any, own: any) => ({
      tools: [only],
      passes: [{ name: "admin", tools: [only.name], variants: [own] }],
    });
    const [old, aliased, bare] = [tool("old", {}), tool("x", {}, { formerly: ["old"] }), tool("x", {})];
    const breaks = (before: any, after: any) =>
      diffCatalogs(before, after).changes.filter(({ level }) => level === "breaking");
    expect(breaks(catalog(old, old), catalog(aliased, aliased))).toEqual([]);
    for (const before of [old, aliased])
      expect(breaks(catalog(before, before), catalog(aliased, bare))).toMatchObject([
        { rule: "alias-removed", pass: "admin" },
      ]);
  });

  test("a rename is followed into the passes", () => {
    const catalog = (only: any, offered: string[]) => ({
      tools: [only],
      passes: [{ name: "admin", tools: offered, variants: [] }],
    });
    const { changes } = diffCatalogs(
      catalog(tool("old", {}), ["old"]),
      catalog(tool("x", {}, { formerly: ["old"] }), []),
    );
    expect(changes.map(({ rule }) => rule)).toEqual(["pass-tool-removed", "tool-aliased"]);
  });
});

describe("deprecation", () => {
  const marked = { ...text, deprecated: true };

  test("a mark is no break, and is told once", () => {
    const [plain, flagged] = [tool("t", object({ q: text })), tool("t", object({ q: marked }))];
    expect(diff(plain, flagged)).toMatchObject({
      changes: [{ rule: "parameter-deprecated" }],
      bump: "minor",
    });
    expect(rules(flagged, tool("t", object({ q: { ...marked, description: "Deprecated." } })))).toEqual([
      "description-changed",
    ]);
    expect(rules(plain, { ...plain, description: "Deprecated: call u." })).toEqual([
      "description-changed",
      "tool-deprecated",
    ]);
  });

  test("a team can allow removing what was marked, and nothing else", () => {
    const before = [
      tool("find", object({ q: marked, n: text })),
      tool("old_search", {}, undefined, { deprecated: true }),
    ];
    const after = [tool("find", object({ query: text })), tool("oldSearch", {})];
    const { changes } = diff(before, after, { ignore: ["deprecated-*-removed"] });
    expect(changes.filter(({ level }) => level === "breaking")).toMatchObject([
      { rule: "parameter-removed" },
    ]);
  });

  test("the id of a removal accepts it whether or not it was marked", () => {
    const ignore = diff(tool("t", {}), []).changes.map(({ id }) => id);
    expect(diff(tool("t", { deprecated: true }), [], { ignore }).ignored).toMatchObject([
      { rule: "deprecated-tool-removed" },
    ]);
  });
});
