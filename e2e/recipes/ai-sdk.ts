import { withRepair } from "@capture-schemas/contract/repair";
import { Client, type Transport } from "@modelcontextprotocol/client";
import { generateText, jsonSchema, type LanguageModel, stepCountIs, tool, type ToolSet } from "ai";

export async function ask(model: LanguageModel, server: Transport, prompt: string) {
  const mcp = new Client({ name: "my-agent", version: "1.0.0" });
  await mcp.connect(withRepair(server, { targets: ["openai-strict"] }));
  const tools: ToolSet = {};
  for (const { name, description, inputSchema } of (await mcp.listTools()).tools) {
    tools[name] = tool({
      description,
      inputSchema: jsonSchema<Record<string, unknown>>(inputSchema),
      strict: true,
      execute: (input) => mcp.callTool({ name, arguments: input }),
    });
  }

  const { text } = await generateText({ model, tools, prompt, stopWhen: stepCountIs(10) });
  return text;
}
