import { toZod } from "@capture-schemas/schema-core/bridge";
import { Ajv2020 } from "ajv/dist/2020.js";
import { Effect, Exit, Schema as S, Struct } from "effect";
import fc from "fast-check";
import { expect, test } from "vitest";
import { emitted } from "./emitted.ts";

// A generated schema comes with values of about its shape, so that many are accepted and many just miss.
type Case = { schema: any; values: fc.Arbitrary<unknown> };

const texts = fc.constantFrom("", "a", "b", "ab", "abc", "B", " a", "a\n", "😀", "a😀", "12");
const numbers = fc.constantFrom(-1, 0, 0.5, 1, 2, 3, 4, 6, 2 ** 53);
const anything = fc.oneof(texts, numbers, fc.constantFrom(true, null, [], {}, ["a"], { a: 1 }));
const mostly = (values: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: values, weight: 9 }, anything);

const checked = (schema: any, checks: any[]) =>
  fc
    .shuffledSubarray(checks, { maxLength: 2 })
    .map((some) => some.reduce((all, one) => all.check(one), schema));

const stringChecks = [
  S.isNonEmpty(),
  S.isMaxLength(2),
  S.isMinCodePoints(2),
  S.isBetweenCodePoints(1, 2),
  S.isPattern(/^[ab]+$/),
  S.isPattern(/^.$/),
  S.isPattern(/^.$/u),
  S.isPattern(/b/i),
  S.isStartingWith("a"),
  S.isEndingWith("b"),
  S.isTrimmed(),
];
const numberChecks = [
  S.isInt(),
  S.isGreaterThan(0),
  S.isGreaterThanOrEqualTo(1),
  S.isLessThan(4),
  S.isBetween({ minimum: 0, maximum: 4, exclusiveMinimum: true }),
  S.isMultipleOf(2),
  S.isMultipleOf(3),
];

const Chain: any = S.Struct({ next: S.optional(S.suspend(() => Chain)) });

const leaves = fc.oneof(
  checked(S.String, stringChecks).map((schema) => ({ schema, values: texts })),
  checked(S.Number, numberChecks).map((schema) => ({ schema, values: numbers })),
  fc.constantFrom<Case>(
    ...[S.Boolean, S.Null, S.Unknown, S.Literal("a"), S.Literals(["a", "b", 1]), S.FiniteFromString].map(
      (schema) => ({ schema, values: anything }),
    ),
    { schema: Chain, values: fc.constantFrom({}, { next: { next: {} } }, { next: { next: 1 } }) },
  ),
);

function fieldOf({ schema, values }: Case, style: number) {
  const fallback: any = Effect.succeed(fc.sample(values, { seed: style, numRuns: 1 })[0]);
  const styles = [
    S.optional,
    S.optionalKey,
    S.withDecodingDefault(fallback),
    S.withDecodingDefaultKey(fallback),
  ];
  return style < styles.length ? (styles[style] as any)(schema) : schema;
}

function structOf(fields: [Case, number][], asClass: boolean, tag?: string): Case {
  const named = (map: (field: [Case, number]) => unknown): any =>
    Object.fromEntries(fields.map((field, index) => ["abc"[index], map(field)]));
  const struct = S.Struct({ ...(tag && { kind: S.Literal(tag) }), ...named((field) => fieldOf(...field)) });
  const values = fc.record({ kind: fc.constant(tag ?? "extra"), ...named(([{ values }]) => mostly(values)) });
  return {
    schema: asClass ? S.Class<object>("Generated")(struct) : struct,
    values: fc.oneof(
      values,
      values.map((value: any) => Struct.omit(value, ["a"])),
    ),
  };
}

const { struct } = fc.letrec<{ any: Case; struct: Case }>((tie) => {
  const fields = fc.array(fc.tuple(tie("any"), fc.nat(6)), { minLength: 1, maxLength: 3 });
  const union = (members: Case[], mode?: "oneOf" | "anyOf") => ({
    schema: S.Union(
      members.map(({ schema }) => schema),
      { mode },
    ),
    values: fc.oneof(...members.map(({ values }) => values)),
  });
  const list = (item: Case) => fc.array(mostly(item.values), { maxLength: 3 });
  return {
    struct: fc.tuple(fields, fc.boolean()).map(([some, asClass]) => structOf(some, asClass)),
    any: fc.oneof(
      { maxDepth: 3, depthSize: "small" },
      { arbitrary: leaves, weight: 4 },
      tie("struct"),
      tie("any").map((one) => ({ ...one, schema: one.schema.annotate({ identifier: "Named" }) })),
      tie("any").map((one) => union([one, { schema: S.Null, values: fc.constant(null) }])),
      fc
        .tuple(tie("any"), tie("any"), fc.constantFrom("oneOf", "anyOf"))
        .map(([a, b, mode]) => union([a, b], mode)),
      fc.tuple(fields, fields).map(([a, b]) => union([structOf(a, false, "x"), structOf(b, true, "y")])),
      tie("any").chain((item) =>
        fc
          .constantFrom<any>(S.Array, S.NonEmptyArray)
          .chain((kind) => checked(kind(item.schema), [S.isMinLength(2), S.isMaxLength(2), S.isUnique()]))
          .map((schema) => ({ schema, values: list(item) })),
      ),
      fc.tuple(tie("any"), tie("any"), fc.nat(4)).map(([a, b, style]) => ({
        schema: S.Tuple([a.schema, style < 2 ? fieldOf(b, style) : b.schema]),
        values: fc.oneof(fc.tuple(a.values, b.values), list(a)),
      })),
      tie("any").chain((item) =>
        checked(S.Record(S.String, item.schema), [S.isMinProperties(1), S.isMaxProperties(1)]).map(
          (schema) => ({
            schema,
            values: fc.dictionary(texts, mostly(item.values), { maxKeys: 2, noNullPrototype: true }),
          }),
        ),
      ),
    ),
  };
});

test("an Effect schema, its toZod and Ajv on its JSON Schema agree wherever no loss was reported", () => {
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    code: { optimize: false },
  });
  const compared = { accepted: 0, rejected: 0 };
  fc.assert(
    fc.property(struct, fc.nat(), ({ schema, values }, seed) => {
      const { json, losses } = emitted(schema);
      const [zod, decode] = [toZod(schema), S.decodeUnknownExit(schema)];
      const validate = losses.length === 0 ? ajv.compile(json) : undefined;
      for (const value of fc.sample(mostly(values), { seed, numRuns: 20 })) {
        const decoded = decode(value);
        const isAccepted = Exit.isSuccess(decoded);
        const { success, data } = zod.safeParse(value);
        expect({ success, data }).toEqual({
          success: isAccepted,
          data: isAccepted ? decoded.value : undefined,
        });
        if (!validate) continue;
        if (validate(value) !== isAccepted) expect.fail(`Ajv disagrees: ${JSON.stringify({ json, value })}`);
        compared[isAccepted ? "accepted" : "rejected"]++;
      }
    }),
    { seed: 4, numRuns: 400, endOnFailure: true },
  );
  expect(Math.min(compared.accepted, compared.rejected)).toBeGreaterThan(500);
});
