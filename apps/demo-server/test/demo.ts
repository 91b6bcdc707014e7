import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished, vi } from "vitest";
import { isolatedEnv, start } from "#test-support/cli";
import { repositoryRoot, tempFolder } from "#test-support/folders";

export const demoFolder = join(repositoryRoot, "apps/demo-server");
export const main = join(demoFolder, "dist/main.js");

export const newDataFile = () => join(tempFolder(), "new folder/todos.json");

/** Starts the built server on a free port for the current test, and gives its URL. */
export async function listen(data = newDataFile()) {
  const { child, output } = start(process.execPath, [main, "--http", "--port", "0", "--data", data]);
  onTestFinished(() => void child.kill());
  return new URL(await vi.waitUntil(() => output.stderr.match(/http:\S+(?=\n)/)?.[0], 60_000));
}

/** A real client of the built server. `call` gives a result's data, or its text if it has none. */
export async function connect(transport: "stdio" | "http", data = newDataFile()) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    transport === "http"
      ? new StreamableHTTPClientTransport(await listen(data))
      : new StdioClientTransport({
          command: process.execPath,
          args: [main, "--data", data],
          env: isolatedEnv(),
        }),
  );
  onTestFinished(() => client.close());

  const called = new Set<string>();
  async function call(name: string, args = {}): Promise<any> {
    called.add(name);
    const { isError, structuredContent, content }: any = await client.callTool({ name, arguments: args });
    if (isError) throw new Error(`Tool error: ${content[0].text}`);
    return structuredContent ?? content[0].text;
  }
  return { client, call, called };
}
