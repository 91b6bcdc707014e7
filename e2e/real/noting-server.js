// A server that shows whatever a JSON file holds, and notes each call beside it. Run as a program, it serves on stdio.
import { appendFileSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

export function answer(file, { id, method, params }) {
  const { instructions, tools } = JSON.parse(readFileSync(file, "utf8"));
  if (method === "tools/call") appendFileSync(`${file}.calls`, `${params.name} ${params.arguments.title}\n`);
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "changing", version: "1.0.0" },
      instructions,
    },
    "tools/list": { tools },
    "tools/call": { content: [{ type: "text", text: `Found ${params?.arguments?.title}.` }] },
  }[method];
  const outcome = result ? { result } : { error: { code: -32601, message: "Method not found" } };
  return id === undefined ? undefined : JSON.stringify({ jsonrpc: "2.0", id, ...outcome });
}

if (process.argv[1] === import.meta.filename) {
  for await (const line of createInterface({ input: process.stdin })) {
    const reply = answer(process.argv[2], JSON.parse(line));
    if (reply) console.log(reply);
  }
}
