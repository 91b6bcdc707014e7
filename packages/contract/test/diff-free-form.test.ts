import { expect, test } from "vitest";
import { diffParameter, diffSchemas, object } from "./diff-support.ts";

const limited = object({ limit: { type: "integer", minimum: 1 } });
const rules = (changes: readonly { rule: string }[]) => changes.map(({ rule }) => rule);

test.each([
  { type: "object", additionalProperties: true },
  { type: "object", additionalProperties: {}, propertyNames: { type: "string" } },
  { type: "object" },
  { type: "object", properties: {} },
  { type: "object", maxProperties: 3 },
])("a key that %j comes to declare is a break", (before) => {
  const changes = diffParameter(before, { ...before, ...limited });
  expect(changes).toMatchObject([{ rule: "parameter-declared", witness: { v: { limit: "a" } } }]);
});

test("a key that is declared with no constraint refuses nothing", () => {
  expect(rules(diffParameter({ type: "object" }, object({ limit: { description: "Any." } })))).toEqual([
    "parameter-added",
  ]);
});

test("a key that is declared and required is one break", () => {
  expect(rules(diffParameter({ type: "object" }, { ...limited, required: ["limit"] }))).toEqual([
    "parameter-required",
  ]);
});

test("a tool with no parameters may gain one, and a free-form result may be described", () => {
  for (const before of [{ type: "object" }, object({}), object({}, [], { additionalProperties: true })])
    expect(rules(diffSchemas(before, { ...before, ...limited }))).toEqual(["parameter-added"]);
  expect(rules(diffParameter({ type: "object" }, limited, "outputSchema"))).toEqual(["result-field-added"]);
});

test("`unevaluatedProperties: false` does not close an object whose inner schema takes other keys", () => {
  const taking = (additionalProperties: unknown) => ({
    ...object({ a: { type: "string" } }),
    allOf: [{ additionalProperties }],
    unevaluatedProperties: false,
  });
  const closed = object({ a: { type: "string" } }, [], { unevaluatedProperties: false });
  expect(diffParameter(taking(true), closed)[0]).toMatchObject({ level: "breaking" });
  const { properties: _, ...map } = taking({ type: "number" });
  expect(
    diffParameter(map, { ...map, allOf: [{ additionalProperties: { type: "integer" } }] }),
  ).toMatchObject([{ rule: "type-narrowed" }]);
});
