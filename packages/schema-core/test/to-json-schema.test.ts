import { toJsonSchema } from "@capture-schemas/schema-core";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import { Schema } from "effect";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import * as zod3 from "zod-3";
import * as oldZod from "zod-4.1";
import * as mini from "zod/mini";
import { emitted } from "./emitted.ts";

describe("zod", () => {
  test("keywords have a fixed order, and properties the author's", () => {
    const schema = z.object({ summary: z.string().max(9).describe("Short."), rating: z.number().default(3) });
    expect(JSON.stringify(toJsonSchema(schema))).toBe(
      '{"$schema":"https://json-schema.org/draft/2020-12/schema","type":"object","properties":{' +
        '"summary":{"description":"Short.","type":"string","maxLength":9},' +
        '"rating":{"type":"number","default":3}},"required":["summary"]}',
    );
  });

  test("a schema that JSON Schema can say keeps zod's own output and has no loss", () => {
    const schema = z.strictObject({
      email: z.email(),
      link: z.url().nullable(),
      at: z.iso.datetime().optional(),
      pair: z.tuple([z.string(), z.int().positive()]),
      both: z.intersection(z.object({ a: z.string() }), z.object({ b: z.string() })),
      named: z.object({}).meta({ id: "A/B" }),
    });
    expect(toJsonSchema(schema)).toEqual(z.toJSONSchema(schema, { io: "input" }));
    expect(emitted(schema).losses).toEqual([]);
  });

  test.each([
    ["another copy of zod", oldZod.object({ card: oldZod.string().describe("On the card.") })],
    ["a field from another copy", z.object({ card: oldZod.string().describe("On the card.") as any })],
    ["zod/mini", mini.object({ card: mini.string().check(mini.describe("On the card.")) })],
  ])("%s keeps its description", (_, schema) => {
    expect(emitted(schema).json).toEqual({
      type: "object",
      properties: { card: { description: "On the card.", type: "string" } },
      required: ["card"],
    });
  });

  test.each([
    ["a refinement", z.string().refine(Boolean).describe("x").optional(), "custom check"],
    ["a transform", z.string().transform(Number), "transformed"],
    ["a preprocessed Date", z.preprocess((text) => new Date(String(text)), z.date()), "transformed"],
    ["trimming", z.string().trim(), "transformed"],
    ["coercion", z.coerce.date(), "coerced"],
    ["a fallback", z.number().catch(1), "replaced"],
    ["a regex flag", z.string().regex(/a/i), 'without "i"'],
    ["a regex that Unicode mode forbids", z.string().regex(new RegExp("a\\-b")), "Unicode mode"],
    ["a format without a pattern", z.jwt(), '"jwt"'],
    ["a changing default", z.number().default(Math.random), "computed"],
    ["a refinement in a merged union", z.string().refine(Boolean).nullable(), "custom check"],
  ])("%s is a loss at each place where it is used", (_, field, words) => {
    const message = expect.stringContaining(words);
    expect(emitted(z.object({ "a/b": field, list: z.array(field) })).losses).toEqual([
      { path: "/properties/a~1b", message },
      { path: "/properties/list/items", message },
    ]);
  });

  test.each([[z.date()], [z.bigint()], [z.set(z.string())], [z.literal(1n)], [z.instanceof(URL)]])(
    "a type that JSON cannot carry is an error with its path (%#)",
    (field) => {
      expect(() => toJsonSchema(z.object({ due: field.optional() }))).toThrow(
        expect.objectContaining({
          code: "INVALID_SCHEMA",
          message: expect.stringContaining("/properties/due"),
        }),
      );
    },
  );

  test("undefined is left out of a union", () => {
    expect(emitted(z.union([z.string(), z.undefined()])).json).toEqual({ type: "string" });
  });

  test("a named root is an object, not a reference", () => {
    expect(emitted(z.object({}).meta({ id: "Tally" })).json).toEqual({ type: "object", properties: {} });
  });
});

describe("Standard JSON Schema", () => {
  const inZod = z.object({
    a: z.string().min(2).nullable(),
    b: z.enum(["x", "y"]),
    c: z.number().default(1),
  });

  test("Valibot and ArkType give zod's bytes", () => {
    const inValibot = v.object({
      a: v.nullable(v.pipe(v.string(), v.minLength(2))),
      b: v.picklist(["x", "y"]),
      c: v.optional(v.number(), 1),
    });
    const inArkType = type({ a: "string >= 2 | null", b: "'x' | 'y'", c: "number = 1" });
    expect(JSON.stringify(toJsonSchema(toStandardJsonSchema(inValibot)))).toBe(
      JSON.stringify(toJsonSchema(inZod)),
    );
    expect(JSON.stringify(toJsonSchema(inArkType))).toBe(JSON.stringify(toJsonSchema(inZod)));
  });

  test.each([
    [
      "Valibot's check",
      toStandardJsonSchema(
        v.object({
          a: v.pipe(
            v.string(),
            v.check((text) => text !== ""),
          ),
        }),
      ),
    ],
    ["Valibot's transform", toStandardJsonSchema(v.object({ a: v.pipe(v.string(), v.transform(Number)) }))],
    ["ArkType's narrowing", type({ a: type("string").narrow((text) => text !== "") })],
  ])("%s is a loss", (_, schema) => {
    expect(emitted(schema)).toMatchObject({
      json: { properties: { a: { type: "string" } } },
      lossPaths: ["/properties/a"],
    });
  });

  test.each([
    [toStandardJsonSchema(v.object({ a: v.date() }))],
    [type({ a: "Date" })],
    [type({ a: "bigint" })],
  ])("a type that JSON cannot carry is an error (%#)", (schema) =>
    expect(() => toJsonSchema(schema)).toThrow(/JSON cannot carry .* \(at \/properties\/a\)/),
  );
});

describe("plain JSON Schema", () => {
  test("any order of keywords gives the same bytes, and properties keep theirs", () => {
    const properties = { summary: { type: "string", "x-b": 1, "x-a": 2 }, rating: { type: "integer" } };
    const shuffled = { summary: { "x-a": 2, "x-b": 1, type: "string" }, rating: { type: "integer" } };
    const text = JSON.stringify(toJsonSchema({ required: ["summary"], properties, type: "object" }));
    expect(
      JSON.stringify(toJsonSchema({ type: "object", properties: shuffled, required: ["summary"] })),
    ).toBe(text);
    expect(text).toMatch(/^{"type":"object","properties":{"summary":.*"rating"/);
  });

  test("names and data that look like keywords are left alone", () => {
    const text = '{"default":{"type":1,"$id":2},"properties":{"type":true,"__proto__":{},"$id":{}}}';
    expect(JSON.stringify(toJsonSchema(JSON.parse(text)))).toBe(text);
  });

  test("an edit to what z.toJSONSchema returned is kept", () => {
    const edited = Object.assign(z.toJSONSchema(z.object({})), { title: "Edited" });
    expect(toJsonSchema(edited).title).toBe("Edited");
  });

  test("a schema that contains itself is refused", () => {
    const schema: any = { type: "array" };
    schema.items = schema;
    expect(() => toJsonSchema(schema)).toThrow(expect.objectContaining({ code: "LIMIT_EXCEEDED" }));
  });
});

test.each([
  ["an Effect schema", Schema.Struct({}), "schema-core/effect"],
  ["a zod 3 schema", zod3.object({}), "zod/v4"],
  ["a bare Valibot schema", v.object({}), "toStandardJsonSchema"],
  ["a raw shape", { a: z.string() }, "z.object"],
  ["nothing", undefined, "one whole schema"],
])("%s gets an error that names the fix", (_, schema: any, fix) => {
  expect(() => toJsonSchema(schema)).toThrow(
    expect.objectContaining({ code: "INVALID_SCHEMA", remedy: expect.stringContaining(fix) }),
  );
});

test("what z.toJSONSchema returns is plain JSON Schema, also when edited or nested", () => {
  const edited = Object.assign(z.toJSONSchema(z.string()), { maxLength: 3 });
  delete edited.$schema;
  expect(toJsonSchema(edited)).toEqual({ type: "string", maxLength: 3 });
  expect(toJsonSchema({ items: edited })).toEqual({ items: { type: "string", maxLength: 3 } });
});
