import { defineTool as definePlainTool, registerTools, toCatalog } from "@capture-schemas/schema-core";
import { defineTool, provideLayer } from "@capture-schemas/schema-core/effect";
import { McpServer } from "@modelcontextprotocol/server";
import { Context, Effect, Layer, Schema, SchemaGetter } from "effect";
import { expect, test } from "vitest";

class Shelf extends Context.Service<Shelf, { books: string[] }>()("Shelf") {}
class Clerk extends Context.Service<Clerk, { name: string }>()("Clerk") {}

const addBook = defineTool({
  name: "add_book",
  description: "Adds a book.",
  parameters: Schema.Struct({ title: Schema.String }),
  outputSchema: Schema.Struct({ count: Schema.Int }),
  handler: ({ title }) =>
    Effect.gen(function* () {
      return { count: (yield* Shelf).books.push(title) };
    }),
});
const about = { description: "A tool." };
const getClerk = defineTool({
  ...about,
  name: "get_clerk",
  handler: () => Effect.map(Effect.service(Clerk), ({ name }) => name),
});
const clerk = Layer.succeed(Clerk, { name: "Ada" });

function shelf(events: string[] = []) {
  const open = Effect.sync(() => (events.push("opened"), { books: [] as string[] }));
  return Layer.effect(
    Shelf,
    Effect.acquireRelease(open, () => Effect.sync(() => void events.push("closed"))),
  );
}

test("the layer is built once for all tools and calls, and released on dispose", async () => {
  const events: string[] = [];
  const ping = definePlainTool({ ...about, name: "ping", handler: () => "pong" });
  const { tools, dispose } = await provideLayer(Layer.merge(shelf(events), clerk), [addBook, getClerk, ping]);
  await tools[0]!.call({ title: "Emma" });
  expect((await tools[0]!.call({ title: "Kim" })).structuredContent).toEqual({ count: 2 });
  expect((await tools[1]!.call()).content).toEqual([{ type: "text", text: "Ada" }]);
  expect(toCatalog(tools)).toEqual(toCatalog([addBook, getClerk, ping]));
  expect(registerTools(new McpServer({ name: "library", version: "1" }), tools)).toHaveLength(3);
  await dispose();
  expect(events).toEqual(["opened", "closed"]);
});

test("a service that nothing provides is a type error, and else a failure that names it", async () => {
  // @ts-expect-error The tool has no services yet.
  registerTools(new McpServer({ name: "library", version: "1" }), [addBook]);
  // @ts-expect-error The layer has no shelf.
  const { tools } = await provideLayer(clerk, [addBook, getClerk]);
  await expect(tools[0]!.call({ title: "Emma" })).rejects.toThrow("Shelf");
});

test("a handler that needs nothing can be called at once, whatever it returns", async () => {
  const tools = [
    defineTool({ ...about, name: "a", handler: () => JSON.parse("1") }),
    defineTool({ ...about, name: "b", handler: async () => 1 }),
    defineTool({ ...about, name: "c", handler: () => Effect.succeed(1) }),
  ];
  for (const tool of tools) expect((await tool.call()).content).toEqual([{ type: "text", text: "1" }]);
});

test("a schema may need a service too", async () => {
  const signed = Schema.String.pipe(
    Schema.decode({
      decode: SchemaGetter.transformEffect((text: string) =>
        Effect.map(Effect.service(Clerk), ({ name }) => `${text}, ${name}`),
      ),
      encode: SchemaGetter.passthrough(),
    }),
  );
  const sign = defineTool({
    ...about,
    name: "sign",
    parameters: Schema.Struct({ signed }),
    handler: (args) => args.signed,
  });
  // @ts-expect-error The layer has no clerk.
  await (await provideLayer(shelf(), [sign])).dispose();
  const { tools } = await provideLayer(clerk, [sign]);
  expect((await tools[0]!.call({ signed: "Yours" })).content).toEqual([{ type: "text", text: "Yours, Ada" }]);
});

test("a layer that fails rejects at once, and what it had acquired is released", async () => {
  const events: string[] = [];
  const failing = Layer.effect(Clerk, Effect.fail(new Error("No clerk today."))).pipe(
    Layer.provide(shelf(events)),
  );
  await expect(provideLayer(failing, [getClerk])).rejects.toThrow("No clerk today.");
  expect(events).toEqual(["opened", "closed"]);
});
