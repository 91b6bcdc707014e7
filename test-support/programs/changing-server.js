// A stdio MCP server that shows what a JSON file holds at the time of each request, and echoes the line of each call.
// A ping makes it announce a change. In the file, $NAME stands for a variable and $CWD for the working folder.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const variables = { ...process.env, CWD: process.cwd() };
const write = (line) => process.stdout.write(`${line}\n`);

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const text = readFileSync(process.argv[2], "utf8");
  const filled = text.replace(/\$([A-Z_]+)/g, (_, name) => JSON.stringify(variables[name]).slice(1, -1));
  const { tools, prompts = [], instructions, capabilities, before } = JSON.parse(filled);
  if (method === "ping") write('{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}');
  if (method === "tools/list" && before) write(before.replaceAll("ID", JSON.stringify(id)));
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: capabilities ?? { tools: {}, prompts: {} },
      serverInfo: { name: "library", version: "1.0.0" },
      instructions,
    },
    ping: {},
    "tools/list": { tools },
    "prompts/list": { prompts },
    "tools/call": { content: [{ type: "text", text: line }] },
  }[method];
  // A text such as "int:12" is written as that number, whatever its length.
  const answer = result ? { result } : { error: { code: -32601, message: "Method not found" } };
  write(JSON.stringify({ jsonrpc: "2.0", id, ...answer }).replace(/"int:(\d+)"/g, "$1"));
}
