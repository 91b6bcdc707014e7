import { withAnnotations } from "@capture-schemas/annotations/mcp";
import { defineTool, registerTools } from "@capture-schemas/schema-core";
import { defineTool as defineEffectTool, provideLayer } from "@capture-schemas/schema-core/effect";
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as z from "zod";

class Shelf extends Context.Service<Shelf, { readonly books: number }>()("Shelf") {}

const searchBooks = defineTool({
  name: "search_books",
  description: "Searches the books.",
  parameters: { query: z.string(), limit: z.int().default(20) },
  handler: ({ query, limit }) => `${query.trim()} ${limit.toFixed()}`,
});
const getShelf = defineTool({
  name: "get_shelf",
  description: "Gets a shelf.",
  parameters: { type: "object", properties: { shelf: { default: 7 } } },
  handler: ({ shelf }) => shelf,
});
const countBooks = defineEffectTool({
  name: "count_books",
  description: "Counts the books.",
  handler: () => Effect.map(Effect.service(Shelf), ({ books }) => books),
});

export function unprovided(server: McpServer): void {
  // @ts-expect-error The published types know that the tool still needs its shelf.
  registerTools(server, [countBooks]);
}

void provideLayer(Layer.succeed(Shelf, { books: 3 }), [searchBooks, getShelf, countBooks]).then(
  ({ tools }) => {
    const server = withAnnotations(new McpServer({ name: "library", version: "1.0.0" }), "words");
    registerTools(server, tools);
    return server.connect(new StdioServerTransport());
  },
);
