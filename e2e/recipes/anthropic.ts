import type Anthropic from "@anthropic-ai/sdk";
import { withRepair } from "@capture-schemas/contract/repair";
import { Client, type Transport } from "@modelcontextprotocol/client";

export async function ask(anthropic: Anthropic, model: string, server: Transport, question: string) {
  const mcp = new Client({ name: "my-agent", version: "1.0.0" });
  await mcp.connect(withRepair(server, { targets: ["anthropic"] }));
  const tools = (await mcp.listTools()).tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: inputSchema,
  }));

  const messages: Anthropic.MessageParam[] = [{ role: "user", content: question }];
  for (;;) {
    const reply = await anthropic.messages.create({ model, messages, tools, max_tokens: 4096 });
    if (reply.stop_reason !== "tool_use") return reply.content.find((block) => block.type === "text")?.text;
    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const { id, name, input } of reply.content.filter((block) => block.type === "tool_use")) {
      const { content, isError } = await mcp.callTool({ name, arguments: Object(input) });
      results.push({
        type: "tool_result",
        tool_use_id: id,
        content: JSON.stringify(content),
        is_error: isError,
      });
    }
    messages.push({ role: "assistant", content: reply.content }, { role: "user", content: results });
  }
}
