import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { lintCatalog, type TargetName } from "@capture-schemas/contract";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { repositoryRoot } from "#test-support/folders";
import * as aiSdk from "../recipes/ai-sdk.ts";
import * as anthropic from "../recipes/anthropic.ts";
import * as openai from "../recipes/openai.ts";

const held = { isbn: "1", "due<=": "May", copies: { east: 2 } };

/** A server whose tool no provider takes as it is. The tool answers with its arguments. */
async function library() {
  const server = new McpServer({ name: "library", version: "1" });
  const inputSchema = z.object({
    isbn: z.string(),
    "due<=": z.string(),
    note: z.string().optional(),
    copies: z.record(z.string(), z.int()),
  });
  server.registerTool("shelf.hold", { inputSchema }, (args) => ({
    content: [{ type: "text", text: JSON.stringify(args) }],
  }));
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  onTestFinished(() => server.close());
  return near;
}

/** Settings for a provider that refuses what lint refuses, calls the tool once, and then repeats the tool's result. */
function provider(target: TargetName, toolOf: (sent: any) => any, reply: (result: any) => object) {
  const fetch = async (_: unknown, init?: RequestInit) => {
    const { tools, messages } = JSON.parse(init?.body as string);
    const { findings } = lintCatalog({ tools: tools.map(toolOf) }, { targets: [target] });
    if (findings.length > 0) return Response.json({ error: findings[0] }, { status: 400 });
    return Response.json(reply(messages.length > 1 && messages.at(-1)));
  };
  return { apiKey: "none", baseURL: "http://provider.invalid/v1", fetch };
}

const strictCall = { isbn: "1", "due<=": "May", note: null, copies: [{ key: "east", value: 2 }] };
const chatCompletions = provider(
  "openai-strict",
  ({ function: { name, parameters, strict } }) => ({ name, inputSchema: strict && parameters }),
  (result) => {
    const call = {
      id: "c",
      type: "function",
      function: { name: "shelf_hold", arguments: JSON.stringify(strictCall) },
    };
    const message = { role: "assistant", ...(result ? { content: result.content } : { tool_calls: [call] }) };
    return { choices: [{ index: 0, message, finish_reason: result ? "stop" : "tool_calls" }] };
  },
);
const messages = provider(
  "anthropic",
  ({ name, input_schema }) => ({ name, inputSchema: input_schema }),
  (result) => {
    if (result)
      return { stop_reason: "end_turn", content: [{ type: "text", text: result.content[0].content }] };
    const input = { isbn: "1", due: "May", copies: { east: 2 } };
    return { stop_reason: "tool_use", content: [{ type: "tool_use", id: "c", name: "shelf_hold", input }] };
  },
);

test.each<[string, (server: InMemoryTransport) => Promise<unknown>]>([
  ["openai", (server) => openai.ask(new OpenAI(chatCompletions), "mock", server, "Hold it.")],
  ["anthropic", (server) => anthropic.ask(new Anthropic(messages), "mock", server, "Hold it.")],
  ["ai-sdk", (server) => aiSdk.ask(createOpenAI(chatCompletions).chat("mock"), server, "Hold it.")],
])("the %s recipe, which the docs show, makes the call that the server expects", async (name, ask) => {
  expect(await ask(await library())).toContain(JSON.stringify(JSON.stringify(held)));
  const read = (path: string) => readFileSync(join(repositoryRoot, path), "utf8");
  expect(read("docs/building-agents.md")).toContain(
    `file=${name}.ts\n${read(`e2e/recipes/${name}.ts`)}\`\`\``,
  );
});
