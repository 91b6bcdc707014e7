import { describe, expect, test } from "vitest";
import { diffParameter, diffSchemas, diffTools, object, validatorFor, worstLevel } from "./diff-support.ts";

const [string, number, integer] = [{ type: "string" }, { type: "number" }, { type: "integer" }];
const closed = { additionalProperties: false };
const open = { additionalProperties: true };
const limit = (maximum: number) => ({ ...integer, maximum });
const variant = (kind: string, properties: object) =>
  object({ kind: { const: kind }, ...properties }, ["kind"], closed);
const near = object({ near: string }, ["near"], closed);
const diffInputs = (before: object, after: object) =>
  diffTools({ inputSchema: before }, { inputSchema: after });
const lines = (changes: readonly { rule: string; message: string }[]) =>
  changes.map(({ rule, message }) => `${rule}: ${message}`);

test.each<[string, unknown, unknown, string[]]>([
  [
    "a new property with children",
    object({ id: string }),
    object({ id: string, files: { type: "array", items: object({ key: string }, ["key"], closed) } }),
    ["parameter-added: `v.files` is new and optional"],
  ],
  [
    "a lost property with children, in an open object",
    object({ page: object({ size: integer }) }),
    object({}),
    ["parameter-removed: `v.page` is gone, though no call is rejected for sending it"],
  ],
  [
    "anything to an object",
    {},
    object({ key: string }, ["key"]),
    ["type-narrowed: `v` must now be an object"],
  ],
  [
    "anything to listed values",
    {},
    { anyOf: [{ const: 1 }, { const: -1 }, { const: "asc" }] },
    ['type-narrowed: `v` must now be "asc", 1 or -1'],
  ],
  [
    "two types to values of both",
    { type: ["string", "number"] },
    { enum: ["all", 0] },
    ['constraint-tightened: `v` must now be "all" or 0'],
  ],
  [
    "two types to values of one",
    { type: ["string", "number"] },
    { enum: ["all"] },
    ['type-narrowed: `v` must now be "all" (was a string or a number)'],
  ],
  [
    "an object split into a union",
    object({ type: { enum: ["text", "item"] }, text: string, item: string }, [], closed),
    { anyOf: ["text", "item"].map((type) => object({ type: { const: type }, [type]: string }, [], closed)) },
    [
      "constraint-tightened: `v` must now be one of 2 alternatives, which refuse some combinations of `item`, `text` and `type`",
    ],
  ],
  [
    "a variant lost beside a free-form one, next to a break",
    object({ stage: { anyOf: [object({}, [], open), near] }, cap: number }, [], closed),
    object({ stage: object({}, [], open) }, [], closed),
    [
      "parameter-removed: `v.cap` is gone",
      "alternative-covered: `v.stage` lost the alternative for an object with just `near`, but another takes any object",
    ],
  ],
  [
    "an edit to a property that other variants have too",
    { oneOf: ["x", "y", "z"].map((kind) => variant(kind, { n: number })) },
    { oneOf: ["x", "y", "z"].map((kind) => variant(kind, { n: kind === "y" ? integer : number })) },
    ['type-narrowed: `v.n` (where `kind` is "y") must now be an integer (was a number)'],
  ],
  [
    "an object that invited other keys, closed",
    object({ a: string }, [], open),
    object({ a: string }, [], closed),
    ['constraint-tightened: `v` must now be free of undeclared keys such as "b"'],
  ],
  [
    "an object that said nothing of other keys, closed",
    object({ a: string }),
    object({ a: string }, [], closed),
    ["additional-properties-changed: `v` is now less open to undeclared properties"],
  ],
  [
    "a closed object, opened",
    object({ a: string }, [], closed),
    object({ a: string }, [], open),
    ["additional-properties-changed: `v` is now more open to undeclared properties"],
  ],
])("the messages for %s", (_, before, after, expected) => {
  expect(lines(diffParameter(before, after))).toEqual(expected);
});

test("a result may start or cease to invite other fields", () => {
  const [a, b] = [open, closed].map((rest) => object({ a: string }, [], rest));
  expect([diffParameter(a, b, "outputSchema"), diffParameter(b, a, "outputSchema")].map(worstLevel)).toEqual([
    "safe",
    "safe",
  ]);
});

test.each<[string, unknown, unknown]>([
  ["a tiny step", { ...integer, multipleOf: 1e-8 }, { ...number, multipleOf: 1.5 }],
  [
    "other keys that were invited by an empty schema",
    object({ a: string }, [], { additionalProperties: {} }),
    object({ a: string }, [], closed),
  ],
  [
    "other keys that were invited, and now have a type",
    object({ a: string }, [], open),
    object({ a: string }, [], { additionalProperties: number }),
  ],
])("a break in %s has a witness", (_, before, after) => {
  expect(diffParameter(before, after)[0]).toMatchObject({ level: "breaking", witness: expect.anything() });
});

test("a key that only a condition declares may be sent", () => {
  const before = { type: "object", if: object({ foo: { const: "x" } }, ["foo"]), else: { minProperties: 0 } };
  expect(worstLevel(diffParameter(before, { ...before, unevaluatedProperties: false }))).toMatch(
    /breaking|review/,
  );
});

test("each witness is accepted once its own change is undone", () => {
  const before = object({ sort: string, id: number, n: limit(9) }, ["id"]);
  const after = object({ sort: string, id: { ...number, minimum: 5 }, n: limit(5) }, ["id", "sort"]);
  const undone = {
    "/inputSchema/properties/id/minimum": { ...after, properties: { ...after.properties, id: number } },
    "/inputSchema/properties/n/maximum": { ...after, properties: { ...after.properties, n: limit(9) } },
    "/inputSchema/properties/sort": { ...after, required: ["id"] },
  };
  const changes = diffSchemas(before, after);
  expect(changes.map(({ path }) => path)).toEqual(Object.keys(undone));
  expect(Object.values(undone).map((schema, index) => validatorFor(schema)(changes[index]!.witness))).toEqual(
    [true, true, true],
  );
});

test("a removal does not borrow the witness of a new requirement", () => {
  const changes = diffSchemas(object({ verbose: { type: "boolean" } }), object({ id: string }, ["id"]));
  expect(changes.map((change) => [change.rule, "witness" in change])).toEqual([
    ["parameter-required", true],
    ["parameter-removed", false],
  ]);
});

test("an id moves with the values concerned, and with nothing else", () => {
  const idOf = (n: object, rest = {}) =>
    diffSchemas(object({ n: limit(9), q: string }), object({ n, q: string, ...rest })).find(({ path }) =>
      path.includes("/n/"),
    )?.id;
  expect(idOf({ ...limit(5), description: "d" }, { q: number })).toBe(idOf(limit(5)));
  expect(idOf(limit(4))).not.toBe(idOf(limit(5)));
});

describe("what cannot be read", () => {
  const requiring = (repo: unknown) =>
    [["repo"], ["repo", "n"]].map((names) => object({ repo, n: integer }, names));

  test.each([
    ["^(?P<owner>\\w+)/(?P<repo>\\w+)$", "a/a"],
    ["\\A[\\\\A]x\\z", "Ax"],
  ])("the Python or Go pattern %s is read", (pattern, repo) => {
    const [before, after] = requiring({ ...string, pattern });
    expect(diffInputs(before!, after!)).toMatchObject([{ rule: "parameter-required", witness: { repo } }]);
  });

  test.each([
    [{ ...string, pattern: "(?i)a++" }, "a `pattern` cannot be read"],
    [{ $ref: "#/$defs/gone" }, "a `$ref` cannot be read"],
    [{ type: "any" }, "a `type` cannot be read"],
    [{ ...string, pattern: "^(a|b)\\1(?<!aa)(?<!bb)$" }, "no value was found for another part of it"],
  ])("%j leaves a break beside it with no witness, and says why", (repo, reason) => {
    const [before, after] = requiring(repo);
    const changes = diffInputs(before!, after!);
    expect(lines(changes)).toEqual([
      `parameter-required: \`n\` is now required (no example, because ${reason})`,
    ]);
    expect(changes[0]).not.toHaveProperty("witness");
  });

  test("a new unreadable keyword hides no break in its own object", () => {
    const after = object({ n: limit(5) }, [], { patternProperties: { "(?i)a++": string } });
    expect(diffInputs(object({ n: limit(9) }), after)[0]).toMatchObject({
      level: "breaking",
      witness: { n: 6 },
    });
  });

  test("a limit on the very value that it constrains is undecided", () => {
    const schema = (maxLength: number) => object({ v: { ...string, pattern: "(?i)a++", maxLength } });
    expect(diffInputs(schema(9), schema(5))).toMatchObject([
      { rule: "undecided", message: expect.stringContaining("cannot be read") },
    ]);
  });

  test("an edit to a definition that a dangling reference may mean is for review", () => {
    const schema = (n: object) =>
      object({ v: { $id: "urn:x:v", items: { $ref: "#/$defs/n" } } }, [], { $defs: { n } });
    expect(worstLevel(diffInputs(schema(limit(9)), schema(limit(5))))).toBe("review");
  });
});

test("a change to a variant that no tag tells apart names it by its properties", () => {
  const union = (kind: object) => ({
    anyOf: [object({ kind: { const: "page" }, id: {} }, ["kind", "id"]), object({ kind }, ["kind"])],
  });
  expect(diffParameter(union({ type: "integer" }), union({ type: "integer", maximum: 1 }))).toMatchObject([
    { message: "`v.kind` (in an object with just `kind`) must now be at most 1" },
  ]);
});
