import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createServer, defineTools } from "./server.ts";
import { fileStore } from "./store.ts";

const usage = `A to-do tracker over MCP, on stdio unless --http is given.

  --data FILE   where the to-dos are kept (default: ~/.demo-server/todos.json)
  --http        serve Streamable HTTP on 127.0.0.1
  --port PORT   its port, or 0 for a free one (default: 3000)

Example: node dist/main.js --http --data todos.json
`;

async function main(): Promise<void> {
  const { values: options } = parseArgs({
    options: {
      data: { type: "string", default: join(homedir(), ".demo-server", "todos.json") },
      http: { type: "boolean" },
      port: { type: "string", default: "3000" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (options.help) return void process.stdout.write(usage);

  const tools = defineTools(fileStore(resolve(options.data)));
  const taskStore = new InMemoryTaskStore();
  if (options.http) {
    // Loaded only here, so that a start on stdio does not wait for Express.
    const { serveHttp } = await import("./http.ts");
    const url = await serveHttp(() => createServer(tools, taskStore), Number(options.port));
    process.stderr.write(`Listening on ${url}\n`);
  } else {
    // The tasks' expiry timers would keep the process alive after its client has gone.
    process.stdin.on("end", () => taskStore.cleanup());
    await createServer(tools, taskStore).connect(new StdioServerTransport());
  }
}

await main().catch((error: Error) => {
  process.stderr.write(`${error.message}\nRun with --help for the options.\n`);
  process.exitCode = 2;
});
