import { withRepair } from "@capture-schemas/contract/repair";
import { Client, type Transport } from "@modelcontextprotocol/client";
import type OpenAI from "openai";

export async function ask(openai: OpenAI, model: string, server: Transport, question: string) {
  const mcp = new Client({ name: "my-agent", version: "1.0.0" });
  await mcp.connect(withRepair(server, { targets: ["openai-strict"] }));
  const tools = (await mcp.listTools()).tools.map(
    ({ name, description, inputSchema }): OpenAI.ChatCompletionTool => ({
      type: "function",
      function: { name, description, parameters: inputSchema, strict: true },
    }),
  );

  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: question }];
  for (;;) {
    const reply = (await openai.chat.completions.create({ model, messages, tools })).choices[0]?.message;
    if (!reply?.tool_calls?.length) return reply?.content;
    messages.push(reply);
    for (const call of reply.tool_calls.filter((each) => each.type === "function")) {
      const { name, arguments: json } = call.function;
      const { content } = await mcp.callTool({ name, arguments: JSON.parse(json) });
      messages.push({ role: "tool", tool_call_id: call.id, content: JSON.stringify(content) });
    }
  }
}
