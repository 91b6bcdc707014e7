import { lintCatalog, lintRules, lintTargets } from "@capture-schemas/contract";
import { describe, expect, test } from "vitest";
import { closed, findings, found, named, p, taking, tool, tools } from "./support.ts";

test("a finding has the place, the remedy and the source, for each default target that objects", () => {
  const finding = {
    id: expect.stringMatching(/^tool-name-characters\/[\da-f]{10}$/),
    tool: "shelf.list",
    severity: "error",
    rule: "tool-name-characters",
    path: "/name",
    message: 'The name holds ".".',
    remedy: 'Use only letters, digits, "_" and "-".',
    source: expect.stringMatching(/^https:/),
  };
  expect(lintCatalog({ tools: [named("shelf.list")] })).toStrictEqual({
    findings: [
      { ...finding, target: "anthropic" },
      { ...finding, target: "openai" },
    ],
    ignored: [],
  });
});

describe("options", () => {
  const catalog = { tools: [tool({ type: "object" }, { name: "a.b" })] };

  test("ignore leaves out a rule, and a repeated target counts once", () => {
    const result = lintCatalog(catalog, { targets: ["openai", "openai"], ignore: ["tool-name-characters"] });
    expect(result.findings.map(({ rule }) => rule)).toEqual(["root-properties"]);
  });

  test("ignore takes a rule for some tools, or an id, and returns what it set aside", () => {
    const tools = ["shelf.list", "shelf.add", "loan.end", "loan.start"].map(named);
    const { findings: all } = lintCatalog({ tools }, { targets: ["openai"] });
    const ignore = ["tool-name-*:shelf.*", { match: all[0]!.id, reason: "Renamed by the gateway." }];
    expect(lintCatalog({ tools }, { targets: ["openai"], ignore })).toEqual({
      findings: [all[1]],
      ignored: [all[0], all[2], all[3]],
    });
  });

  test("an id outlasts a new description, and not a new value", () => {
    const ids = (schema: object) => findings("anthropic-strict", taking(schema)).map(({ id }) => id);
    expect(ids({ type: "object", description: "New." })).toEqual(ids({ type: "object" }));
    expect(ids({ type: "number", maximum: 9 })).not.toEqual(ids({ type: "number", maximum: 8 }));
    expect(new Set(ids({ type: "string", pattern: "(?=a)b{999}" })).size).toBe(2);
  });

  test("the id of a finding about a limit outlasts growth", () => {
    const idsOf = (target: string, some: unknown) => findings(target, some).map(({ id }) => id);
    expect(idsOf("vscode", [named("a_first"), ...tools(130)])).toEqual(idsOf("vscode", tools(129)));
    const wordy = (length: number) => taking({ type: "string", description: "a".repeat(length) });
    expect(idsOf("agents", wordy(7000))).toEqual(idsOf("agents", wordy(6000)));
  });

  test("a stored id that was made from the number of tools still covers its finding", () => {
    const options = { targets: ["vscode"], ignore: ["tool-count/a2e6fc655a"] };
    expect(lintCatalog({ tools: tools(129) }, options)).toMatchObject({ findings: [], ignored: [{}] });
  });

  test.each<[any, string]>([
    [{ targets: ["antropic"] }, 'Did you mean "anthropic"?'],
    [{ targets: ["constructor"] }, "Use one of: mcp, anthropic,"],
    [{ targets: "mcp" }, 'Write a list, such as ["mcp"].'],
    [{ targets: [] }, "Name a target"],
    [{ ignore: ["array_items"] }, 'Did you mean "array-items"?'],
    [{ ignore: [7] }, "Write a list"],
  ])("%j is refused with a remedy", (options, remedy) => {
    expect(() => lintCatalog(catalog, options)).toThrow(
      expect.objectContaining({ code: "INVALID_OPTION", remedy: expect.stringContaining(remedy) }),
    );
  });

  test("target names and rule ids are stable", () => {
    expect(lintTargets.join(" ")).toMatchInlineSnapshot(
      `"mcp anthropic anthropic-strict openai openai-strict gemini bedrock vscode cursor gemini-json-schema xai moonshot deepseek llama.cpp copilot-studio chatgpt agents"`,
    );
    expect(lintRules).toMatchInlineSnapshot(`
      [
        "array-items",
        "boolean-schema",
        "complex-all-of",
        "dangling-ref",
        "description-length",
        "dialect",
        "dropped-keyword",
        "duplicate-name",
        "empty-object",
        "enum-value",
        "external-ref",
        "invalid-header",
        "invalid-pattern",
        "invalid-schema",
        "malformed-tool",
        "missing-input-schema",
        "no-schemas",
        "null-type",
        "open-object",
        "optional-property",
        "output-root-type",
        "parameter-count",
        "pattern-feature",
        "property-name",
        "recursive-schema",
        "ref-location",
        "ref-loop",
        "ref-parameter",
        "ref-siblings",
        "root-combinator",
        "root-properties",
        "root-type",
        "schema-depth",
        "schema-size",
        "token-count",
        "tool-count",
        "tool-name-characters",
        "tool-name-length",
        "type-array",
        "undeclared-required",
        "union-siblings",
        "unknown-tool-mention",
        "unsupported-format",
        "unsupported-keyword",
        "untyped-schema",
        "unused-definition",
      ]
    `);
  });
});

test("what is not a catalog gets a coded error", () => {
  expect(() => lintCatalog({} as any)).toThrow(expect.objectContaining({ code: "INVALID_CATALOG" }));
});

test.each([
  [{ description: 42 }, "error malformed-tool /description"],
  [{ annotations: [] }, "error malformed-tool /annotations"],
  [{ outputSchema: null }, "error malformed-tool /outputSchema"],
  [{ name: "unnamed", malformedName: 7 }, "error malformed-tool /name"],
  [{ inputSchema: null }, "error root-type /inputSchema"],
  [{ inputSchema: "{}" }, "error root-type /inputSchema"],
  [{ inputSchema: { type: "object", properties: [] } }, "error invalid-schema /inputSchema/properties"],
  [{ inputSchema: closed({ p: "string" }) }, `error invalid-schema ${p}`],
])("a tool with %j has one finding", (fields, expected) => {
  expect(found("mcp", tool(undefined, fields))).toEqual([expected]);
});

test.each([
  [{ type: "strng" }, 'Did you mean "string"?'],
  [{ required: true }, 'in the "required" of the object that has them'],
  [{ items: [{}] }, '"prefixItems"'],
  [{ exclusiveMinimum: true }, "Give the bound itself"],
  [{ minimum: "1" }, "it must be a number"],
  [{ minLength: 0.5 }, "it must be a whole number"],
])("the invalid %j gets its own remedy", (schema, remedy) => {
  expect(findings("mcp", taking(schema))).toMatchObject([
    { rule: "invalid-schema", remedy: expect.stringContaining(remedy) },
  ]);
});

test("a repeated name is reported once, whatever it is", () => {
  const repeated = ["__proto__", "constructor", "__proto__", "__proto__"].map(named);
  expect(findings("mcp", repeated)).toMatchObject([
    { tool: "__proto__", rule: "duplicate-name", message: expect.stringContaining("3 tools") },
  ]);
});

describe("a tool without a schema", () => {
  test.each(lintTargets)("passes %s as a grammar tool or a built-in", (target) => {
    const others = [
      { name: "apply_patch", type: "custom", format: { type: "grammar" } },
      { name: "web_search", type: "web_search" },
      { name: "googleSearch", googleSearch: {} },
    ];
    expect(found(target, others)).toEqual([]);
  });

  test("is an error beside tools that have one, or from a server", () => {
    const missing = "error missing-input-schema /inputSchema";
    expect(found("mcp", [tool(), { name: "a" }])).toEqual([missing]);
    expect(found("mcp", [{ name: "a" }, { name: "b" }], { source: { kind: "mcp" } })).toEqual([
      missing,
      missing,
    ]);
  });

  test("passes when an agent sent it", () => {
    expect(found("mcp", [tool(), { name: "a" }], { source: { kind: "agent" } })).toEqual([]);
  });
});

test("a namespace's dot is not part of the name", () => {
  const spawn = tool(undefined, { name: "agents.spawn", type: "function" });
  expect(found("openai", { ...spawn, namespace: { name: "agents" } })).toEqual([]);
  expect(found("openai", { ...spawn, name: "v1.2.spawn", namespace: { name: "v1.2" } })).toEqual([]);
  expect(found("openai", spawn, { source: { kind: "agent" } })).toEqual(["error tool-name-characters /name"]);
});

test("names that were guessed from files are not judged", () => {
  expect(found("openai", named("my tool.v2"), { schemasOnly: true })).toEqual([]);
});

describe("passes", () => {
  test("a pass's own definition adds only its own faults", () => {
    const variant = taking({ type: "array" }, { not: {} });
    const passes = [{ name: "plan", tools: ["find_book"], variants: [variant] }];
    expect(
      findings("openai", taking({ type: "array" }), { passes }).map(({ rule, pass }) => [rule, pass]),
    ).toEqual([
      ["root-combinator", "plan"],
      ["array-items", undefined],
    ]);
  });

  test("a limit holds for each pass, not for their union", () => {
    const all = tools(200);
    const pass = (name: string, from: number, to: number) => ({
      name,
      tools: all.slice(from, to).map((each) => each.name),
      variants: [],
    });
    expect(findings("vscode", all, { passes: [pass("a", 0, 100), pass("b", 100, 200)] })).toEqual([]);
    expect(findings("vscode", all, { passes: [pass("a", 0, 50), pass("b", 50, 200)] })).toMatchObject([
      { rule: "tool-count", pass: "b" },
    ]);
  });
});

test.each([
  ["Use the `find_books` tool first.", "search_books"],
  ["Ids come from the SEARCH_BOOKS tool.", "search_books"],
  ["See search_book.", "search_books"],
  ["To renew, call keep_longer.", "renew_loan"],
  ["The id comes from `find_books`.", "search_books"],
  ["The count comes from total_books.", undefined],
  ["Call search_books first.", undefined],
  ["Use due_books for the late ones.", undefined],
  ["Use the all_books parameter.", undefined],
  ["Use the web_search tool of another server.", undefined],
  ["It was formerly find_books.", undefined],
])("the description %j points to a missing tool, which may be %s", (description, meant) => {
  const renew = {
    ...named("renew_loan"),
    _meta: { "capture-schemas/formerly": { formerly: ["keep_longer"] } },
  };
  const lend = tool(closed({ kind: { type: "string", enum: ["due_books"], description } }), { name: "lend" });
  expect(findings("mcp", [named("search_books"), renew, lend]).map(({ remedy }) => remedy)).toEqual(
    meant ? [`Name the tool that is meant, which may be "${meant}".`] : [],
  );
});

test("a missing tool is also noticed where names are in camel case", () => {
  const description = "Use findBooks first, and see BookCovers.";
  const tools = [named("searchBooks"), named("getBookCovers"), { ...named("lend"), description }];
  expect(findings("mcp", tools).map(({ message }) => message)).toEqual([
    'The description names the tool "findBooks", which is not listed.',
  ]);
});
