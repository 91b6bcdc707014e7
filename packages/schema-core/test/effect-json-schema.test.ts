import { toJsonSchema } from "@capture-schemas/schema-core/effect";
import { Effect, Option, Schema as S, SchemaGetter } from "effect";
import { expect, test } from "vitest";
import * as z from "zod";
import { emitted } from "./emitted.ts";

const x = { description: "x" };
const orElse = (value: any): any => S.withDecodingDefault(Effect.succeed(value));

const zodTree: any = z.object({ name: z.string(), kids: z.array(z.lazy(() => zodTree)) }).describe("A tree.");
const Tree: any = S.Struct({ name: S.String, kids: S.Array(S.suspend(() => Tree)) }).annotate({
  description: "A tree.",
});
const zodChain: any = z.object({ next: z.lazy(() => zodChain).optional() });
class Chain extends S.Class<Chain>("Chain")({ next: S.optional(S.suspend((): any => Chain)) }) {}
const zodSum: any = z.discriminatedUnion("op", [
  z.object({ op: z.literal("one") }),
  z.object({ op: z.literal("add"), terms: z.array(z.lazy(() => zodSum)) }),
]);
const Sum: any = S.Union([
  S.Struct({ op: S.Literal("one") }),
  S.Struct({ op: S.Literal("add"), terms: S.Array(S.suspend(() => Sum)) }),
]);
const zodPage = z.object({ size: z.number().min(1).default(10).describe("x") });
class Page extends S.Class<Page>("Page")({
  size: orElse(10)(S.Number.check(S.isGreaterThanOrEqualTo(1))).annotate(x),
}) {}
class SortedPage extends Page.extend<SortedPage>("SortedPage")({ by: S.String }, x) {}
const zodFolder: any = z.object({ sub_folders: z.array(z.lazy(() => zodFolder)).default([]) });
const Folder: any = S.Struct({ subFolders: orElse([])(S.Array(S.suspend(() => Folder))) }).pipe(
  S.encodeKeys({ subFolders: "sub_folders" }),
);
const zodId = z.string().min(1).meta({ id: "Id", description: "An id." });
const Id = S.NonEmptyString.annotate({ identifier: "Id", description: "An id." });

test.each<[string, any, any]>([
  [
    "a bounded, described Number",
    z.number().min(1).describe("x"),
    S.Number.check(S.isGreaterThanOrEqualTo(1)).annotate(x),
  ],
  [
    "a description before a check",
    z.int().describe("x").positive(),
    S.Number.annotate(x).check(S.isInt(), S.isGreaterThan(0)),
  ],
  [
    "a description between checks",
    z.int().max(5).describe("x"),
    S.Int.annotate(x).check(S.isLessThanOrEqualTo(5)),
  ],
  ["a description on a filter group", z.int32().describe("x"), S.Number.check(S.isInt32(x))],
  [
    "a description on the key",
    z.string().describe("x"),
    S.String.annotate({ description: "y" }).annotateKey(x),
  ],
  ["a description inside optional", z.string().describe("x").optional(), S.optional(S.String.annotate(x))],
  ["a description outside optional", z.string().optional().describe("x"), S.optional(S.String).annotate(x)],
  [
    "a description inside NullOr",
    z.string().describe("x").nullish(),
    S.optional(S.NullOr(S.String.annotate(x))),
  ],
  [
    "a description on the encoded side",
    z.string().describe("x").transform(Number),
    S.FiniteFromString.pipe(S.annotateEncoded(x)),
  ],
  ["a described transform", z.string().transform(Number).describe("x"), S.FiniteFromString.annotate(x)],
  [
    "other annotations",
    z.string().meta({ title: "T", examples: ["a"], deprecated: true }),
    S.String.annotate({ title: "T", examples: ["a"], deprecated: true }),
  ],
  ["NullishOr", z.string().nullish(), S.optionalKey(S.NullishOr(S.String))],
  ["an Option", z.string().optional(), S.OptionFromOptional(S.String)],
  [
    "a check after a default",
    z.number().max(9).default(3),
    orElse(3)(S.Number).check(S.isLessThanOrEqualTo(9)),
  ],
  ["a default on optional", z.boolean().default(false), orElse(false)(S.optional(S.Boolean))],
  [
    "a default for the key",
    z.enum(["a", "b"]).default("a"),
    S.Literals(["a", "b"]).pipe(S.withDecodingDefaultKey(Effect.succeed("a" as const))),
  ],
  ["a default for the type", z.int().default(1), S.Int.pipe(S.withDecodingDefaultType(Effect.succeed(1)))],
  [
    "a default for the type's key",
    z.int().default(1),
    S.Int.pipe(S.withDecodingDefaultTypeKey(Effect.succeed(1))),
  ],
  [
    "a default for a type with defaults inside, and a check after it",
    z
      .array(zodPage)
      .max(2)
      .default([{ size: 1 }]),
    S.Array(S.Struct(Page.fields))
      .pipe(S.withDecodingDefaultType(Effect.succeed([{ size: 1 }])))
      .check(S.isMaxLength(2)),
  ],
  [
    "a default for a type that is suspended",
    z.array(zodPage).default([]),
    S.Array(S.suspend(() => S.Struct(Page.fields))).pipe(S.withDecodingDefaultType(Effect.succeed([]))),
  ],
  ["a null default", z.string().nullable().default(null), orElse(null)(S.NullOr(S.String))],
  [
    "a fresh default",
    z.array(z.string()).default(() => []),
    S.Array(S.String).pipe(S.withDecodingDefault(Effect.sync(() => []))),
  ],
  [
    "a default before a transform",
    z.string().default("1").transform(Number),
    orElse("1")(S.FiniteFromString),
  ],
  ["defaults inside a default", zodPage.prefault({}), orElse({})(Page)],
  ["a default around recursion", z.array(zodTree).default([]), orElse([])(S.Array(Tree))],
  [
    "the tighter of two bounds",
    z.number().min(1).gt(0).lt(5).max(5),
    S.Number.check(S.isBetween({ minimum: 1, maximum: 5 }), S.isGreaterThan(0), S.isLessThan(5)),
  ],
  [
    "two divisors",
    z.number().multipleOf(2).multipleOf(3),
    S.Number.check(S.isMultipleOf(2), S.isMultipleOf(3)),
  ],
  [
    "three patterns",
    z.string().regex(/a/).startsWith("b/").endsWith("."),
    S.String.check(S.isPattern(/a/), S.isStartingWith("b/"), S.isEndingWith(".")),
  ],
  ["trimmed text", z.string().trim().min(1), S.Trim.check(S.isNonEmpty())],
  ["a UUID", z.uuid(), S.String.check(S.isUUID())],
  ["a UUID of one version", z.uuidv4(), S.String.check(S.isUUID(4))],
  ["a ULID", z.ulid(), S.String.check(S.isULID())],
  ["base64", z.base64(), S.String.check(S.isBase64())],
  ["a URL", z.url(), S.URLFromString],
  [
    "a template",
    z.templateLiteral(["v", z.enum(["a", "b"]), ".", z.string()]),
    S.TemplateLiteral(["v", S.Literals(["a", "b"]), ".", S.String]),
  ],
  ["an enum of one", z.enum(["a"]), S.Literals(["a"])],
  ["a native enum", z.enum({ Low: 1, High: 2 }), S.Enum({ Low: 1, High: 2 })],
  ["a union of literals", z.union([z.literal("a"), z.literal(1)]), S.Literals(["a", 1])],
  [
    "described literals",
    z.union([z.literal("a").describe("x"), z.literal("b")]),
    S.Union([S.Literal("a").annotate(x), S.Literal("b")]),
  ],
  ["a nullable enum", z.enum(["a", "b"]).nullable(), S.NullOr(S.Literals(["a", "b"]))],
  ["an exclusive union", z.xor([z.string(), z.number()]), S.Union([S.String, S.Number], { mode: "oneOf" })],
  [
    "a non-empty array",
    z.array(z.boolean()).min(1).max(3),
    S.NonEmptyArray(S.Boolean).check(S.isMaxLength(3)),
  ],
  [
    "a tuple with an optional end",
    z.tuple([z.string(), z.number().optional()]),
    S.Tuple([S.String, S.optionalKey(S.Number)]),
  ],
  [
    "a tuple with a rest",
    z.tuple([z.string()], z.number()),
    S.TupleWithRest(S.Tuple([S.String]), [S.Number]),
  ],
  ["a record", z.record(z.string(), z.unknown()), S.Record(S.String, S.Json)],
  ["a record with numbers as keys", z.record(z.int(), z.string()), S.Record(S.Int, S.String)],
  [
    "a loose object",
    z.looseObject({ a: z.string() }),
    S.StructWithRest(S.Struct({ a: S.String }), [S.Record(S.String, S.Unknown)]),
  ],
  [
    "renamed keys",
    z.object({ due_on: z.string().describe("x") }),
    S.Struct({ dueOn: S.String.annotate(x) }).pipe(S.encodeKeys({ dueOn: "due_on" })),
  ],
  [
    "renamed keys with defaults, and checks and descriptions after them",
    z.object({ page_size: z.number().max(9).default(3).describe("x") }).describe("x"),
    S.Struct({ pageSize: orElse(3)(S.Number).check(S.isLessThanOrEqualTo(9)).annotate(x) })
      .pipe(S.encodeKeys({ pageSize: "page_size" }))
      .annotate(x),
  ],
  ["renamed keys in recursion", zodFolder, Folder],
  [
    "an extension keyword",
    z.string().meta({ "x-mcp-header": "A" }).optional().meta({ "x-mcp-header": "B" }),
    S.optional(S.String.annotate({ "x-mcp-header": "A" })).annotate({ "x-mcp-header": "B" }),
  ],
  ["a brand", z.string().min(1).brand("Id"), S.NonEmptyString.pipe(S.brand("Id"))],
  ["the empty struct", z.object({}), S.Struct({})],
  ["an extended class", zodPage.extend({ by: z.string() }).describe("x"), SortedPage],
  [
    "a named schema",
    z.object({ a: zodId, b: zodId.describe("x"), c: zodId.optional() }),
    S.Struct({ a: Id, b: Id.annotate(x), c: S.optional(Id) }),
  ],
  ["recursion", zodTree, Tree],
  [
    "recursion described where it is used",
    z.object({ tree: zodTree.describe("x") }),
    S.Struct({ tree: Tree.annotate(x) }),
  ],
  [
    "recursion used plainly, then described",
    z.object({ a: zodTree, b: zodTree.describe("x") }),
    S.Struct({ a: Tree, b: Tree.annotate(x) }),
  ],
  ["a recursive class", zodChain, Chain],
  ["a recursive tagged union", zodSum, Sum],
  ["two recursive schemas", z.object({ a: zodSum, b: zodTree }), S.Struct({ a: Sum, b: Tree })],
])("%s gives zod's bytes, as a property and at the root", (_, zod, effect) => {
  const text = (schema: any) => JSON.stringify(toJsonSchema(schema), null, 1);
  expect(text(S.Struct({ field: effect }))).toBe(text(z.object({ field: zod })));
  expect(text(effect)).toBe(text(zod));
});

test("a Number keeps its bound and description, and allows no strings", () => {
  const grams = S.Number.check(S.isGreaterThanOrEqualTo(1)).annotate({ description: "Parcel weight." });
  expect(emitted(S.Struct({ grams }))).toMatchObject({ losses: [] });
  expect(emitted(S.Struct({ grams })).json).toEqual({
    type: "object",
    properties: { grams: { type: "number", minimum: 1, description: "Parcel weight." } },
    required: ["grams"],
  });
});

test("classes, defaults and recursion are no loss", () => {
  const schema = S.Struct({
    page: orElse({})(Page),
    size: orElse(1)(S.optional(S.Int)),
    chain: orElse({})(Chain),
    trees: orElse([])(S.Array(Tree)),
  });
  expect(emitted(schema).losses).toEqual([]);
});

test("two schemas with one identifier get a definition each", () => {
  const { json } = emitted(S.Struct({ a: Id, b: S.Number.annotate({ identifier: "Id" }) }));
  expect(json.properties).toEqual({ a: { $ref: "#/$defs/Id" }, b: { $ref: "#/$defs/Id2" } });
  expect(json.$defs.Id2).toEqual({ type: "number" });
});

test("a custom check that says its JSON Schema is shown", () => {
  const isEmail = S.makeFilter((text: string) => text.includes("@"), {
    toJsonSchema: () => ({ pattern: "@" }),
  });
  expect(emitted(S.String.check(isEmail))).toMatchObject({
    json: { type: "string", pattern: "@" },
    losses: [],
  });
});

const futureCheck = S.makeFilter(() => true, {
  representation: { id: "effect/schema/isPrime", payload: null },
});
const nullMeansOne = SchemaGetter.transformOptional((value: Option.Option<number | null>) =>
  Option.some(Option.getOrNull(value) ?? 1),
);

test.each<[string, any, string]>([
  ["a check from a later Effect", S.Number.check(futureCheck), "isPrime"],
  ["a custom check", S.String.check(S.makeFilter(() => true)).annotate(x), "custom check"],
  ["a check on a class", Page.check(S.makeFilter(() => true)), "custom check"],
  ["an approximate check", S.String.check(S.isCapitalized()), "only partly"],
  ["a length in UTF-16 units", S.String.check(S.isMinLength(3)), "UTF-16"],
  ["a regex flag", S.String.check(S.isPattern(/a/i)), 'without "i"'],
  ["a dot without the u flag", S.String.check(S.isPattern(/^.$/)), "Unicode mode"],
  ["a transform", S.DateFromString, "transformed"],
  ["a fallback", S.Number.pipe(S.catchDecoding(() => Effect.succeedSome(1))), "transformed"],
  [
    "a default that also replaces null",
    S.optionalKey(S.NullOr(S.Number)).pipe(
      S.decodeTo(S.Number, { decode: nullMeansOne, encode: SchemaGetter.passthrough() }),
    ),
    "transformed",
  ],
  ["a changing default", S.Number.pipe(S.withDecodingDefault(Effect.sync(Math.random))), "computed"],
  ["a default that fails its check", orElse(0.5)(S.Int), "default fails"],
  [
    "an instance as a default",
    Page.pipe(S.withDecodingDefaultType(Effect.succeed(new Page({ size: 1 })))),
    "transformed",
  ],
  ["a default that optional bypasses", S.optional(orElse(1)(S.Int)), "stays missing"],
  ["keys that are filtered", S.Record(S.NonEmptyString, S.String), "dropped"],
  ["unique structs", S.UniqueArray(S.Struct({ a: S.String })), "unknown keys"],
  ["elements after a rest", S.TupleWithRest(S.Tuple([]), [S.String, S.Number]), "last elements"],
])("a loss is reported with its path: %s", (_, field, words) => {
  expect(emitted(S.Struct({ field })).losses).toEqual([
    { path: "/properties/field", message: expect.stringContaining(words) },
  ]);
});

test.each([[S.Date], [S.BigInt], [S.Symbol], [S.Undefined], [S.Option(S.String)], [S.instanceOf(Map)]])(
  "a type that JSON cannot carry is an error with its path (%#)",
  (item) => {
    expect(() => toJsonSchema(S.Struct({ list: S.Array(item) }))).toThrow(
      expect.objectContaining({
        code: "INVALID_SCHEMA",
        message: expect.stringContaining("/properties/list/items"),
      }),
    );
  },
);

test("a schema that unfolds for ever is refused", () => {
  const endless = (): any => S.Struct({ left: S.suspend(endless), right: S.suspend(endless) });
  const hollow: any = S.suspend(() => hollow);
  for (const schema of [endless(), hollow]) {
    expect(() => toJsonSchema(schema)).toThrow(expect.objectContaining({ code: "LIMIT_EXCEEDED" }));
  }
});
