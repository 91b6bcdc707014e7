import { lintTargets } from "@capture-schemas/contract";
import { describe, expect, test } from "vitest";
import {
  closed,
  findings,
  found,
  named,
  nested,
  numbered,
  open,
  p,
  properties,
  taking,
  text,
  tool,
  tools,
} from "./support.ts";

/** A title, the tools, and every finding that they get. */
type Case = [string, unknown, ...string[]];

const long = (length: number) => "a".repeat(length);
const withParameter = (name: string) => tool(closed({ [name]: text }));
const rootUnion = tool(
  closed({ isbn: text, title: text }, { anyOf: [{ required: ["isbn"] }, { required: ["title"] }] }),
);
const openArray = taking({ type: "array" });
const uri = taking({ ...text, format: "uri" });
const pattern = (source: string) => taking({ ...text, pattern: source });
const draft07 = { $schema: "http://json-schema.org/draft-07/schema#" };
const tuple = taking({ type: "array", items: [text, text] }, draft07);
const tree = taking(
  { $ref: "#/$defs/Node" },
  { $defs: { Node: closed({ next: { $ref: "#/$defs/Node" } }) } },
);
const tally = { $ref: "#/$defs/Tally", $defs: { Tally: closed({ open: { type: "integer" } }) } };
const anEnum = (count: number, length: number) =>
  taking({ ...text, enum: numbered(count, (index) => String(index).padEnd(length, "x")) });

const header = (name: unknown, schema: object = text) => ({ ...schema, "x-mcp-header": name });
const shelf = closed({ code: text });
const toShelf = (beside: object = {}, more: object = {}) =>
  taking({ $ref: "#/$defs/Shelf", ...beside }, { $defs: { Shelf: { ...shelf, ...more } } });
const node = (next: object, more: object = {}) =>
  taking({ $ref: "#/$defs/Node" }, { $defs: { Node: closed({ next }, more) } });
const toNode = { $ref: "#/$defs/Node" };
const anyValue = taking({ description: "Any value." });
const either = closed(
  { isbn: text, title: text },
  { anyOf: [{ required: ["isbn"] }, { required: ["title"] }] },
);
const patternCases = (severity: string, sources: string[]) =>
  sources.map((source): Case => [source, pattern(source), `${severity} pattern-feature ${p}/pattern`]);

const cases: Record<string, Case[]> = {
  mcp: [
    ["a dotted name", named("shelf.books.list")],
    ["a space in the name", named("find book"), "warning tool-name-characters /name"],
    ["a name of 129", named(long(129)), "warning tool-name-length /name"],
    ["names that differ in case", [named("find"), named("Find")]],
    ["a root union", rootUnion],
    ["the advised form for no arguments", tool({ type: "object", additionalProperties: false })],
    ["a draft-07 tuple", tuple],
    ["recursion", tree],
    ["a root reference without a type", tool(tally), "error root-type /inputSchema"],
    [
      "the same as output",
      tool(undefined, { outputSchema: tally }),
      "warning output-root-type /outputSchema",
    ],
    [
      "an invalid output",
      tool(undefined, { outputSchema: closed({}, { required: true }) }),
      "error invalid-schema /outputSchema/required",
    ],
    [
      "headers at any depth",
      tool(closed({ a: header("A"), b: closed({ c: header("C", { type: "integer" }) }) })),
    ],
    ["a header that is no text", taking(header(true)), `error invalid-header ${p}/x-mcp-header`],
    [
      "a header on a number",
      taking(header("A", { type: "number" })),
      `error invalid-header ${p}/x-mcp-header`,
    ],
    [
      "a header in a list",
      taking({ type: "array", items: header("A") }),
      `error invalid-header ${p}/items/x-mcp-header`,
    ],
    [
      "a header twice",
      tool(closed({ a: header("ID"), p: header("id") })),
      `error invalid-header ${p}/x-mcp-header`,
    ],
    [
      "icons and execution",
      tool(undefined, { icons: [{ src: "a.png", sizes: ["any"] }], execution: { taskSupport: "optional" } }),
    ],
    ["icons that are no list", tool(undefined, { icons: { src: "a.png" } }), "error malformed-tool /icons"],
    [
      "sizes as text",
      tool(undefined, { icons: [{ src: "a.png", sizes: "48x48" }] }),
      "error malformed-tool /icons/0",
    ],
    [
      "an unknown task support",
      tool(undefined, { execution: { taskSupport: true } }),
      "error malformed-tool /execution/taskSupport",
    ],
    [
      "a closed map",
      taking({ type: "object", patternProperties: { "^a": text }, additionalProperties: false }),
    ],
    ["a boolean below the top level", taking(closed({ any: true }))],
    ["a type array", taking({ type: ["string", "null"] }), `warning type-array ${p}/type`],
  ],
  anthropic: [
    ["a dotted name", named("shelf.books.list"), "error tool-name-characters /name"],
    ["a name of 128", named(long(128))],
    ["a name of 129", named(long(129)), "error tool-name-length /name"],
    ["an empty name", named(""), "error tool-name-length /name"],
    ["a root union", rootUnion, "error root-combinator /inputSchema/anyOf"],
    ["a root condition", tool(closed({}, { if: {} })), "warning root-combinator /inputSchema/if"],
    ["a nested union", taking({ oneOf: [text, { type: "null" }] })],
    ["a sign in a parameter", withParameter("due<="), "error property-name /inputSchema/properties/due<="],
    ["a slash in a parameter", withParameter("a/b~"), "error property-name /inputSchema/properties/a~1b~0"],
    ["a parameter of 65", withParameter(long(65)), `error property-name /inputSchema/properties/${long(65)}`],
    ["a sign in a nested property", taking(closed({ "due<=": text }))],
    ["a parameter that is a reference", toShelf(), `warning ref-parameter ${p}`],
    ["one with a type", toShelf({ type: "object" })],
    ["a draft-07 input", taking(text, draft07)],
    ["a draft-07 tuple", tuple, `error invalid-schema ${p}/items`],
    [
      "a draft-07 output",
      tool(undefined, { outputSchema: closed({}, draft07) }),
      "warning dialect /outputSchema/$schema",
    ],
  ],
  "anthropic-strict": [
    ["an optional property", taking(text, { required: [] })],
    ["the uri format", uri],
    ["another format", taking({ ...text, format: "byte" }), `error unsupported-format ${p}/format`],
    [
      "a record",
      taking({ type: "object", additionalProperties: text }),
      `error open-object ${p}/additionalProperties`,
    ],
    ["a nullable open object", taking({ type: ["object", "null"] }), `error open-object ${p}`],
    ["a bound", taking({ type: "number", minimum: 1 }), `error unsupported-keyword ${p}/minimum`],
    [
      "a keyword on neither list",
      taking(closed({ a: text }, { minProperties: 1 })),
      `warning unsupported-keyword ${p}/minProperties`,
    ],
    ["minItems 1", taking({ type: "array", items: text, minItems: 1 })],
    [
      "minItems 2",
      taking({ type: "array", items: text, minItems: 2 }),
      `error unsupported-keyword ${p}/minItems`,
    ],
    ["oneOf", taking({ oneOf: [text] }), `error unsupported-keyword ${p}/oneOf`],
    [
      "oneOf at the root, once",
      tool(closed({}, { oneOf: [{}] })),
      "error root-combinator /inputSchema/oneOf",
    ],
    ["a described union", taking({ description: "Either.", anyOf: [text, { type: "null" }] })],
    ["a simple allOf", taking({ allOf: [text, { format: "date" }] })],
    ["an allOf of two types", taking({ allOf: [text, { type: "null" }] }), `error complex-all-of ${p}/allOf`],
    ["an object in const", taking({ type: "array", const: [1] }), `error enum-value ${p}/const`],
    ["recursion", tree, "error recursive-schema /inputSchema/$defs/Node/properties/next/$ref"],
    ...["(?<!a)b", "(a)\\1", "(?<x>a)\\k<x>", "\\bword"].map((source): Case => [
      source,
      pattern(source),
      `error pattern-feature ${p}/pattern`,
    ]),
    ...["\\(?=", "[(?=\\b]", "[\\]\\b]", "\\\\b\\\\1", "(?<year>\\d{4})", "\\u{1000}"].map((source): Case => [
      source,
      pattern(source),
    ]),
    ["a class of five million escapes", pattern(`[${"\\b".repeat(5e6)}]`)],
    ["a large repeat", pattern("a{1,5000}"), `warning pattern-feature ${p}/pattern`],
    ["21 tools", tools(21), "error tool-count"],
    ["25 optional parameters", tool(closed(properties(25), { required: [] })), "error parameter-count"],
    [
      "a nullable enum",
      taking({ type: ["string", "null"], enum: ["a", null] }),
      `error enum-value ${p}/enum`,
    ],
    ["17 unions", tool(closed(properties(17, { type: ["string", "null"] }))), "error parameter-count"],
  ],
  openai: [
    ["a dotted name", named("shelf.books.list"), "error tool-name-characters /name"],
    ["an array without items", openArray, `error array-items ${p}`],
    ["a nullable one", taking({ type: ["array", "null"] }), `error array-items ${p}`],
    ["129 tools", tools(129), "error tool-count"],
    ["an untyped property", anyValue, `warning untyped-schema ${p}`],
    ["untyped items", taking({ type: "array", items: {} })],
    ...patternCases("error", ["^\\p{L}+$", "^[\\P{L}_]+$"]),
    ["an escaped backslash before p", pattern("\\\\p{2}")],
    ["no properties", tool({ type: "object" }), "error root-properties /inputSchema"],
    ["no properties below the root", taking({ type: "object" })],
    ["no schema", { name: "ping" }],
    ["a root union", rootUnion, "error root-combinator /inputSchema/anyOf"],
    ["the uri format", uri, `warning unsupported-format ${p}/format`],
    ["lookaround", pattern("(?=a)"), `warning pattern-feature ${p}/pattern`],
  ],
  "openai-strict": [
    ["a newline in an enum", taking({ ...text, enum: ["a\nb"] }), `error enum-value ${p}/enum`],
    ["a quote in an enum", taking({ ...text, enum: ['5"'] }), `error enum-value ${p}/enum`],
    ["the uri format", uri, `error unsupported-format ${p}/format`],
    [
      "a format that is unlisted second-hand",
      taking({ ...text, format: "byte" }),
      `warning unsupported-format ${p}/format`,
    ],
    ["recursion", tree],
    ["an untyped property", anyValue, `error untyped-schema ${p}`],
    ["an untyped branch", taking({ anyOf: [text, { const: 1 }] }), `error untyped-schema ${p}/anyOf/1`],
    ["a described reference", toShelf({ description: "Where." }), `error ref-siblings ${p}`],
    ["a union on an object", taking(either), `error union-siblings ${p}/anyOf`],
    ["bounds", taking({ type: "array", items: { type: "number", minimum: 1 }, minItems: 2, maxItems: 3 })],
    ["an open root", tool({ type: "object", properties: {} }), "error open-object /inputSchema"],
    [
      "uniqueItems",
      taking({ type: "array", items: text, uniqueItems: true }),
      `error unsupported-keyword ${p}/uniqueItems`,
    ],
    ["allOf", taking({ allOf: [text] }), `error unsupported-keyword ${p}/allOf`],
    ["oneOf", taking({ oneOf: [text] }), `error unsupported-keyword ${p}/oneOf`],
    ["a tuple", tuple, `error unsupported-keyword ${p}/items`],
    ["a boolean schema", taking(true), `error boolean-schema ${p}`],
    ["an external reference", taking({ $ref: "isbn.json" }), `error external-ref ${p}/$ref`],
    [
      "depth by reference",
      taking({ $ref: "#/$defs/Deep" }, { $defs: { Deep: nested(10) } }),
      "warning schema-depth /inputSchema",
    ],
    ["1,001 enum values", anEnum(1001, 4), "warning schema-size /inputSchema"],
    ["a wordy enum of 251", anEnum(251, 60), `warning schema-size ${p}/enum`],
    ["a wordy enum of 250", anEnum(250, 70)],
    ["120,001 characters", anEnum(1, 120_000), "warning schema-size /inputSchema"],
  ],
  bedrock: [
    ["a dotted name", named("shelf.books.list"), "error tool-name-characters /name"],
    ["a hyphen", named("find-book"), "warning tool-name-characters /name"],
    ["a leading underscore", named("_find"), "warning tool-name-characters /name"],
    ["a name of 65", named(long(65)), "error tool-name-length /name"],
    ["no root type", tool({ properties: {} }), "error root-type /inputSchema"],
    ["a root union", rootUnion, "warning root-combinator /inputSchema/anyOf"],
  ],
  vscode: [
    ["an array without items", openArray, `error array-items ${p}`],
    ["one in a definition", taking(text, { $defs: { List: { type: "array" } } })],
    [
      "one called definitions",
      tool(closed({ definitions: { type: "array" } })),
      "error array-items /inputSchema/properties/definitions",
    ],
    [
      "a closed 2020-12 tuple",
      taking({ type: "array", prefixItems: [text], items: false }),
      `error array-items ${p}/items`,
    ],
    ["a draft-07 tuple", tuple],
    ["a repeated enum value", taking({ enum: ["a", "b", "a"] }), `error invalid-schema ${p}/enum`],
    ["a root array", tool({ type: "array", items: text }), "error root-type /inputSchema"],
    ["a root union", rootUnion, "warning root-combinator /inputSchema/anyOf"],
    [
      "a long description",
      taking({ description: long(1025) }),
      `warning description-length ${p}/description`,
    ],
  ],
  cursor: [
    ["a name of 59", named(long(59))],
    ["a name of 60", named(long(60)), "warning tool-name-length /name"],
    ["80 tools", tools(80)],
    ["81 tools", tools(81), "warning tool-count"],
  ],
  gemini: [
    ["an empty string in an enum", open({ ...text, enum: ["", "a"] }), `error enum-value ${p}/enum`],
    ["dots and colons in the name", { name: "shelf.books:list" }],
    ["a leading digit", { name: "3d" }, "error tool-name-characters /name"],
    ["a hyphen in a parameter", open(text, "a-b"), "error property-name /inputSchema/properties/a-b"],
    [
      "its own spellings",
      tool({ type: "OBJECT", properties: { p: { type: "STRING", nullable: true, maxLength: "9" } } }),
    ],
    ["an unknown type", open({ type: "TEXT" }), `error invalid-schema ${p}/type`],
    ["a closed object", tool(), "error unsupported-keyword /inputSchema/additionalProperties"],
    ["an array without items", open({ type: "array" }), `error array-items ${p}`],
    ["one in capitals", open({ type: "ARRAY" }), `error array-items ${p}`],
    [
      "an undeclared name",
      tool({ type: "object", properties: {}, required: ["a"] }),
      "error undeclared-required /inputSchema/required/0",
    ],
    ["untyped items", open({ type: "array", items: {} }), `error untyped-schema ${p}/items`],
    ["a type beside a union", open({ ...text, anyOf: [text] }), `error union-siblings ${p}/anyOf`],
    [
      "properties on a string",
      open({ ...text, properties: {} }),
      `error unsupported-keyword ${p}/properties`,
    ],
    ["a free-form object", open({ type: "object" }), `warning empty-object ${p}`],
    ["null in an enum", open({ ...text, enum: ["a", null] }), `error enum-value ${p}/enum`],
    ["a string format", open({ ...text, format: "email" }), `warning unsupported-format ${p}/format`],
    ["a number format", open({ type: "integer", format: "int32" })],
    ["513 tools", numbered(513, (index) => ({ name: `t${index}` })), "error tool-count"],
  ],
  "gemini-json-schema": [
    ["what `gemini` refuses", taking({ type: ["integer", "null"], enum: [1, null] }, draft07)],
    ["a leading digit", named("3d"), "error tool-name-characters /name"],
    ["a draft-07 tuple", tuple, `error invalid-schema ${p}/items`],
    [
      "a loop of required properties",
      tree,
      "error recursive-schema /inputSchema/$defs/Node/properties/next/$ref",
    ],
    ["a loop through an optional one", node(toNode, { required: [] })],
    ["a loop through a nullable one", node({ anyOf: [toNode, { type: "null" }] })],
    ["a loop through a list", node({ type: "array", items: toNode })],
  ],
  xai: [
    ["a slash in an enum", taking({ ...text, enum: ["csv", "text/plain"] }), `error enum-value ${p}/enum`],
    ["a root union of conditions", rootUnion, "error root-combinator /inputSchema/anyOf"],
    ["a root union of objects", tool({ type: "object", oneOf: [shelf, shelf] })],
    ["a boolean schema", taking(true), `error boolean-schema ${p}`],
    ["a draft-07 tuple", tuple, `error unsupported-keyword ${p}/items`],
    ["a free-form object", taking({ type: "object" }), `warning empty-object ${p}`],
    ["one that says so", taking({ type: "object", additionalProperties: true })],
    ...patternCases("warning", ["^(?i)a$", "a+"]),
  ],
  moonshot: [
    ["a leading digit", named("21st"), "error tool-name-characters /name"],
    ["a type beside a union", taking(either), `error union-siblings ${p}/anyOf`],
    ["a root union", rootUnion, "error root-combinator /inputSchema/anyOf"],
    ["an untyped enum", taking({ enum: ["a"] }), `error untyped-schema ${p}`],
    ["a described reference", toShelf({ description: "To." })],
    [
      "one described twice",
      toShelf({ description: "To." }, { description: "A shelf." }),
      `error ref-siblings ${p}`,
    ],
    [
      "a reference to a property",
      tool(closed({ a: text, p: { $ref: "#/properties/a" } })),
      `error ref-location ${p}/$ref`,
    ],
    ["120,001 bytes", anEnum(1, 120_000), "error schema-size /inputSchema"],
  ],
  deepseek: [
    ["a dotted name", named("a.b"), "error tool-name-characters /name"],
    ["a repeated name", [named("a"), named("a")], "error duplicate-name /name"],
    ...patternCases("error", ["^[^:\\0]+$"]),
    ["NUL in hexadecimal", pattern("^[^:\\x00]+$")],
  ],
  "llama.cpp": [
    ["an anchored pattern", pattern("^[0-9]+$")],
    ...patternCases("error", [
      "[A-Z][0-9]+",
      "^a",
      "^\\d+$",
      "^[\\w-]+$",
      "^(?!a).*$",
      "^a\\/b$",
      "^[a\\-z]+$",
    ]),
    ["an escaped backslash before a slash", pattern("^a\\\\/b$")],
    ["a length of 1,999", taking({ ...text, maxLength: 1999 })],
    ["a length of 2,000", taking({ ...text, maxLength: 2000 }), `error unsupported-keyword ${p}/maxLength`],
    ["only a description", anyValue, `error untyped-schema ${p}`],
    ["an empty schema", taking({})],
    ["zod's undefined", taking({ anyOf: [{ not: {} }, text] }), `error unsupported-keyword ${p}/anyOf/0/not`],
    ["empty properties", taking({ type: "object", properties: {} }), `warning empty-object ${p}`],
  ],
  "copilot-studio": [
    ["a reference", toShelf(), `error unsupported-keyword ${p}/$ref`],
    [
      "an exclusive bound",
      taking({ type: "integer", exclusiveMinimum: 0 }),
      `error unsupported-keyword ${p}/exclusiveMinimum`,
    ],
    ["a type array", taking({ type: ["string", "null"] }), `error type-array ${p}/type`],
    ["an enum", anEnum(2, 1), "warning dropped-keyword /inputSchema"],
  ],
  chatgpt: [
    ["one wordy tool", tool(undefined, { description: "book ".repeat(5000) }), "warning token-count"],
  ],
  agents: [
    ["references and unions", node({ oneOf: [toNode, { type: ["string", "null"] }] })],
    ["a root union", rootUnion, "error root-combinator /inputSchema/anyOf"],
    ["a sign in a parameter", withParameter("$top"), "error property-name /inputSchema/properties/$top"],
    ["a dotted name", named("a.b"), "warning tool-name-characters /name"],
    ["a name of 57", named(long(57)), "warning tool-name-length /name"],
    [
      "a long description",
      tool(undefined, { description: long(4097) }),
      "warning description-length /description",
    ],
    ["a format", uri, "warning dropped-keyword /inputSchema"],
    [
      "an open root",
      tool({ type: "object", additionalProperties: true }),
      "warning open-object /inputSchema/additionalProperties",
    ],
    ["a large schema", taking({ ...text, description: long(5000) }), "warning schema-size /inputSchema"],
    [
      "one that is large only in what Codex removes",
      taking({ ...text, title: long(5000) }, { $defs: { Unused: { description: long(5000) } } }),
      "warning unused-definition /inputSchema/$defs",
    ],
  ],
};

describe.each(Object.entries(cases))("%s", (target, targetCases) => {
  test.each(targetCases)("%s", (_, subject, ...expected) => {
    expect(found(target, subject)).toEqual(expected);
  });
});

test("every target has cases", () => {
  expect(Object.keys(cases).sort()).toEqual(lintTargets.toSorted());
});

test.each([
  [{ type: "integer", exclusiveMinimum: 0 }, 'Use "minimum": 1, which means the same'],
  [{ type: "integer", exclusiveMaximum: 2.5 }, 'Use "maximum": 2, which means the same'],
  [{ type: "number", exclusiveMinimum: 0 }, 'Use "minimum": 0, which is looser'],
  [{ ...text, const: "hold" }, 'Use an "enum" with that one value'],
])("gemini says what stands in for %j", (schema, remedy) => {
  expect(findings("gemini", open(schema))).toMatchObject([
    { severity: "error", remedy: expect.stringContaining(remedy) },
  ]);
});

test("cursor counts the server's name", () => {
  const source = { kind: "mcp", name: "lending-library" };
  expect(found("cursor", named(long(44)), { source })).toEqual([]);
  expect(found("cursor", named(long(45)), { source })).toEqual(["warning tool-name-length /name"]);
});

test.each(lintTargets)("%s takes neither a property's name nor a value for a keyword", (target) => {
  const names = [
    "format",
    "title",
    "type",
    "oneOf",
    "minimum",
    "pattern",
    "items",
    "not",
    "required",
    "constructor",
  ];
  const schema = closed(
    Object.fromEntries(names.map((name) => [name, text])),
    target === "gemini" ? { additionalProperties: undefined } : {},
  );
  expect(
    found(target, tool({ ...schema, example: { type: "array", $ref: "#/nowhere", format: "uri" } })),
  ).toEqual([]);
});
