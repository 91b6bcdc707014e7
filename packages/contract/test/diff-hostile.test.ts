import { valueAt, fromPointer } from "@capture-schemas/schema-core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diffTools, object, worstLevel } from "./diff-support.ts";

const diffInputs = (before: unknown, after: unknown) =>
  diffTools({ inputSchema: before }, { inputSchema: after });
const range = (length: number) => Array.from({ length }, (_, index) => index);
const limit = (maximum: number) => ({ type: "integer", maximum });
const ref = (index: number) => ({ $ref: `#/$defs/${index}` });

/** A schema whose definitions each refer to the next. */
const chain = (length: number, link: (next: object) => object, end: object) =>
  object({ v: ref(0) }, [], {
    $defs: {
      ...Object.fromEntries(range(length).map((index) => [index, link(ref(index + 1))])),
      [length]: end,
    },
  });

test("a pattern that backtracks without end is for review, and hides no other change", () => {
  const schema = (pattern: string, n: object) => object({ v: { type: "string", pattern }, n });
  const changes = diffInputs(schema("^a{60}!$", limit(9)), schema("^(a+)+$", limit(5)));
  expect(changes).toMatchObject([
    { level: "breaking", witness: { n: 6 } },
    { rule: "undecided", message: expect.stringContaining("a pattern ran out of time") },
  ]);
});

test.each(["^(a{1000}){1000}$", "^[ab]*a[ab]{40}$", "((?=a))*b", `${"(".repeat(3000)}a${")".repeat(3000)}`])(
  "a pattern with a vast automaton gets an answer (%#)",
  (pattern) => {
    const schema = (source: string) => object({ v: { type: "string", pattern: source } });
    expect(worstLevel(diffInputs(schema(pattern), schema(`${pattern}c`)))).toMatch(/breaking|review/);
  },
);

test("a huge union is for review if it changes, and no obstacle if it does not", () => {
  const union = (last: number) => ({
    allOf: range(30).map((index) => ({
      anyOf: [{ required: [`a${index}`] }, { required: [`b${index + last}`] }],
    })),
  });
  expect(diffInputs(object({ v: union(0) }), object({ v: union(1) }))).toMatchObject([{ rule: "undecided" }]);
  expect(
    diffInputs(object({ v: union(0), n: limit(9) }), object({ v: union(0), n: limit(5) })),
  ).toMatchObject([{ level: "breaking", witness: { n: 6 } }]);
});

test("a break is found beside too many conditions in its own object", () => {
  const allOf = range(14).map((index) => ({ if: { required: [`a${index}`] }, else: { maxProperties: 9 } }));
  const changes = diffInputs(object({ n: limit(9) }, [], { allOf }), object({ n: limit(5) }, [], { allOf }));
  expect(changes[0]).toMatchObject({ level: "breaking", witness: { n: 6 } });
});

test("properties that use up the steps leave some for a plain break after them", () => {
  const costly = (end: string) =>
    object(
      Object.fromEntries(
        range(30).map((index) => [index, { type: "string", pattern: "(a)".repeat(1000) + end }]),
      ),
    );
  const schema = (end: string, n: object) => object({ a: costly(end), b: costly(end), n });
  const changes = diffInputs(schema("b", limit(9)), schema("c", limit(5)));
  expect(changes.map(({ message }) => message).join()).toContain("too large to compare");
  expect(changes).toContainEqual(expect.objectContaining({ level: "breaking", witness: { n: 6 } }));
});

test("large enums, unions and objects are decided", () => {
  const variant = (index: number) =>
    object({ kind: { const: index }, [`p${index}`]: { type: "string" } }, ["kind"]);
  for (const build of [
    (count: number) => ({ enum: range(count * 100) }),
    (count: number) => ({ oneOf: range(count).map((index) => ({ const: index, title: `t${index}` })) }),
    (count: number) => ({ oneOf: range(count).map(variant) }),
    (count: number) => object(Object.fromEntries(range(count * 20).map((index) => [`p${index}`, limit(1)]))),
  ]) {
    const [larger, smaller] = [object({ v: build(200) }), object({ v: build(199) })];
    expect(new Set(diffInputs(larger, smaller).map(({ level }) => level))).toEqual(new Set(["breaking"]));
    expect(worstLevel(diffInputs(smaller, larger))).toBe("safe");
  }
});

test.each<[string, number, (next: object) => object]>([
  ["properties", 60, (next) => object({ a: next, b: next })],
  ["required properties", 60, (next) => object({ a: next, b: next }, ["a", "b"])],
  ["items", 60, (next) => ({ type: "array", items: next, minItems: 3000 })],
  ["allOf", 60, (next) => ({ allOf: [next, next] })],
  ["anyOf", 60, (next) => ({ anyOf: [next, next] })],
  ["oneOf", 60, (next) => ({ oneOf: [object({ a: next }, ["a"]), object({ b: next }, ["b"])] })],
  ["references", 12_000, (next) => next],
  ["nested properties", 6000, (next) => object({ a: next }, ["a"])],
])("a bomb of %s ends, and its break is not passed", (_, length, link) => {
  expect(worstLevel(diffInputs(chain(length, link, limit(9)), chain(length, link, limit(5))))).toMatch(
    /breaking|review/,
  );
});

test.each([ref(0), { not: ref(0) }, { anyOf: [ref(0), limit(1)] }])(
  "a reference cycle with no value in it is for review: %j",
  (cycle) => {
    expect(
      worstLevel(
        diffInputs(
          chain(0, () => ({}), limit(9)),
          chain(0, () => ({}), cycle),
        ),
      ),
    ).toBe("review");
  },
);

test("the deepest schema that is allowed still gets its witness", () => {
  const nest = (end: object) => range(127).reduce((a) => object({ a }, ["a"]), end);
  expect(diffInputs(nest(limit(9)), nest(limit(5)))).toMatchObject([
    { level: "breaking", witness: { a: expect.any(Object) } },
  ]);
});

test("a parameter called __proto__ is a name like any other", () => {
  const schema = JSON.parse('{"type":"object","properties":{"__proto__":{"type":"string"}}}');
  expect(diffInputs(schema, object({}))).toMatchObject([
    { rule: "parameter-removed", path: "/inputSchema/properties/__proto__" },
  ]);
  expect(worstLevel(diffInputs(schema, { ...schema, required: ["__proto__"] }))).toMatch(/breaking|review/);
});

test("junk in any keyword gives changes whose paths lead somewhere", () => {
  const keywords =
    "type enum const properties required items prefixItems additionalItems anyOf oneOf allOf not if then else $ref $id $defs pattern format minimum exclusiveMinimum multipleOf maxLength minItems nullable dependencies additionalProperties patternProperties propertyNames unevaluatedItems contains description a".split(
      " ",
    );
  const { junk } = fc.letrec((tie) => ({
    junk: fc.dictionary(fc.constantFrom(...keywords), tie("value"), { maxKeys: 3, noNullPrototype: true }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        null,
        true,
        false,
        0,
        -1,
        2,
        1e308,
        5e-324,
        "",
        "a",
        "(",
        "#",
        "#/properties/a",
        "string",
        "object",
        "integer",
      ),
      tie("junk"),
      fc.array(tie("value"), { maxLength: 2 }),
    ),
  }));
  fc.assert(
    fc.property(junk, junk, junk, (shared, a, b) => {
      const [before, after] = [a, b].map((own) => ({ inputSchema: { ...shared, ...own } }));
      for (const { path, message } of diffTools(before!, after!)) {
        expect(
          [before, after].some((tool) => valueAt(tool, fromPointer(path)) !== undefined),
          path,
        ).toBe(true);
        expect(message).not.toMatch(/undefined|NaN/);
      }
    }),
    { seed: 6, numRuns: 500 },
  );
});

test("a validator too long for the stack does not throw", () => {
  const names = Array.from({ length: 2000 }, (_, index) => `p${index}`);
  const tool = (type: string) => ({
    inputSchema: object(
      { ...Object.fromEntries(names.map((name) => [name, { type: "string" }])), n: { type } },
      names,
    ),
  });
  expect(diffTools(tool("number"), tool("integer"))).toMatchObject([
    { level: expect.stringMatching(/breaking|review/), path: "/inputSchema/properties/n/type" },
  ]);
});
