import { fromZod, toZod, ZodOverride } from "@capture-schemas/schema-core/bridge";
import { toJsonSchema } from "@capture-schemas/schema-core/effect";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { Effect, Option, Schema as S, SchemaGetter } from "effect";
import { describe, expect, expectTypeOf, test } from "vitest";
import * as z from "zod";
import * as oldZod from "zod-4.1";
import { connectV1 } from "./clients.ts";
import { emitted } from "./emitted.ts";

const Tree: any = S.Struct({ kids: S.Array(S.suspend(() => Tree)) });

describe("toZod", () => {
  class Loan extends S.Class<Loan>("Loan")({
    days: S.Int.check(S.isGreaterThan(0)).pipe(S.withDecodingDefaultKey(Effect.succeed(14))),
    due: S.DateFromString.annotate({ description: "Last day." }),
    note: S.OptionFromOptionalKey(S.String),
  }) {}

  test("it transforms, fills in defaults and builds classes, with the types carried over", () => {
    const loan = toZod(Loan).parse({ due: "2030-01-02", extra: 1 });
    expect(loan).toStrictEqual(new Loan({ days: 14, due: new Date("2030-01-02"), note: Option.none() }));
    expectTypeOf(loan).toEqualTypeOf<Loan>();
    expectTypeOf<z.input<ReturnType<typeof toZod<typeof Loan>>>>().toEqualTypeOf<typeof Loan.Encoded>();
  });

  test("every issue has its path", () => {
    const { error } = z.object({ loans: z.array(toZod(Loan)) }).safeParse({ loans: [{ days: 0 }] });
    expect(error?.issues.map((issue) => issue.path.join("."))).toEqual(["loans.0.days", "loans.0.due"]);
  });

  test.each<[string, any, object]>([
    ["a class", Loan, { due: "2030-01-02" }],
    ["a union", S.TaggedUnion({ Renew: { days: S.Int }, Close: {} }), { _tag: "Renew", days: 1 }],
    ["recursion", Tree, { kids: [{ kids: [] }] }],
    ["a tuple", S.Struct({ at: S.Tuple([S.Number, S.Number]) }), { at: [1, 2] }],
  ])("registerTool of sdk 1.x takes %s and advertises its JSON Schema", async (_, schema, args) => {
    const server = new McpServer({ name: "test", version: "1" });
    const received: unknown[] = [];
    server.registerTool("t", { inputSchema: toZod(schema) as z.ZodType }, (decoded) => {
      received.push(decoded);
      return { content: [] };
    });
    const client = await connectV1(server);
    expect((await client.listTools()).tools[0]?.inputSchema).toEqual(toJsonSchema(schema));
    await client.callTool({ name: "t", arguments: { ...args } });
    expect(received).toEqual([S.decodeUnknownSync(schema)(args)]);
  });

  test("zod's own methods work on it", () => {
    const Range = S.Struct({ low: S.Number, high: S.Number }).check(
      S.makeFilter(({ low, high }) => low <= high),
    );
    expect(toZod(Range).describe("x").refine(Boolean).safeParse({ low: 2, high: 1 }).success).toBe(false);
    const extended = z.object(toZod(Loan).shape).extend({ by: z.string() });
    expect(extended.parse({ due: "2030-01-02", by: "me" })).toMatchObject({ days: 14, note: Option.none() });
    expect(z.toJSONSchema(extended, { io: "input" }).required).toEqual(["due", "by"]);
    expect(toZod(Range).extend({ by: z.string() }).safeParse({ low: 1, high: 2 }).success).toBe(false);
  });

  test("its losses are those of the Effect schema", () => {
    expect(emitted(toZod(Loan))).toEqual(emitted(Loan));
    expect(JSON.stringify(z.toJSONSchema(toZod(Loan)))).not.toContain("~");
  });

  test("as a field it has the Effect field's JSON Schema and optionality", () => {
    const fields = { action: S.TaggedUnion({ Renew: {}, Close: {} }), note: S.optionalKey(S.String) };
    const schema = z.object({ action: toZod(fields.action), note: toZod(fields.note) });
    expect(emitted(schema).json).toEqual(emitted(S.Struct(fields)).json);
    const value: z.input<typeof schema> & z.output<typeof schema> = { action: { _tag: "Close" } };
    expect(schema.parse(value)).toStrictEqual(value);
  });

  test("anything else is refused", () => {
    expect(() => toZod({ a: S.String } as any)).toThrow(expect.objectContaining({ code: "INVALID_SCHEMA" }));
  });

  test("its references hold inside another zod schema", () => {
    const validate = new Ajv2020().compile(toJsonSchema(z.object({ a: toZod(Tree), b: toZod(Tree) })));
    expect(validate({ a: { kids: [{ kids: [] }] }, b: { kids: [] } })).toBe(true);
    expect(validate({ a: { kids: [{}] }, b: { kids: [] } })).toBe(false);
  });

  test("inside a draft-07 document its tuples are draft-07's", () => {
    const { shape } = toZod(S.Struct({ at: S.Tuple([S.String, S.Number]) }));
    const validate = new Ajv().compile(z.toJSONSchema(z.object(shape), { target: "draft-7", io: "input" }));
    expect(
      [
        ["a", 1],
        [1, "a"],
        ["a", 1, 1],
      ].map((at) => validate({ at })),
    ).toEqual([true, false, false]);
  });

  test("an asynchronous transform needs parseAsync", async () => {
    const decode = SchemaGetter.transformEffect((text: string) => Effect.promise(async () => text.length));
    const schema = toZod(
      S.String.pipe(S.decodeTo(S.Number, { decode, encode: SchemaGetter.transform(String) })),
    );
    expect(await schema.parseAsync("abc")).toBe(3);
    expect(() => schema.parse("abc")).toThrow("parseAsync");
  });

  test("a type that JSON cannot carry still parses", () => {
    expect(toZod(S.Struct({ id: S.BigInt })).parse({ id: 1n })).toEqual({ id: 1n });
  });

  test("an override parses and describes its node, once, wherever the node is", () => {
    const shout = z.email().transform((text) => `${text}!`);
    const Email = S.String.annotate({ [ZodOverride]: shout });
    const schema = toZod(
      S.Struct({
        to: S.Array(Email),
        cc: S.optionalKey(Email),
        from: S.Struct({ email: Email }).pipe(S.withDecodingDefault(Effect.succeed({ email: "me@a.io" }))),
      }),
    );
    expect(toZod(Email)).toBe(shout);
    expect(schema.parse({ to: ["b@a.io"] })).toStrictEqual({ to: ["b@a.io!"], from: { email: "me@a.io!" } });
    expect(schema.safeParse({ to: ["b"] }).error?.issues[0]?.path).toEqual(["to", 0]);
    expect(emitted(schema).json).toMatchObject({
      properties: { cc: { format: "email" }, from: { default: { email: "me@a.io" } } },
      required: ["to"],
    });
  });
});

describe("fromZod", () => {
  const renewal = z.object({
    days: z.int().min(1).max(28).default(14),
    tags: z
      .string()
      .transform((text) => text.split(","))
      .optional(),
  });

  test("defaults, transforms, key stripping and types are zod's", () => {
    const decoded = S.decodeUnknownSync(fromZod(renewal))({ tags: "a,b", extra: 1 });
    expect(decoded).toEqual({ days: 14, tags: ["a", "b"] });
    expectTypeOf(decoded).toEqualTypeOf<z.output<typeof renewal>>();
    expectTypeOf(fromZod(renewal.shape).Type).toEqualTypeOf<z.output<typeof renewal>>();
  });

  test("an error's path runs through both libraries", () => {
    const decode = S.decodeUnknownSync(S.Struct({ loan: fromZod(renewal) }));
    expect(() => decode({ loan: { days: 0 } })).toThrow(/Too small.*\n.*\["loan"\]\["days"\]/);
    expect(() => decode({})).toThrow("Missing key");
  });

  test("the JSON Schema and the losses are the original's", () => {
    expect(emitted(fromZod(renewal))).toEqual(emitted(renewal));
    expect(emitted(fromZod(renewal.shape))).toEqual(emitted(renewal));
    expect(
      emitted(S.Struct({ days: fromZod(renewal.shape.days), tags: fromZod(renewal.shape.tags) })),
    ).toEqual(emitted(renewal));
  });

  test("as a field it may be missing, if zod allows that", () => {
    const schema = S.Struct({ days: fromZod(renewal.shape.days), tags: fromZod(renewal.shape.tags) });
    expect(S.decodeSync(schema)({})).toStrictEqual({ days: 14 });
    expectTypeOf(schema.Type).toEqualTypeOf<Readonly<z.output<typeof renewal>>>();
  });

  test("under an Effect default it runs once", () => {
    const count = fromZod(z.number().transform((n) => n + 1)).pipe(S.withDecodingDefault(Effect.succeed(1)));
    expect(S.decodeUnknownSync(S.Struct({ count }))({})).toEqual({ count: 2 });
    expect(emitted(count).json).toEqual({ type: "number", default: 1 });
  });

  test("a recursive schema keeps its references, at the root and nested", () => {
    const tree: any = z.object({ kids: z.array(z.lazy(() => tree)) });
    expect(toJsonSchema(fromZod(tree))).toEqual(toJsonSchema(tree));
    expect(toJsonSchema(S.Struct({ a: fromZod(tree), b: S.optional(fromZod(tree)) }))).toEqual(
      toJsonSchema(z.object({ a: tree, b: tree.optional() })),
    );
  });

  test("a shape from another copy of zod keeps its descriptions and defaults", () => {
    const schema = fromZod({ card: oldZod.string().default("0").describe("On the card.") as any });
    expect(emitted(schema).json.properties.card).toEqual({
      type: "string",
      default: "0",
      description: "On the card.",
    });
    expect(S.decodeUnknownSync(schema)({})).toEqual({ card: "0" });
  });

  test("an asynchronous refinement is awaited", async () => {
    const decode = S.decodeUnknownPromise(fromZod(z.string().refine(async (text) => text === "a", "Not a.")));
    expect(await decode("a")).toBe("a");
    await expect(decode("b")).rejects.toThrow("Not a.");
  });

  test("it encodes with a codec, and refuses to with a one-way transform", () => {
    const codec = z.codec(z.string(), z.number(), { decode: Number, encode: String });
    expect(S.encodeSync(fromZod(codec))(1)).toBe("1");
    expect(() => S.encodeSync(fromZod(z.string().transform(Number)))(1)).toThrow("unidirectional");
  });

  test("anything else is refused", () => {
    expect(() => fromZod({ type: "object" } as any)).toThrow(
      expect.objectContaining({ code: "INVALID_SCHEMA" }),
    );
  });
});
