import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { cliPath, medianTimes, runNode } from "../measure.js";

const mcpRemote = fileURLToPath(new URL("../node_modules/mcp-remote/dist/proxy.js", import.meta.url));

// The least that answers as an SDK's server does, with a session and an event for each answer.
const echoServer = `
  const tools = [{ name: "echo", inputSchema: { type: "object", properties: { text: { type: "string" } } } }];
  const server = require("node:http").createServer(async (request, response) => {
    let body = "";
    for await (const chunk of request) body += chunk;
    if (request.url !== "/mcp") return response.writeHead(404).end();
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(body);
    if (id === undefined) return response.writeHead(202).end();
    const result =
      method === "initialize" ? { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: { name: "echo", version: "1" } }
      : method === "tools/list" ? { tools }
      : { content: [{ type: "text", text: params?.arguments?.text }] };
    response.writeHead(200, { "content-type": "text/event-stream", "mcp-session-id": "one" });
    response.end("event: message\\ndata: " + JSON.stringify({ jsonrpc: "2.0", id, result }) + "\\n\\n");
  });
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));`;

/** Calls one after another, each waiting for its answer. `ask` sends a message and gives the answer's text. */
function caller(ask) {
  let id = 0;
  return async (count) => {
    for (const last = id + count; id < last; id++) {
      const answer = await ask({
        id,
        method: "tools/call",
        params: { name: "echo", arguments: { text: "hello" } },
      });
      if (!answer.includes('"text":"hello"')) throw new Error(`Wrong answer: ${answer}`);
    }
  };
}

function overHttp(url) {
  const options = { method: "POST", agent: new Agent({ keepAlive: true }) };
  return caller(async (message) => {
    const [response] = await once(request(url, options).end(JSON.stringify(message)), "response");
    return text(response);
  });
}

async function overStdio(args, env) {
  const child = spawn(process.execPath, args, { env, stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const ask = async (message) => (send(message), (await lines.next()).value);
  const params = {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  };
  await ask({ id: "hello", method: "initialize", params });
  send({ method: "notifications/initialized" });
  await ask({ id: "list", method: "tools/list" });
  return {
    call: caller(ask),
    peakMegabytes: () =>
      Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) / 1024,
    close: () => (child.stdin.end(), once(child, "exit")),
  };
}

export default async function measure({ folder, env }) {
  const server = spawn(process.execPath, ["-e", echoServer], { env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const url = `http://127.0.0.1:${Number(await once(server.stdout, "data"))}/mcp`;
    const lock = join(folder, "lock");
    runNode([cliPath, "mcp", url, "--out", lock], { env });
    const direct = overHttp(url);
    const ours = await overStdio([cliPath, "proxy", "--lock", lock, url], env);
    const peer = await overStdio([mcpRemote, url, "--transport", "http-only"], env);
    // No warming up, since real sessions are short.
    const [calls, rounds] = [250, 7];
    const tasks = { bare: () => direct(calls), ours: () => ours.call(calls), peer: () => peer.call(calls) };
    const times = await medianTimes(tasks, { rounds, warmUp: 0 });
    const [added, addedByPeer] = [times.ours, times.peer].map((ms) => ((ms - times.bare) * 1000) / calls);
    await Promise.all([ours, peer].map(({ call }) => call(20_000 - calls * rounds)));
    const [memory, peersMemory] = [ours.peakMegabytes(), peer.peakMegabytes()];
    await Promise.all([ours.close(), peer.close()]);
    return [
      {
        name: "What `proxy --lock DIR URL` adds to a call",
        ours: `${added.toFixed(0)} µs`,
        baseline: `${addedByPeer.toFixed(0)} µs, by mcp-remote`,
        result: `${(added / addedByPeer).toFixed(2)}× the time`,
        target: "≤ 0.5×",
        met: added / addedByPeer <= 0.5,
      },
      {
        name: "Its peak memory over 20,000 calls",
        ours: `${memory.toFixed(0)} MB`,
        baseline: `${peersMemory.toFixed(0)} MB, mcp-remote's`,
        result: `${(memory / peersMemory).toFixed(2)}× the memory`,
        target: "≤ 80 MB",
        met: memory <= 80,
      },
    ];
  } finally {
    server.kill();
  }
}
