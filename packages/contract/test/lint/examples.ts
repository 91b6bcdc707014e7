import type { RuleId } from "../../src/lint/rules.ts";
import { closed, named, nested, open, properties, taking, text, tool, tools } from "./support.ts";

/** `shown` is what the reference prints: the parts that differ, or words where those would be too long. */
type Example = { target: string; before: unknown; after: unknown; shown: string[] };

const pair =
  (make: (part: any) => unknown) =>
  (target: string, before: unknown, after: unknown): Example => ({
    target,
    before: make(before),
    after: make(after),
    shown: [before, after].map((part) => `\`${JSON.stringify(part)}\``),
  });
const parameter = pair(taking);
const openParameter = pair(open);
const root = pair(tool);
const fields = pair((part) => tool(undefined, part));
const whole = pair((part) => part);
const large = (
  target: string,
  [before, was]: [unknown, string],
  [after, is]: [unknown, string],
): Example => ({
  target,
  before,
  after,
  shown: [was, is],
});

const empty = { type: "object", properties: {} };
const list = (items: unknown) => ({ type: "array", items });
const isbn = (holder = "$defs") => ({ $ref: `#/${holder}/Isbn` });
const withIsbn = (p: object) => ({ type: "object", properties: { p }, $defs: { Isbn: text } });
const wordy = (count: number) => tools(count).map((each) => ({ ...each, description: "book ".repeat(1000) }));
const draft04 = "http://json-schema.org/draft-04/schema#";

export const examples: Record<RuleId, Example> = {
  "array-items": parameter("openai", { type: "array" }, list(text)),
  "boolean-schema": parameter("mcp", true, {}),
  "complex-all-of": parameter(
    "anthropic-strict",
    { allOf: [text, { anyOf: [{ ...text, const: "a" }] }] },
    { ...text, const: "a" },
  ),
  "dangling-ref": parameter("mcp", { $ref: "#/$defs/Isbn" }, text),
  "description-length": fields("bedrock", { description: "" }, { description: "Finds a book." }),
  dialect: root("mcp", { $schema: draft04, type: "object" }, { type: "object" }),
  "dropped-keyword": parameter(
    "vscode",
    { type: "number", maximum: 9 },
    { type: "number", description: "Up to 9." },
  ),
  "duplicate-name": large(
    "mcp",
    [[named("find"), named("find")], "`find` twice"],
    [[named("find_book"), named("find_loan")], "`find_book` and `find_loan`"],
  ),
  "empty-object": parameter(
    "mcp",
    { type: "object", additionalProperties: false },
    { type: "object", additionalProperties: text },
  ),
  "invalid-header": parameter(
    "mcp",
    { ...text, "x-mcp-header": "Branch Id" },
    { ...text, "x-mcp-header": "Branch-Id" },
  ),
  "null-type": openParameter("gemini", { type: "null" }, { ...text, nullable: true }),
  "ref-location": root(
    "moonshot",
    { type: "object", properties: { p: isbn("definitions") }, definitions: { Isbn: text } },
    withIsbn(isbn()),
  ),
  "ref-parameter": root(
    "anthropic",
    { type: "object", properties: { p: { $ref: "#/$defs/Tags" } }, $defs: { Tags: list(text) } },
    { type: "object", properties: { p: list(text) } },
  ),
  "ref-siblings": root("moonshot", withIsbn({ ...isbn(), ...text }), withIsbn(isbn())),
  "token-count": large("chatgpt", [wordy(20), "20 tools of 1,000 tokens"], [wordy(15), "15"]),
  "untyped-schema": parameter(
    "openai-strict",
    { description: "Any value." },
    { ...text, description: "Any value, as JSON." },
  ),
  "unused-definition": root("mcp", { ...empty, $defs: { Isbn: text } }, empty),
  "enum-value": openParameter(
    "gemini",
    { type: "integer", enum: [1, 2] },
    { type: "string", enum: ["1", "2"] },
  ),
  "external-ref": parameter("mcp", { $ref: "https://example.com/isbn.json" }, text),
  "invalid-pattern": parameter("mcp", { pattern: "(?P<year>[0-9]+)" }, { pattern: "([0-9]+)" }),
  "invalid-schema": parameter("mcp", { type: "int" }, { type: "integer" }),
  "malformed-tool": fields(
    "mcp",
    { annotations: { readOnlyHint: "true" } },
    { annotations: { readOnlyHint: true } },
  ),
  "missing-input-schema": whole("mcp", { name: "ping" }, { name: "ping", inputSchema: empty }),
  "no-schemas": large(
    "mcp",
    [[{ name: "a" }, { name: "b" }], "a list of names"],
    [tools(2), "the server's own `tools/list` result"],
  ),
  "open-object": parameter(
    "anthropic-strict",
    { ...empty, properties: { a: text } },
    { ...empty, properties: { a: text }, additionalProperties: false },
  ),
  "optional-property": large(
    "openai-strict",
    [taking(text, { required: [] }), 'an optional `{"type":"string"}`'],
    [taking({ type: ["string", "null"] }), 'a required `{"type":["string","null"]}`'],
  ),
  "output-root-type": fields(
    "mcp",
    { outputSchema: list(text) },
    { outputSchema: { type: "object", properties: { titles: list(text) } } },
  ),
  "parameter-count": large(
    "anthropic-strict",
    [tool(closed(properties(25), { required: [] })), "25 optional parameters"],
    [tool(closed(properties(25), { required: ["p0"] })), "one of them required"],
  ),
  "pattern-feature": parameter(
    "openai-strict",
    { ...text, pattern: "^(?!-)[a-z-]+$" },
    { ...text, pattern: "^[a-z][a-z-]*$" },
  ),
  "property-name": root(
    "anthropic",
    { type: "object", properties: { "due<=": text } },
    { type: "object", properties: { due_by: text } },
  ),
  "recursive-schema": parameter("anthropic-strict", list({ $ref: "#" }), list(text)),
  "ref-loop": parameter("mcp", { $ref: "#/properties/p" }, text),
  "root-combinator": root(
    "anthropic",
    { type: "object", anyOf: [{ required: ["isbn"] }, { required: ["title"] }] },
    { type: "object", description: "Give isbn or title." },
  ),
  "root-properties": root("openai", { type: "object" }, empty),
  "root-type": root("mcp", { properties: {} }, empty),
  "schema-depth": large("openai-strict", [tool(nested(11)), "11 levels"], [tool(nested(10)), "10"]),
  "schema-size": large(
    "openai-strict",
    [tool(closed(properties(5001))), "5,001 properties"],
    [tool(closed(properties(5000))), "5,000"],
  ),
  "tool-count": large("vscode", [tools(129), "129 tools"], [tools(128), "128"]),
  "tool-name-characters": fields("anthropic", { name: "shelf.books.list" }, { name: "shelf_books_list" }),
  "tool-name-length": large(
    "openai",
    [named("a".repeat(65)), "65 characters"],
    [named("a".repeat(64)), "64"],
  ),
  "type-array": openParameter("gemini", { type: ["string", "null"] }, { anyOf: [text, { type: "null" }] }),
  "undeclared-required": root(
    "vscode",
    { ...empty, required: ["isbn"] },
    { ...empty, properties: { isbn: text }, required: ["isbn"] },
  ),
  "union-siblings": parameter(
    "anthropic-strict",
    { ...text, anyOf: [{ format: "date" }, { format: "time" }] },
    {
      anyOf: [
        { ...text, format: "date" },
        { ...text, format: "time" },
      ],
    },
  ),
  "unknown-tool-mention": large(
    "mcp",
    [
      [named("search_books"), tool(undefined, { description: "Call find_books first." })],
      '"Call find_books first."',
    ],
    [
      [named("search_books"), tool(undefined, { description: "Call search_books first." })],
      '"Call search_books first."',
    ],
  ),
  "unsupported-format": parameter(
    "openai-strict",
    { ...text, format: "uri" },
    { ...text, description: "A URI." },
  ),
  "unsupported-keyword": openParameter(
    "gemini",
    { type: "integer", exclusiveMinimum: 0 },
    { type: "integer", minimum: 1 },
  ),
};
