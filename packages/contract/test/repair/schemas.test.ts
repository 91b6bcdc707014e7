import { describe, expect, test } from "vitest";
import { judge } from "./round-trip.ts";
import { object, repair, text, whole } from "./support.ts";

const closed = { additionalProperties: false };
const told = (description: string, schema: object = text) => ({ ...schema, description });

describe("a parameter", () => {
  // What it shows, the target, the schema before and after, and a value before and after.
  test.each<[string, string, unknown, unknown, unknown, unknown]>([
    [
      "bounds",
      "anthropic-strict",
      told("Size", { ...whole, minimum: 1, exclusiveMaximum: 9 }),
      told("Size. Must be at least 1 and below 9.", whole),
      1,
      1,
    ],
    [
      "bounds in a snapshot's order",
      "anthropic-strict",
      { ...text, maxLength: 9, minLength: 1 },
      told("Must have at least 1 and at most 9 characters."),
      "a",
      "a",
    ],
    [
      "a format whose name says little",
      "gemini",
      { ...text, format: "byte" },
      told("Must be encoded as base64."),
      "YQ==",
      "YQ==",
    ],
    [
      "a format that asks nothing",
      "openai-strict",
      { type: "number", format: "double" },
      { type: "number" },
      1,
      1,
    ],
    [
      "a map whose keys are listed",
      "anthropic-strict",
      { type: "object", propertyNames: { enum: ["a", "b"] }, additionalProperties: whole },
      { type: "object", properties: { a: whole, b: whole }, ...closed },
      { b: 1 },
      { b: 1 },
    ],
    ["an exclusive bound", "gemini", { ...whole, exclusiveMinimum: 0 }, { ...whole, minimum: 1 }, 1, 1],
    ["const", "gemini", { const: "a" }, { ...text, enum: ["a"] }, "a", "a"],
    [
      "numbers in an enum, and its default",
      "gemini",
      { enum: [1, 2], default: 2 },
      { ...text, enum: ["1", "2"], default: "2" },
      1,
      "1",
    ],
    [
      "values that spell alike",
      "gemini",
      { enum: [1, "1"] },
      { ...text, enum: ["1 (number)", "1"] },
      1,
      "1 (number)",
    ],
    [
      "an empty string in an enum",
      "gemini",
      { ...text, enum: ["", "a"] },
      told('"(empty)" stands for "".', { ...text, enum: ["(empty)", "a"] }),
      "",
      "(empty)",
    ],
    [
      "a quote and a newline in an enum",
      "openai-strict",
      { ...text, enum: ['5"', "5'", "a\nb"] },
      told(String.raw`"5' (string)" stands for "5\"". "a b" stands for "a\nb".`, {
        ...text,
        enum: ["5' (string)", "5'", "a b"],
      }),
      '5"',
      "5' (string)",
    ],
    [
      "lists in an enum",
      "openai-strict",
      { enum: [["a"], ["b"]] },
      { ...text, enum: ["['a']", "['b']"] },
      ["b"],
      "['b']",
    ],
    [
      "a nullable enum",
      "anthropic-strict",
      { type: ["string", "null"], enum: ["a", null] },
      { anyOf: [{ ...text, enum: ["a"] }, { type: "null" }] },
      null,
      null,
    ],
    [
      "needless escapes in a pattern",
      "llama.cpp",
      { ...text, pattern: String.raw`^a\/\-\\/[a\-z\/][\-^][^\-0-9]$` },
      { ...text, pattern: String.raw`^a/-\\/[az/-][-^][^0-9-]$` },
      "a/-\\/-^x",
      "a/-\\/-^x",
    ],
    ["a slash in an enum", "xai", { ...text, enum: ["a/b", "c"] }, told('Must be "a/b" or "c".'), "c", "c"],
    ["null", "gemini", { type: ["string", "null"] }, { ...text, nullable: true }, null, null],
    [
      "OpenAPI's null and a type in capitals",
      "openai",
      { type: "STRING", nullable: true },
      { anyOf: [text, { type: "null" }] },
      null,
      null,
    ],
    [
      "draft 4's bounds",
      "anthropic",
      { type: "number", minimum: 0, exclusiveMinimum: true },
      { type: "number", exclusiveMinimum: 0 },
      1,
      1,
    ],
    [
      "draft 7's tuple",
      "anthropic",
      { type: "array", items: [text, whole], additionalItems: false },
      { type: "array", prefixItems: [text, whole], maxItems: 2 },
      ["a", 1],
      ["a", 1],
    ],
    [
      "a tuple of like items",
      "gemini",
      { type: "array", prefixItems: [whole, whole], items: false },
      { type: "array", items: whole, maxItems: 2 },
      [1, 2],
      [1, 2],
    ],
    [
      "a tuple",
      "gemini",
      { type: "array", prefixItems: [text, whole], items: false, minItems: 1 },
      told(
        "A list, written as an object with a property for each position.",
        object({ item_1: text, item_2: whole }, ["item_1"]),
      ),
      ["a", 1],
      { item_1: "a", item_2: 1 },
    ],
    [
      "a map",
      "openai-strict",
      { type: "object", additionalProperties: whole },
      told("A map, written as a list of entries with each key once.", {
        type: "array",
        items: object({ key: text, value: whole }, undefined, closed),
      }),
      JSON.parse('{"__proto__":1}'),
      [{ key: "__proto__", value: 1 }],
    ],
    [
      "a free-form object",
      "anthropic-strict",
      { type: "object" },
      told("A JSON object, written as text."),
      { a: [1] },
      '{"a":[1]}',
    ],
    [
      "a free-form object beside a string",
      "gemini",
      { anyOf: [{ type: "object" }, text] },
      { anyOf: [object({ __json__: told("A JSON object, written as text.") }), text] },
      {},
      { __json__: "{}" },
    ],
    [
      "a list of any values",
      "gemini",
      { type: "array" },
      told("A JSON array, written as text."),
      ["1", 1],
      '["1",1]',
    ],
    [
      "a passthrough object",
      "gemini",
      object({ a: text }, ["a"], { additionalProperties: true }),
      object(
        { a: text, additional_properties: told("Any other properties. A JSON object, written as text.") },
        ["a"],
      ),
      { a: "x", b: 1 },
      { a: "x", additional_properties: '{"b":1}' },
    ],
    [
      "allOf",
      "gemini",
      {
        allOf: [
          { ...whole, minimum: 1 },
          { type: "number", minimum: 3 },
        ],
      },
      { ...whole, minimum: 3 },
      3,
      3,
    ],
    [
      "a condition, and a property that only it declares",
      "gemini",
      object({ mode: text }, ["mode"], {
        if: { properties: { mode: { const: "x" } } },
        // oxlint-disable-next-line unicorn/no-thenable -- `then` is JSON Schema's keyword.
        then: object({ size: whole }),
      }),
      told('Must have "size" as an integer if "mode" is "x".', object({ mode: text, size: whole }, ["mode"])),
      { mode: "x", size: 1 },
      { mode: "x", size: 1 },
    ],
    [
      "type beside anyOf",
      "moonshot",
      { ...text, anyOf: [{ maxLength: 1 }, { minLength: 5 }] },
      {
        anyOf: [
          { ...text, maxLength: 1 },
          { ...text, minLength: 5 },
        ],
      },
      "a",
      "a",
    ],
    [
      "a refused pattern",
      "llama.cpp",
      { ...text, pattern: "^(?!a).*$" },
      told("Must match the pattern `^(?!a).*$`."),
      "b",
      "b",
    ],
  ])("with %s, for %s", (_, target, before, after, value, written) => {
    const { schema, findings, isLossy, express, restore } = repair(target, object({ p: before }));
    expect(schema.properties.p).toEqual(after);
    expect([findings, isLossy]).toEqual([[], false]);
    expect(express({ p: value })).toEqual({ p: written });
    expect(JSON.stringify(restore({ p: written }))).toBe(JSON.stringify({ p: value }));
  });
});

test("what the targets take stays as it was written", () => {
  const kept = { allOf: [object({ a: text }), { not: { required: ["b"] } }] };
  const { schema, steps } = repair("mcp anthropic openai", object({ kept, list: { type: "array" } }));
  expect(schema.properties.kept).toEqual(kept);
  expect(steps).toEqual([
    {
      tool: "t",
      rule: "array-items",
      path: "/inputSchema/properties/list",
      message: 'Added "items".',
      lossy: false,
    },
  ]);
});

test("a root union keeps the root's own properties, referenced branches and what each requires", () => {
  const { tool, schema, restore } = repair("anthropic", {
    ...object({ dry: { type: "boolean" } }, []),
    oneOf: [{ $ref: "#/$defs/Add" }, object({ op: { const: "drop" }, id: whole })],
    $defs: { Add: object({ op: { const: "add" }, title: text, note: text }, ["op", "title"]) },
  });
  expect(schema).toEqual(
    object({ dry: { type: "boolean" }, op: { enum: ["add", "drop"] }, title: text, note: text, id: whole }, [
      "op",
    ]),
  );
  expect(tool.description).toBe(
    'Does. The arguments must do exactly one of these: (1) have "op" as "add", and have "title", and optionally have "note"; (2) have "op" as "drop", and have "id".',
  );
  expect(() => restore({ op: "drop", title: "a" })).toThrow("- id: is required");
  expect(() => restore({ op: "keep" })).toThrow('- op: must be "add" or "drop"');
});

test("a root that is no object becomes a parameter", () => {
  const { schema, restore } = repair("openai", { type: "array", items: text });
  expect(schema).toEqual(object({ value: { type: "array", items: text } }));
  expect(restore({ value: ["a"] })).toEqual(["a"]);
});

test("keywords beside a reference narrow its target", () => {
  const { schema } = repair(
    "gemini",
    object({ n: { $ref: "#/definitions/N", maximum: 99 } }, ["n"], {
      definitions: { N: { ...whole, maximum: 9 } },
    }),
  );
  expect(schema).toEqual(object({ n: { ...whole, maximum: 9 } }));
});

test("recursion is cut at a depth, and the model is told the schema of the rest", () => {
  const tree = object({ name: text, kids: { type: "array", items: { $ref: "#" } } }, ["name"]);
  const { tool, schema, findings, express, restore } = repair("anthropic-strict", tree);
  const call = Array.from({ length: 8 }).reduce((kid) => ({ name: "n", kids: [kid] }), { name: "leaf" });
  expect(findings).toEqual([]);
  expect(tool.description).toContain('The schema "Input" is {"type":"object"');
  expect(judge(schema)(express(call))).toBe(true);
  expect(restore(express(call))).toEqual(call);
});

test("inlining stays within a budget where references multiply", () => {
  const level = (index: number) =>
    object(
      Object.fromEntries("abcdefgh".split("").map((name) => [name, { $ref: `#/$defs/L${index + 1}` }])),
      [],
    );
  const $defs = {
    ...Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`L${index}`, level(index)])),
    L20: text,
  };
  const { tool, findings, isLossy, express, restore } = repair("gemini", { ...level(-1), $defs });
  const call = { a: { b: { c: { d: { e: {} } } } } };
  expect(JSON.stringify(tool).length).toBeLessThan(100_000);
  expect([findings, isLossy, restore(express(call))]).toEqual([[], false, call]);
});

test("a schema past the limits of depth and enums is brought under them", () => {
  const deep = Array.from({ length: 14 }).reduce((inner) => object({ in: inner }), text);
  const codes = Array.from({ length: 1200 }, (_, index) => `c${index}`);
  const { schema, findings, restore } = repair(
    "openai-strict",
    object({ deep, code: { ...text, enum: codes }, few: { ...text, enum: ["a"] } }, []),
  );
  expect(findings).toEqual([]);
  expect(JSON.stringify(schema.properties.few)).toContain('"enum":["a"]');
  expect(schema.properties.code.description).toContain('"c1199"');
  expect(() => restore({ code: "other" })).toThrow("- code: must be one of");
});

test.each([
  ["a reference that leads nowhere", { $ref: "#/$defs/Gone" }, "dangling-ref"],
  ["a reference to another document", { $ref: "https://example.com/a.json" }, "external-ref"],
  ["a type that does not exist", { type: "date" }, "invalid-schema"],
])("%s is a lossy step", (_, p, rule) => {
  const { steps, findings } = repair("openai-strict", object({ p }));
  expect(steps.filter(({ lossy }) => lossy).map((step) => step.rule)).toEqual([rule]);
  expect(findings).toEqual([]);
});

test("targets that contradict each other leave a finding", () => {
  const { findings } = repair("gemini openai-strict", object({ p: text }));
  expect(findings.map(({ target, path }) => `${target} ${path}`)).toEqual([
    "gemini /inputSchema/additionalProperties",
  ]);
});

test("unevaluatedProperties still sees the branches of a union that is written out", () => {
  const choice = { oneOf: [object({ a: text }), object({ b: text })] };
  const p = { allOf: [object({ id: whole }), { $ref: "#/$defs/Choice" }], unevaluatedProperties: false };
  const { schema } = repair(
    "anthropic",
    object({ p: { $ref: "#/$defs/P" } }, ["p"], { $defs: { P: p, Choice: choice } }),
  );
  expect(
    [
      { id: 1, a: "x" },
      { id: 1, a: "x", c: 1 },
    ].map((value) => judge(schema)({ p: value })),
  ).toEqual([true, false]);
});
