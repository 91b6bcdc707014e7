import { Client as Client2 } from "@modelcontextprotocol/client";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport as Transport1 } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer as McpServer1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import {
  fromJsonSchema,
  InMemoryTransport as Transport2,
  McpServer as McpServer2,
} from "@modelcontextprotocol/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { annotateTools } from "@capture-schemas/annotations";
import { withAnnotations } from "@capture-schemas/annotations/mcp";
import { defineTool, registerTools } from "@capture-schemas/schema-core";

const info = { name: "test", version: "1.0.0" };
const reply = () => ({ content: [] });
const read = { readOnlyHint: true, destructiveHint: false };
const destructive = { readOnlyHint: false, destructiveHint: true };

async function connect(server: any) {
  const isSecondLine = server instanceof McpServer2;
  const client: any = isSecondLine ? new Client2(info) : new Client1(info);
  const [near, far] = (isSecondLine ? Transport2 : Transport1).createLinkedPair();
  await server.connect(far);
  await client.connect(near);
  onTestFinished(() => client.close());
  return client;
}

async function hintsSeenBy(client: any) {
  const { tools } = await client.listTools();
  return Object.fromEntries(tools.map((tool: any) => [tool.name, tool.annotations]));
}

const listedHints = async (server: unknown) => hintsSeenBy(await connect(server));

describe.each<[string, () => any]>([
  ["sdk 1.x", () => new McpServer1(info)],
  ["server 2.x", () => new McpServer2(info)],
])("on %s", (_, createServer) => {
  test("a client receives the hints, and the tools still work", async () => {
    const server = withAnnotations(createServer(), "words");
    server.registerTool("get_user", { inputSchema: { id: z.string() } }, ({ id }: any) => ({
      content: [{ type: "text", text: id }],
    }));
    server.registerTool("delete_user", {}, reply);
    server.registerTool("frobnicate", {}, reply);
    const client = await connect(server);
    expect(await hintsSeenBy(client)).toEqual({
      get_user: read,
      delete_user: destructive,
      frobnicate: undefined,
    });
    expect(await client.callTool({ name: "get_user", arguments: { id: "7" } })).toMatchObject({
      content: [{ text: "7" }],
    });
  });

  test("a declared hint wins, and the caller's object is left alone", async () => {
    const server = withAnnotations(createServer(), { preset: "words", openWorld: false });
    server.registerTool(
      "get_token",
      Object.freeze({ annotations: Object.freeze({ readOnlyHint: false }) }),
      reply,
    );
    expect(await listedHints(server)).toEqual({ get_token: { readOnlyHint: false, openWorldHint: false } });
  });

  test("tools that were registered first are annotated too", async () => {
    const server = createServer();
    server.registerTool("list_users", {}, reply);
    expect(await listedHints(withAnnotations(server, "words"))).toEqual({ list_users: read });
  });

  test.each([
    ["a raw shape", { id: z.string(), confirm: z.literal(true) }, true],
    ["a zod object", z.object({ confirm: z.literal(true).describe("Must be true.") }), true],
    ["an optional flag", { confirm: z.literal(true).optional() }, false],
    ["a flag with a default", z.object({ confirm: z.literal(true).default(true) }), false],
  ])("the confirm gate in %s", async (_, inputSchema, isGate) => {
    const server = withAnnotations(createServer(), "prefix");
    server.registerTool("remove_track", { inputSchema }, reply);
    expect(await listedHints(server)).toEqual({
      remove_track: isGate ? { destructiveHint: true } : undefined,
    });
  });

  test("an action argument in a raw shape counts", async () => {
    const server = withAnnotations(createServer(), "words");
    server.registerTool("cards", { inputSchema: { action: z.enum(["list", "delete"]).optional() } }, reply);
    expect(await listedHints(server)).toEqual({ cards: destructive });
  });

  test("tools from registerTools are annotated, gates included", async () => {
    const server = withAnnotations(createServer(), "words");
    registerTools(server, [
      defineTool({
        name: "get_user",
        description: "Gets a user.",
        parameters: z.object({ id: z.string() }),
        handler: () => "",
      }),
      defineTool({
        name: "move_user",
        description: "Moves a user.",
        parameters: z.object({ confirm: z.literal(true) }),
        handler: () => "",
      }),
    ]);
    expect(await listedHints(server)).toEqual({ get_user: read, move_user: destructive });
  });

  test("update() infers again and keeps what was declared", async () => {
    const server = withAnnotations(createServer(), "words");
    const tool = server.registerTool("get_user", { annotations: { openWorldHint: false } }, reply);
    const client = await connect(server);
    tool.update({ name: "frobnicate" });
    expect(await hintsSeenBy(client)).toEqual({ frobnicate: { openWorldHint: false } });
    const shape = { confirm: z.literal(true) };
    tool.update({ paramsSchema: server instanceof McpServer2 ? z.object(shape) : shape });
    tool.update({ annotations: { title: "Frobnicate" } });
    tool.disable();
    tool.enable();
    expect(await hintsSeenBy(client)).toEqual({ frobnicate: { ...destructive, title: "Frobnicate" } });
  });

  test("strict mode refuses an undecided tool or renaming, and leaves the server as it was", async () => {
    const server = withAnnotations(createServer(), { preset: "words", strict: true });
    const tool = server.registerTool("get_user", {}, reply);
    const refusal = { code: "UNCLASSIFIED_TOOL", message: expect.stringContaining("frobnicate") };
    expect(() => server.registerTool("frobnicate", {}, reply)).toThrow(expect.objectContaining(refusal));
    expect(() => tool.update({ name: "frobnicate" })).toThrow(expect.objectContaining(refusal));
    expect(await listedHints(server)).toEqual({ get_user: read });
  });

  test.each([undefined, {}, { titles: true }])("the convention %j is no choice", (convention) => {
    expect(() => withAnnotations(createServer(), convention as any)).toThrow(/need a preset or a convention/);
  });
});

test("every overload of tool() is covered", async () => {
  const server = withAnnotations(new McpServer1(info), "words");
  server.tool("get_a", reply);
  server.tool("get_b", "Gets b.", reply);
  server.tool("get_c", {}, reply);
  server.tool("get_d", { title: "D" }, reply);
  server.tool("move_e", { confirm: z.literal(true) }, reply);
  server.tool("get_f", "Gets f.", { id: z.string() }, { readOnlyHint: false }, reply);
  expect(await listedHints(server)).toEqual({
    get_a: read,
    get_b: read,
    get_c: read,
    get_d: { ...read, title: "D" },
    move_e: destructive,
    get_f: { readOnlyHint: false },
  });
});

test("zod 3 and zod/mini schemas show their gates and actions, and none of their code runs", async () => {
  const server: any = withAnnotations(new McpServer1(info), "words");
  const note = z3.preprocess(() => expect.unreachable(), z3.string());
  server.registerTool("move_a", { inputSchema: { confirm: z3.literal(true).describe("Yes."), note } }, reply);
  server.registerTool("move_b", { inputSchema: z3.object({ confirm: z3.boolean().refine(Boolean) }) }, reply);
  server.registerTool("move_d", { inputSchema: mini.object({ confirm: mini.literal(true) }) }, reply);
  server.registerTool("move_c", { inputSchema: { confirm: z3.literal(true).optional() } }, reply);
  server.registerTool(
    "cards",
    { inputSchema: { op: z3.union([z3.enum(["get"]), z3.literal("remove")]) } },
    reply,
  );
  expect(await listedHints(server)).toEqual({
    move_a: destructive,
    move_b: destructive,
    move_c: { readOnlyHint: false },
    move_d: destructive,
    cards: destructive,
  });
});

test("a gate shows in JSON Schema that a wrapper carries", async () => {
  const json = { type: "object", properties: { confirm: { const: true } }, required: ["confirm"] };
  const first = withAnnotations(new McpServer1(info), "words");
  first.registerTool("move_a", { inputSchema: z.looseObject({}).meta(json) }, reply);
  const second = withAnnotations(new McpServer2(info), "words");
  second.registerTool("move_a", { inputSchema: fromJsonSchema(json) }, reply);
  for (const server of [first, second]) expect(await listedHints(server)).toEqual({ move_a: destructive });
});

test("task tools are covered", async () => {
  const server = withAnnotations(new McpServer1(info), "words");
  const handler: any = { createTask: reply, getTask: reply, getTaskResult: reply };
  server.experimental.tasks.registerToolTask("batch_delete_tags", {}, handler);
  server.experimental.tasks.registerToolTask(
    "batch_move",
    { inputSchema: { confirm: z.literal(true) } },
    handler,
  );
  expect(await listedHints(server)).toEqual({ batch_delete_tags: destructive, batch_move: destructive });
});

test("a low-level server is sent to annotateTools, whose hints reach a client", async () => {
  const server = new Server(info, { capabilities: { tools: {} } });
  expect(() => withAnnotations(server as any, "words")).toThrow(
    expect.objectContaining({ remedy: expect.stringContaining("annotateTools") }),
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: annotateTools([{ name: "list_users", inputSchema: { type: "object" } }], "words"),
  }));
  expect(await listedHints(server)).toEqual({ list_users: read });
});
