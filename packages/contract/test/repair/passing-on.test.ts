import { lintTargets } from "@capture-schemas/contract";
import { repairCatalog, repairTool } from "@capture-schemas/contract/repair";
import { expect, test } from "vitest";
import { parseExact, stringifyExact } from "../../src/repair/calls/exact-json.ts";
import { closed, generate } from "./generator.ts";
import { judge } from "./round-trip.ts";
import { object, repair, text, whole } from "./support.ts";

const lenient = { validate: false };
const id = "1234567890123456789";
const untyped = { type: "array" };

/** The JSON that the server gets for the JSON of a call, as the proxy restores it. */
const relayed = ({ restore }: Pick<ReturnType<typeof repairTool>, "restore">, call: string) =>
  stringifyExact(restore(parseExact(call), { ...lenient, exactNumbers: true }));

test.each([
  [{ ...text, pattern: "^[a-f0-9]{6}$" }, "ABCDEF"],
  [{ ...text, pattern: "^\\pL+$" }, "abc"],
  [{ ...text, pattern: "^[[:alnum:]]+$" }, "abc"],
  [{ ...text, pattern: "^[a-z]{,5}$" }, "abc"],
  [text, 123],
  [{ ...whole, enum: [1, 2] }, "three"],
])("without validation, the server judges whether %j takes %j", (v, value) => {
  for (const target of ["openai", "openai-strict", "gemini"]) {
    const { restore } = repair(target, object({ v, list: untyped }, ["v"]));
    const call = { v: value };
    expect(restore(call, lenient)).toBe(call);
    expect(() => restore(call)).toThrow("v: must");
  }
});

test.each([false, text])("a client's own parameter passes a root whose other properties are %j", (others) => {
  const { restore } = repair("openai-strict", object({ q: text }, [], { additionalProperties: others }));
  expect(restore({ q: null, wait_for_previous: false }, lenient)).toEqual({ wait_for_previous: false });
});

test.each([
  [{ free: "{broken" }, "free: must be an object, and the text is not the JSON of one"],
  [{ map: [{ key: "a" }] }, 'map: must have a text "key" and a "value"'],
])("%j has no original form, and is refused even so", (call, message) => {
  const map = { type: "object", additionalProperties: whole };
  const { restore } = repair("anthropic-strict", object({ free: { type: "object" }, map }, []));
  expect(() => restore(call, lenient)).toThrow(message);
});

test.each(["openai", "anthropic", "openai-strict", "gemini"])(
  "for %s, a valid string stays a string beside one that is decoded",
  (target) => {
    const ids = { type: "array", items: whole };
    const code = { anyOf: [whole, { minLength: 1 }] };
    const either = { anyOf: [object({ n: whole, ids }), object({ n: text, ids })] };
    const { restore } = repair(target, object({ ids, code, either, any: {}, list: untyped }));
    const strings = { code: "42", any: '{"a":1}', list: ["1.10", "true"] };
    expect(restore({ ...strings, ids: "[1]", either: { n: "42", ids: "[2]" } }, lenient)).toEqual({
      ...strings,
      ids: [1],
      either: { n: "42", ids: [2] },
    });
  },
);

test.each(lintTargets)("for %s, text stays text under a key that fits no pattern", (target) => {
  const map = { type: "object", patternProperties: { "^x-": untyped } };
  const call = { map: { "x-a": ["1.10"], other: "[1]" } };
  expect(repair(target, object({ map })).restore(call, lenient)).toEqual(call);
});

test("a branch that the call names is restored, even if its value breaks a constraint", () => {
  const coded = object({ code: { ...text, pattern: "^[a-f]+$" }, note: text }, ["code"]);
  const { express, restore } = repair("openai-strict", object({ v: { anyOf: [{ type: "object" }, coded] } }));
  const call = { v: { option: { code: "ABC", note: null } } };
  expect(express({ v: {} })).toEqual({ v: "{}" });
  expect(restore(call, lenient)).toEqual({ v: { code: "ABC" } });
});

const numbers = [id, "-9007199254740993", "1.0", "1.10", "1e3", "-0", "1E+400", "0.10000000000000000001"];

test.each(numbers)("the number %s keeps its spelling, also inside JSON text", (number) => {
  const list = { type: "array", items: { type: "number" } };
  const indented = JSON.stringify(`[\n\t${number}\n]`);
  expect(relayed(repair("openai", object({ list })), `{"list":${indented}}`)).toBe(`{"list":[${number}]}`);
  const strict = repair("openai-strict", object({ any: {}, n: { type: "number" }, q: text }, []));
  expect(relayed(strict, `{"any":{"__json__":"${number}"},"n":${number},"q":null}`)).toBe(
    `{"any":${number},"n":${number}}`,
  );
});

test("digits inside a string are not a number", () => {
  const call = String.raw`{"a":"\\","1.0":"\" 1.0 \\\" 2.0","b":1.0}`;
  expect(stringifyExact(parseExact(call))).toBe(call);
});

test("a program gets doubles, and never a rounded one", () => {
  const { restore } = repair("openai-strict", object({ free: { type: "object" } }));
  expect(restore({ free: '{"a":1.50,"b":1e3}' }, lenient)).toEqual({ free: { a: 1.5, b: 1000 } });
  for (const options of [lenient, {}])
    expect(() => restore({ free: `{"id":${id}}` }, options)).toThrow(
      "free.id: is a number that would be rounded",
    );
  // The server may read such text itself.
  const call = { ids: `[${id}]` };
  expect(repair("openai", object({ ids: { type: "array", items: whole } })).restore(call, lenient)).toBe(
    call,
  );
});

test("an enum's long integer is never shown rounded", () => {
  const repaired = repair("gemini", JSON.parse(`{"properties":{"v":{"type":"integer","enum":[1,${id}]}}}`));
  expect([repaired.schema.properties.v, repaired.isLossy]).toEqual([{ type: "number" }, true]);
  expect(relayed(repaired, `{"v":${id}}`)).toBe(`{"v":${id}}`);
});

test("an output schema that is not of an object is dropped only for a client that would refuse it", () => {
  const tools = [{ name: "t", inputSchema: object({}), outputSchema: { type: "array", items: text } }];
  const outputFor = (revision?: string) => repairCatalog({ tools }, { revision }).tools[0]?.outputSchema;
  expect([outputFor(), outputFor("2025-11-25")]).toEqual([undefined, undefined]);
  expect(outputFor("2026-07-28")).toBe(tools[0]?.outputSchema);
});

test("without renaming, only the schema is repaired", () => {
  const tool = { name: "files.delete", inputSchema: { type: "object" } };
  expect(repairCatalog({ tools: [tool] }, { rename: false }).tools).toEqual([
    { ...tool, inputSchema: { type: "object", properties: {} } },
  ]);
});

// For a longer search: REPAIR_SEEDS=5000.
const seeds = Number(process.env.REPAIR_SEEDS ?? 100);

test("a call that is valid without the proxy reaches the server digit for digit, in either form", () => {
  /** The call's JSON with each number in a spelling that a double would not give back. */
  const respelled = (value: unknown, tail: string) =>
    JSON.stringify(value, (_, part) => (typeof part === "number" ? `#${part}#` : part)).replace(
      /"#(.*?)#"/g,
      (_, number) =>
        Number(number) === Number(id) ? id : `${number}${number.includes(".") ? "" : "."}${tail}`,
    );
  const spellingsIn = (json: string) =>
    JSON.parse(
      JSON.stringify(parseExact(json), (_, part) => (typeof part === "symbol" ? String(part) : part)),
    );
  let count = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const { schema, call, pick } = generate(seed);
    const targets = pick([
      ["openai-strict"],
      ["anthropic-strict"],
      ["gemini"],
      [pick(lintTargets), "openai"],
    ]);
    const repaired = repairTool({ name: "tool", inputSchema: schema }, { targets });
    const [isValid, isDeclared, shown] = [
      judge(schema),
      judge(closed(schema)),
      JSON.stringify(repaired.tool.inputSchema),
    ];
    for (const args of Array.from({ length: 12 }, call).filter((args) => isValid(args))) {
      const written = respelled(args, pick(["0", "00e0", "0".repeat(25)]));
      // These are words of repair's own, once the repaired schema has given them a meaning.
      const reserved = ["__omit_", '"top"', '"additional_properties"'];
      if (reserved.some((word) => written.includes(word) && shown.includes(word))) continue;
      const about = `seed ${seed} for ${targets.join()}\n${JSON.stringify(schema)}\n${shown}\n${written}`;
      expect(relayed(repaired, written), about).toBe(written);
      count++;
      // A strict schema has no place for keys that the original does not declare.
      if (!isDeclared(args)) continue;
      const expressed = stringifyExact(repaired.express(parseExact(written)));
      expect(spellingsIn(relayed(repaired, expressed)), about).toEqual(spellingsIn(written));
    }
  }
  expect(count).toBeGreaterThan(seeds * 5);
}, 3_600_000);

test("a parameter's former name is restored as the present one is", () => {
  const _meta = { "capture-schemas/formerly": { parameters: { labels: ["tags"], page: ["p"] } } };
  const inputSchema = object({ labels: { type: "object" }, page: whole }, []);
  const { restore } = repairTool({ name: "t", inputSchema, _meta }, { targets: ["openai-strict"] });
  expect(restore({ tags: '{"a":1}', p: null }, lenient)).toEqual({ tags: { a: 1 } });
});

test("text is decoded at the bottom of a deep call, where two schemas apply at each level", () => {
  const node = () => object({ next: { $ref: "#" }, n: whole, flag: { type: "boolean" } }, []);
  const { restore } = repair("mcp", { ...node(), allOf: [node()] });
  const nested = (depth: number, last: object): object => (depth ? { next: nested(depth - 1, last) } : last);
  expect(restore(nested(60, { n: "1", flag: "2" }))).toEqual(nested(60, { n: 1, flag: "2" }));
});
