import { expect, test } from "vitest";
import { object, repair, text, whole } from "./support.ts";

const map = { type: "object", additionalProperties: { ...whole, minimum: 1 } };
const search = repair(
  "anthropic-strict openai-strict",
  object(
    {
      "filter[name]": { ...text, maxLength: 3 },
      due: { type: ["string", "null"] },
      counts: map,
      free: { type: "object" },
      link: { ...text, format: "uri" },
    },
    [],
  ),
);
const blank = { filter_name: null, due: "__omit__", counts: null, free: null, link: null };

test("null means left out only where the original has no use for it", () => {
  expect(search.express({})).toEqual(blank);
  expect(search.restore(blank)).toEqual({});
  expect(search.restore({ ...blank, due: null })).toEqual({ due: null });
  expect(search.restore(search.express({ due: "__omit__" }))).toEqual({ due: "__omit__" });
});

test("a null inside a union is read by the branch that the call chose", () => {
  const branch = (kind: string, note: object) => object({ kind: { const: kind }, note }, ["kind"]);
  const { restore } = repair(
    "openai-strict",
    object({ p: { oneOf: [branch("a", text), branch("b", { type: ["string", "null"] })] } }),
  );
  expect(restore({ p: { kind: "a", note: null } })).toEqual({ p: { kind: "a" } });
  expect(restore({ p: { kind: "b", note: null } })).toEqual({ p: { kind: "b", note: null } });
});

test("a new name applies to its own object only", () => {
  const { restore } = repair("anthropic", object({ $top: whole, inner: object({ top: whole }) }));
  expect(restore({ top: 1, inner: { top: 2 } })).toEqual({ $top: 1, inner: { top: 2 } });
});

test.each([
  ["the original form", { "filter[name]": "a", counts: { a: 1 }, free: { b: 2 } }],
  ["a mix of both forms", { filter_name: "a", counts: { a: 1 }, free: '{"b":2}' }],
  [
    "JSON text of the repaired form",
    { filter_name: "a", counts: '[{"key":"a","value":"1"}]', free: '{"b":2}' },
  ],
  ["JSON text of the original form", { filter_name: "a", counts: '{"a":1}', free: '{"b":2}' }],
])("restore takes %s", (_, args) => {
  expect(search.restore(args)).toEqual({ "filter[name]": "a", counts: { a: 1 }, free: { b: 2 } });
});

test.each([
  [{ filter_name: "long" }, "filter_name: must have at most 3 characters"],
  [{ link: "not a link" }, "link: must be in the uri format"],
  [
    {
      counts: [
        { key: "a", value: 1 },
        { key: "b", value: 0 },
      ],
    },
    "counts[1].value: must be at least 1",
  ],
  [
    {
      counts: [
        { key: "a", value: 1 },
        { key: "a", value: 2 },
      ],
    },
    'counts: must not have the key "a" twice',
  ],
  [{ free: "{broken" }, "free: must be an object, and the text is not the JSON of one"],
  [{ filter_name: "a", "filter[name]": "b" }, 'must not give "filter_name" a second time'],
])("restore refuses %j in the names that the model saw", (args, line) => {
  expect(() => search.restore(args)).toThrow(
    expect.objectContaining({ code: "INVALID_ARGUMENTS", message: expect.stringContaining(line) }),
  );
});

test("for a tool that passes, restore only decodes JSON text, and the server judges the rest", () => {
  const { steps, restore } = repair(
    "anthropic",
    object({ ids: { type: "array", items: whole }, note: text, id: whole }, []),
  );
  const wrong = { ids: "nine", id: "12345678901234567890" };
  expect(steps).toEqual([]);
  expect(restore({ ids: "[1]", note: "[1]" })).toEqual({ ids: [1], note: "[1]" });
  expect(restore(wrong)).toBe(wrong);
});

test("a value of none of a union's types is told them all", () => {
  const { restore } = repair("openai-strict", object({ p: { anyOf: [text, whole, { type: "null" }] } }));
  expect(() => restore({ p: [] })).toThrow("- p: must be a string, an integer or null");
});

test("a pattern that backtracks is left to the server", () => {
  const { restore } = repair("agents", object({ slug: { ...text, pattern: "^([a-z0-9]+-?)*$" } }));
  const call = { slug: `${"a".repeat(60)}!` };
  expect(() => restore({ slug: "!" })).toThrow("must match the pattern");
  expect(restore(call)).toEqual(call);
});

test("a property named __proto__ is an ordinary one", () => {
  const { restore } = repair(
    "openai-strict",
    JSON.parse('{"type":"object","properties":{"__proto__":{"type":"object"}}}'),
  );
  const restored = restore(JSON.parse('{"__proto__":"{\\"admin\\":true}"}'));
  expect(JSON.stringify(restored)).toBe('{"__proto__":{"admin":true}}');
  expect(Object.getPrototypeOf(restored)).toBe(Object.prototype);
});

test("a call that is nested past the limit is refused", () => {
  const free = "[".repeat(20_000) + "]".repeat(20_000);
  const list = { anyOf: [text, { type: "array", items: { $ref: "#/$defs/List" } }] };
  const { restore } = repair(
    "gemini",
    object({ p: { $ref: "#/$defs/List" } }, ["p"], { $defs: { List: list } }),
  );
  expect(() => restore({ p: JSON.parse(free) })).toThrow("deeper than the limit");
  expect(() => restore({ p: [[[{ __json__: free }]]] })).toThrow("Invalid arguments");
});

test.each([
  [{ format: "uri" }, "https://example.com/日本?filter[a]=1", "no address"],
  [{ format: "date-time" }, "2026-01-02T03:04:05", "tomorrow"],
  [{ pattern: "^\\w+$" }, "José", "two words"],
])("under %j the server judges %s, which its own validator may take", (keywords, doubtful, wrong) => {
  const { restore } = repair("agents", object({ v: { ...text, ...keywords } }));
  expect(restore({ v: doubtful })).toEqual({ v: doubtful });
  expect(() => restore({ v: wrong })).toThrow("v: must");
});

test("a wrong label is answered with the labels that the model saw", () => {
  const v = { anyOf: [{ $ref: "#/$defs/Level" }, { type: "null" }] };
  const { restore } = repair("gemini", object({ v }, [], { $defs: { Level: { ...whole, enum: [1, 2] } } }));
  expect(() => restore({ v: "3" })).toThrow(/v: must .*"1".*"2"/);
});

test("a call that leaves out a union's tag is asked for it", () => {
  const pet = (kind: string) => object({ kind: { const: kind, default: kind } }, []);
  const { restore } = repair("openai-strict", object({ v: { oneOf: [pet("cat"), pet("dog")] } }));
  expect(() => restore({ v: { kind: null } })).toThrow(/v\.kind: must .*"cat".*"dog"/);
});

test("a header that the rewrite would make invalid is dropped as a loss", () => {
  const { schema, isLossy } = repair("openai-strict", object({ v: { ...text, "x-mcp-header": "V" } }, []));
  expect([schema.properties.v, isLossy]).toEqual([{ type: ["string", "null"] }, true]);
});
