// A stdio MCP server that misbehaves on request. Its argument is a JSON script, or the path of one.
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const script = JSON.parse(
  process.argv[2].startsWith("{") ? process.argv[2] : readFileSync(process.argv[2], "utf8"),
);
const { name = "scripted", tools = [], pageSize = Infinity, log } = script;
const record = (entry) => log && appendFileSync(log, `${JSON.stringify(entry)}\n`);
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\r\n`);

record({ pid: process.pid });
if (script.stubborn) {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1000);
}
if (script.grandchildren) {
  for (const detached of [false, true]) {
    record({
      pid: spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { detached, stdio: "inherit" }).pid,
    });
  }
}
if (script.stderr)
  process.stderr.write(script.stderr.replace(/\$(\w+)/g, (_, variable) => process.env[variable]));
if (script.exit) process.exit(script.exit);
if (script.noisy) {
  process.stdout.write('\uFEFFStarting…\n{"level":"info"}\n[1]\n\n');
  process.stderr.write("noise\n".repeat(100_000));
}

let capabilities;
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  record({ method });
  if (id === undefined || method === undefined || script.hang === method) continue;
  if (script.noisy) {
    send({ method: "notifications/message", params: { level: "info", data: "working" } });
    send({ id: `ask-${id}`, method: "roots/list" });
  }
  if (method === "initialize") {
    ({ capabilities } = params);
    const offered = script.withoutTools ? {} : { tools: {} };
    send({
      id,
      result: {
        protocolVersion: script.revision ?? params.protocolVersion,
        capabilities: offered,
        serverInfo: { name, version: "9.8.7" },
      },
    });
  } else if (method !== "tools/list" || script.withoutTools) {
    send({ id, error: { code: -32601, message: "Method not found" } });
  } else if (script.dieMidMessage) {
    process.stdout.write(`{"jsonrpc":"2.0","id":${id},"result":{"tools":[`, () => process.exit(3));
  } else if (script.replies) {
    // Raw lines, one for each request, with ID where its id goes.
    process.stdout.write(`${script.replies.shift().replaceAll("ID", id)}\n`);
  } else if (script.flood) {
    const flood = () => process.stdout.write("x".repeat(2 ** 20), flood);
    flood();
  } else {
    const all = [
      ...tools,
      ...Object.keys(capabilities).flatMap((capability) => script.toolsFor?.[capability] ?? []),
    ];
    const start = Number(params?.cursor ?? 0);
    const nextCursor = script.loop
      ? "0"
      : start + pageSize < all.length
        ? String(start + pageSize)
        : undefined;
    if (script.failAt === start) send({ id, error: { code: -32603, message: "The database is down" } });
    else send({ id, result: { tools: all.slice(start, start + pageSize), nextCursor } });
  }
}
