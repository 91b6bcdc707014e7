import { defineTool, registerTools, toCatalog, type ToolContext } from "@capture-schemas/schema-core";
import { fromZod } from "@capture-schemas/schema-core/bridge";
import { defineTool as defineEffectTool } from "@capture-schemas/schema-core/effect";
import type { ServerContext } from "@modelcontextprotocol/server";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import { Data, Effect, Schema as S } from "effect";
import * as v from "valibot";
import { describe, expect, expectTypeOf, test, vi } from "vitest";
import * as z from "zod";
import { z as z3 } from "zod-3";

const about = { name: "renew_loan", description: "Renews a loan." };
const text = (text: string) => ({ content: [{ type: "text", text }] });

const inZod = z.object({ days: z.int().min(1).default(14), books: z.array(z.object({ isbn: z.string() })) });
const inEffect = S.Struct({
  days: S.Int.check(S.isGreaterThanOrEqualTo(1)).pipe(S.withDecodingDefault(Effect.succeed(14))),
  books: S.Array(S.Struct({ isbn: S.String })),
});

describe.each<[string, any]>([
  ["zod", inZod],
  ["a raw zod shape", inZod.shape],
  ["zod through the bridge", fromZod(inZod)],
  ["Effect", inEffect],
  [
    "Valibot",
    toStandardJsonSchema(
      v.object({
        days: v.optional(v.pipe(v.number(), v.minValue(1)), 14),
        books: v.array(v.object({ isbn: v.string() })),
      }),
    ),
  ],
  ["ArkType", type({ days: "number >= 1 = 14", books: type({ isbn: "string" }).array() })],
  ["JSON Schema", { ...z.toJSONSchema(inZod, { io: "input" }) }],
  ["JSON Schema draft-07", { ...z.toJSONSchema(inZod, { io: "input", target: "draft-07" }) }],
])("parameters in %s", (_, parameters) => {
  test("the handler gets decoded arguments", async () => {
    const handler = vi.fn();
    await defineEffectTool({ ...about, parameters, handler }).call({ books: [] });
    expect(handler.mock.calls[0]?.[0]).toEqual({ days: 14, books: [] });
  });

  test("wrong arguments are refused with every path, and the handler does not run", async () => {
    const handler = vi.fn();
    const error = await defineEffectTool({ ...about, parameters, handler })
      .call({ days: 0, books: [{}] })
      .catch((error) => error);
    expect(error.code).toBe("INVALID_ARGUMENTS");
    expect(error.message).toMatch(/^- days: \S/m);
    expect(error.message).toMatch(/^- books\[0\]\.isbn: \S/m);
    expect(handler).not.toHaveBeenCalled();
  });
});

test("the handler's types are inferred", async () => {
  const tools = [
    defineTool({
      ...about,
      parameters: inZod,
      handler: (args) => void expectTypeOf(args).toEqualTypeOf<z.output<typeof inZod>>(),
    }),
    defineEffectTool({
      ...about,
      parameters: inEffect,
      handler: (args) => void expectTypeOf(args).toEqualTypeOf<typeof inEffect.Type>(),
    }),
  ];
  for (const tool of tools) expect(await tool.call({ books: [] })).toEqual({ content: [] });
  // @ts-expect-error The result must fit the output schema.
  defineTool({ ...about, outputSchema: z.object({ a: z.string() }), handler: () => ({ a: 1 }) });
  defineEffectTool({
    ...about,
    outputSchema: S.Struct({ a: S.String }),
    // @ts-expect-error So must an Effect's.
    handler: () => Effect.succeed({ a: 1 }),
  });
});

test("the options of the SDK's registerTool give the same tool, with the same types", async () => {
  const shape = { type: z.string(), days: z.int().default(14), note: z.string().optional() };
  const tool = defineTool({
    ...about,
    inputSchema: shape,
    outputSchema: { days: z.int(), late: z.boolean().default(false) },
    handler(args, { sdk }: ToolContext<ServerContext>) {
      expectTypeOf(args).toEqualTypeOf<{ type: string; days: number; note?: string | undefined }>();
      expectTypeOf(sdk).toEqualTypeOf<ServerContext | undefined>();
      return { days: args.days };
    },
  });
  const whole = defineTool({ ...about, parameters: z.object(shape), handler() {} });
  expect(tool.definition.inputSchema).toEqual(whole.definition.inputSchema);
  expect((await tool.call({ type: "book" })).structuredContent).toEqual({ days: 14 });
  await expect(tool.call({})).rejects.toThrow("- type: Invalid input: expected string");
  const bare = defineTool({ ...about, inputSchema: {}, handler() {} });
  expect(bare.definition.inputSchema).toEqual({ type: "object", properties: {} });
  // @ts-expect-error The result must fit a raw shape too.
  defineTool({ ...about, outputSchema: { a: z.string() }, handler: () => ({ a: 1 }) });
});

test("a preprocessed field is required unless what follows is optional", () => {
  const text = z.preprocess(String, z.string());
  const required = {
    plain: text,
    nullable: text.nullable(),
    piped: text.transform(Number),
    lazy: z.lazy(() => text),
    union: z.union([text, z.number()]),
  };
  const optional = { outer: text.optional(), inner: z.preprocess((value) => value, z.string().default("")) };
  const shape = { ...optional, ...required };
  const bridged = S.Struct(
    Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, fromZod(field)])),
  );
  for (const parameters of [shape, bridged] as any[]) {
    const { inputSchema } = defineEffectTool({ ...about, parameters, handler() {} }).definition;
    expect(inputSchema.required).toEqual(Object.keys(required));
  }
});

test("a handler's literals fit its output schema", async () => {
  const tools = [
    defineTool({
      ...about,
      outputSchema: z.object({ state: z.enum(["open", "done"]) }),
      handler: async (_args) => ({ state: "open" }),
    }),
    defineEffectTool({
      ...about,
      outputSchema: S.Struct({ state: S.Literals(["open", "done"]) }),
      handler: (_args) => Effect.succeed({ state: "open" }),
    }),
  ];
  for (const tool of tools) expect((await tool.call()).structuredContent).toEqual({ state: "open" });
});

test("a refusal says what each member of a union wanted, and is kept short", async () => {
  const parameters = z.object({ ids: z.array(z.union([z.string(), z.number()])) });
  const error = await defineTool({ ...about, parameters, handler() {} })
    .call({ ids: Array(30).fill(null) })
    .catch((error) => error);
  expect(error.message).toMatch(/^- ids\[0\]: .*expected string.*; or .*expected number/m);
  expect(error.message).toMatch(/- and 10 more issues\nCorrect the arguments and call the tool again\.$/);
});

test("formatValidationError words the refusal", async () => {
  const formatValidationError = (error: any) => `Check ${error.issues[0].path}.`;
  const tool = defineTool({ ...about, parameters: inZod, formatValidationError, handler() {} });
  await expect(tool.call({})).rejects.toThrow(/^Check books\.$/);
});

test.each([
  ["text", "Done.", text("Done.")],
  ["data", { open: 2 }, text('{"open":2}')],
  ["data with a content key", { id: 1, content: [] }, text('{"id":1,"content":[]}')],
  ["MCP's own result", { ...text("No."), isError: true }, { ...text("No."), isError: true }],
  ["a Promise", Promise.resolve(1), text("1")],
  ["an Effect", Effect.succeed("Done."), text("Done.")],
  ["a Promise of an Effect", Promise.resolve(Effect.succeed("Done.")), text("Done.")],
])("a handler may return %s", async (_, returned, result) => {
  expect(await defineEffectTool({ ...about, handler: () => returned }).call()).toEqual(result);
});

test.each([
  ["a bigint", 1n],
  ["a function", () => 1],
  ["an Effect, from the root entry point", Effect.succeed(1)],
])("a result that is %s is refused", async (_, returned) => {
  await expect(defineTool({ ...about, handler: () => returned }).call()).rejects.toMatchObject({
    code: "INVALID_RESULT",
  });
});

test("a refusal shows a union's members as JSON", async () => {
  const parameters = S.TaggedUnion({ Renew: { days: S.Int }, Close: {} });
  await expect(defineEffectTool({ ...about, parameters, handler() {} }).call({})).rejects.toThrow(
    'Expected { "_tag": "Renew", ... } | { "_tag": "Close", ... }',
  );
});

test("a refusal does not offer undefined, which JSON lacks", async () => {
  const tool = defineEffectTool({
    ...about,
    parameters: S.Struct({ a: S.optional(S.String) }),
    handler() {},
  });
  await expect(tool.call({ a: null })).rejects.toThrow("- a: Expected string\n");
});

test("an output schema encodes the result, and refuses a wrong one", async () => {
  const returning = (result: any) =>
    defineEffectTool({
      ...about,
      outputSchema: S.Struct({ due: S.DateFromString }),
      handler: () => result,
    }).call();
  const structuredContent = { due: "1970-01-01T00:00:00.000Z" };
  expect(await returning({ due: new Date(0) })).toEqual({
    ...text(JSON.stringify(structuredContent)),
    structuredContent,
  });
  expect(await returning({ ...text("Soon."), structuredContent: { due: new Date(0) } })).toEqual({
    ...text("Soon."),
    structuredContent,
  });
  await expect(returning({})).rejects.toMatchObject({
    code: "INVALID_RESULT",
    message: expect.stringContaining("- due:"),
  });
});

test("a failure has a message, also when its error has none", async () => {
  class NoSuchLoan extends Data.TaggedError("NoSuchLoan")<{ id: number }> {}
  const failing = (effect: Effect.Effect<never, unknown>) =>
    defineEffectTool({ ...about, handler: () => effect }).call();
  await expect(failing(Effect.fail(new NoSuchLoan({ id: 7 })))).rejects.toThrow('NoSuchLoan {"id":7}');
  await expect(failing(Effect.fail("Closed."))).rejects.toThrow(/^Closed\.$/);
  await expect(failing(Effect.die(new Error("Broken.")))).rejects.toThrow(/^Broken\.$/);
  const throwing = (thrown: unknown) =>
    defineTool({ ...about, handler: () => Promise.reject(thrown) }).call();
  await expect(throwing(new NoSuchLoan({ id: 7 }))).rejects.toThrow('NoSuchLoan {"id":7}');
  await expect(throwing({ status: 404 })).rejects.toThrow('{"status":404}');
});

test("losses have their path in the tool", () => {
  const onLoss = vi.fn();
  defineTool({ ...about, parameters: z.object({ a: z.string().trim() }), onLoss, handler() {} });
  expect(onLoss.mock.calls).toMatchObject([[{ path: "/inputSchema/properties/a" }]]);
});

test.each([
  [
    { parameters: z.string() },
    "INVALID_SCHEMA",
    'The parameters of tool "renew_loan" must describe an object.',
  ],
  [
    { outputSchema: z.object({ at: z.date() }) },
    "INVALID_SCHEMA",
    'The output schema of tool "renew_loan": JSON',
  ],
  [{ parameters: { type: "object", properties: { a: z.string() } } }, "INVALID_SCHEMA", "at /properties/a"],
  [{ inputSchema: inZod, parameters: inZod }, "INVALID_OPTION", 'both "parameters" and "inputSchema"'],
  [{ schema: inZod }, "INVALID_OPTION", '"schema"'],
  [{ inputSchema: { a: z3.string() } }, "INVALID_SCHEMA", "This zod schema cannot give its JSON Schema."],
  [{ inputSchema: { a: z.string(), b: { type: "string" } } }, "INVALID_SCHEMA", "at /a"],
  [{ handler: undefined }, "INVALID_OPTION", "no handler"],
  [{ name: "" }, "INVALID_NAME", "no name"],
])("a wrong definition is refused at once (%#)", (options: any, code, words) => {
  expect(() => defineTool({ ...about, handler() {}, ...options })).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

test("defined tools give a catalog, in which names are unique", () => {
  const tool = defineTool({ ...about, annotations: { idempotentHint: true }, handler() {} });
  expect(toCatalog([tool])).toStrictEqual({
    tools: [
      { ...about, inputSchema: { type: "object", properties: {} }, annotations: { idempotentHint: true } },
    ],
  });
  expect(() => toCatalog([tool, tool])).toThrow('Two tools are named "renew_loan".');
});

test("what is not a defined tool, or not a server, is refused", () => {
  const refusal = expect.objectContaining({ code: "INVALID_OPTION" });
  expect(() => toCatalog([{ ...about, handler() {} }] as any)).toThrow(refusal);
  expect(() => registerTools({} as any, [])).toThrow(refusal);
});
