import { canonicalJson } from "@capture-schemas/schema-core";
import fc from "fast-check";
import { expect, test } from "vitest";

const keysOf = (text: string) => [...text.matchAll(/^ *"(.*)":/gm)].map((match) => match[1]);

test("lays values out with two spaces and a final newline, leaving arrays in order", () => {
  expect(canonicalJson({ b: [3, 1, {}], a: [], gone: undefined })).toBe(
    '{\n  "a": [],\n  "b": [\n    3,\n    1,\n    {}\n  ]\n}\n',
  );
});

test("sorts integer-like keys as text, and keeps __proto__ and toJSON", () => {
  const value = JSON.parse('{"toJSON":1,"2":1,"__proto__":{"b":1,"a":1},"10":1,"$":1}');
  expect(keysOf(canonicalJson(value))).toEqual(["$", "10", "2", "__proto__", "a", "b", "toJSON"]);
});

test("sorts by UTF-16 code unit, not by code point", () => {
  expect(keysOf(canonicalJson({ "\ufb33": 1, "😀": 1, é: 1, Z: 1 }))).toEqual(["Z", "é", "😀", "\ufb33"]);
});

test.each([
  [{ a: [Infinity] }, "finite double at /a/0"],
  [{ a: "\ud83d" }, "surrogate pair at /a"],
  [{ "\ud83d": 1 }, "surrogate pair"],
  [{ a: 1n }, "bigint at /a"],
  [{ a: new Map() }, "not plain data at /a"],
  [[undefined], "undefined at /0"],
])("refuses what JSON cannot hold: case %#", (value, message) => {
  expect(() => canonicalJson(value)).toThrow(
    expect.objectContaining({ code: "INVALID_JSON", message: expect.stringContaining(message) }),
  );
});

test("takes 256 levels and refuses 257, or a cycle", () => {
  const nested = (depth: number) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
  const cycle: unknown[] = [];
  cycle.push(cycle);
  expect(JSON.parse(canonicalJson(nested(256)))).toEqual(nested(256));
  expect(() => canonicalJson(nested(257))).toThrow("limit of 256 levels");
  expect(() => canonicalJson(cycle)).toThrow("limit of 256 levels");
});

test("keeps every value, whatever order its keys came in", () => {
  const reverseKeys = (_key: string, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  fc.assert(
    fc.property(fc.json(), (text) => {
      const canonical = canonicalJson(JSON.parse(text));
      expect(JSON.parse(canonical)).toEqual(JSON.parse(text));
      expect(canonicalJson(JSON.parse(text, reverseKeys))).toBe(canonical);
    }),
    { seed: 1 },
  );
});
