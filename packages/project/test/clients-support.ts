import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { runCli } from "#test-support/cli";
import { repositoryRoot, tempFolder } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { find, projectOf } from "./support.ts";

export const serverProgram = join(repositoryRoot, "test-support/programs/mcp-server.js");
export const token = "open-sesame-42";

/** A command that notes how it was started, and a remote server that notes its headers. */
export async function witnesses() {
  const folder = tempFolder({
    "server.mjs": `import { writeFileSync } from "node:fs";
      const started = { args: process.argv.slice(2), cwd: process.cwd(), env: process.env };
      writeFileSync(new URL("started.json", import.meta.url), JSON.stringify(started));
      const instructions = "Started with " + process.env.API_TOKEN;
      process.argv[2] = JSON.stringify({ instructions, tools: ${JSON.stringify([tool("read"), tool("write")])} });
      await import(${JSON.stringify(serverProgram)});`,
  });
  const heard: Record<string, unknown> = {};
  const server = createServer((request, response) => {
    if (request.method !== "POST") return void response.writeHead(405).end();
    Object.assign(heard, request.headers);
    void json(request).then(({ id, params }: any) => {
      const { protocolVersion } = params ?? {};
      const serverInfo = { name: "remote", version: "1" };
      const result = { protocolVersion, serverInfo, capabilities: { tools: {} }, tools: [tool("search")] };
      if (id === undefined) return void response.writeHead(202).end();
      response
        .setHeader("content-type", "application/json")
        .end(JSON.stringify({ jsonrpc: "2.0", id, result }));
    });
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    program: join(folder, "server.mjs"),
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    started: () => JSON.parse(readFileSync(join(folder, "started.json"), "utf8")),
    heard,
  };
}

export const serving = (script: object = { tools: [find()] }) => ({
  command: process.execPath,
  args: [serverProgram, JSON.stringify(script)],
});

export function usersProject(mcpServers: object, settings = {}) {
  const project = projectOf([{ client: ".mcp.json", ...settings }], { ".mcp.json": { mcpServers } });
  return {
    ...project,
    out: join(project.root, "tool-schemas"),
    use: (others: object) => project.write({ ".mcp.json": { mcpServers: others } }),
    run: (...args: string[]) => runCli(args, { cwd: project.root }),
  };
}
