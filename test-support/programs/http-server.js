// An MCP server on HTTP at the port in PORT. Its one tool is named after its arguments and the header X-Toolset.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const { PORT, LOG, FAULT, KEY } = process.env;
const helper = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], {
  detached: true,
  stdio: "ignore",
});
appendFileSync(
  LOG,
  `${JSON.stringify({ pid: process.pid, isServer: true })}\n${JSON.stringify({ pid: helper.pid })}\n`,
);
console.error(`Starting with ${KEY}`);
if (FAULT === "exit") process.exit(3);

let requests = 0;
async function answer(request, response) {
  // As behind Docker's or a proxy's port, the first requests do not reach it.
  if (++requests === 1) return response.destroy();
  if (requests === 2) return response.writeHead(502).end();
  const { id, method } = JSON.parse((await text(request)) || "{}");
  if (id === undefined) return response.writeHead(request.method === "GET" ? 405 : 202).end();
  if (FAULT === "list" && method === "tools/list") return response.writeHead(500).end();
  const name = ["find", ...process.argv.slice(2), request.headers["x-toolset"] ?? []].flat().join("_");
  const tools = [{ name, description: `Works in ${process.cwd()}.`, inputSchema: { type: "object" } }];
  const result =
    method === "initialize" ? { protocolVersion: "2025-11-25", capabilities: { tools: {} } } : { tools };
  return response
    .writeHead(200, { "content-type": "application/json" })
    .end(JSON.stringify({ jsonrpc: "2.0", id, result }));
}
const server = createServer((request, response) => void answer(request, response));
if (FAULT !== "silent") server.listen(Number(PORT), "127.0.0.1");
