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
      taking({ minProperties: 1 }),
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
    ["an object in const", taking({ const: { a: 1 } }), `error enum-value ${p}/const`],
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
    ["21 tools", tools(21), "warning tool-count"],
    ["17 unions", tool(closed(properties(17, { type: ["string", "null"] }))), "warning parameter-count"],
  ],
  openai: [
    ["a dotted name", named("shelf.books.list"), "error tool-name-characters /name"],
    ["an array without items", openArray, `error array-items ${p}`],
    ["a nullable one", taking({ type: ["array", "null"] }), `error array-items ${p}`],
    ["no properties", tool({ type: "object" }), "error root-properties /inputSchema"],
    ["no properties below the root", taking({ type: "object" })],
    ["no schema", { name: "ping" }],
    ["a root union", rootUnion, "error root-combinator /inputSchema/anyOf"],
    ["the uri format", uri, `warning unsupported-format ${p}/format`],
    ["lookaround", pattern("(?=a)"), `warning pattern-feature ${p}/pattern`],
  ],
  "openai-strict": [
    ["the uri format", uri, `error unsupported-format ${p}/format`],
    [
      "a format that is unlisted second-hand",
      taking({ ...text, format: "byte" }),
      `warning unsupported-format ${p}/format`,
    ],
    ["recursion", tree],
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
    ["null in an enum", open({ ...text, enum: ["a", null] }), `error enum-value ${p}/enum`],
    ["a string format", open({ ...text, format: "email" }), `warning unsupported-format ${p}/format`],
    ["a number format", open({ type: "integer", format: "int32" })],
    ["513 tools", numbered(513, (index) => ({ name: `t${index}` })), "error tool-count"],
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
