import { captureMcp, listingClients } from "@capture-schemas/capture";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { describe, expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { codedError } from "#test-support/errors";
import { tempFolder } from "#test-support/folders";

/** A server that names its one tool after the client, and describes in it what the client answered. */
function curious() {
  const made = new McpServer({ name: "library", version: "1.0.0" });
  const tool = made.registerTool("unknown", {}, () => ({ content: [] }));
  const ask = async ({ server }: McpServer) => {
    const can = server.getClientCapabilities() ?? {};
    const form = { message: "Which shelf?", requestedSchema: { type: "object", properties: {} } } as const;
    const answers = [
      can.roots && (await server.listRoots()).roots.map(({ uri }) => uri).join(),
      can.elicitation && (await server.elicitInput(form)).action,
      can.sampling && (await server.createMessage({ messages: [], maxTokens: 1 }).catch(() => "no model")),
      Object.keys(can.extensions ?? {}).length,
    ];
    tool.update({
      name: server.getClientVersion()?.name,
      description: JSON.stringify(answers.filter(Boolean)),
    });
  };
  made.server.oninitialized = () => void ask(made);
  return made;
}

test.each([
  ["claude-code", "claude-code", ["file://<cwd>", "cancel"]],
  ["codex", "codex-mcp-client", ["cancel", 1]],
  ["copilot", "copilot-cli", ["cancel", "no model"]],
  ["gemini", "gemini-cli-mcp-client", ["file://<cwd>"]],
] as const)("as %s, a server sees that client and gets harmless answers", async (as, name, answers) => {
  const { tools, passes } = await captureMcp({ server: curious, as, cwd: tempFolder() });
  expect([tools, passes]).toMatchObject([[{ name, description: JSON.stringify(answers) }], undefined]);
});

test("a pass adds its capabilities to the client's", async () => {
  const { passes } = await captureMcp({ server: curious, as: "codex", passes: ["apps"] });
  expect(passes?.[1]?.variants).toMatchObject([{ name: "codex-mcp-client", description: '["cancel",2]' }]);
});

// These mostly wait for a server, so they run side by side.
describe.concurrent("a client that tries the stateless revision first", () => {
  const node = (source: string) => ({
    command: process.execPath,
    args: ["--input-type=module", "-e", source],
  });
  const named = (name: string) => ({ tools: [{ name }] });

  test("lists in it where the server has it, even if the server is slow to start", async () => {
    const server = (delayMs: number) => ({
      cwd: import.meta.dirname,
      ...node(`
        import { McpServer } from "@modelcontextprotocol/server";
        import { serveStdio } from "@modelcontextprotocol/server/stdio";
        await new Promise((resolve) => setTimeout(resolve, ${delayMs}));
        serveStdio(({ era }) => {
          const server = new McpServer({ name: "library", version: "1.0.0" });
          server.registerTool(era, {}, () => ({ content: [] }));
          return server;
        });`),
    });
    expect(
      await Promise.all([
        captureMcp({ ...server(1100), as: "codex" }),
        captureMcp({ ...server(0), as: "cline" }),
      ]),
    ).toMatchObject([named("modern"), named("legacy")]);
  });

  test("hears of a tool that is registered late", async () => {
    const server = node(`
      import { McpServer } from "@modelcontextprotocol/server";
      import { serveStdio } from "@modelcontextprotocol/server/stdio";
      serveStdio(() => {
        const server = new McpServer({ name: "library", version: "1.0.0" });
        server.registerTool("early", {}, () => ({ content: [] }));
        setTimeout(() => server.registerTool("late", {}, () => ({ content: [] })), 200);
        return server;
      });`);
    const { tools } = await captureMcp({ ...server, cwd: import.meta.dirname, as: "codex" });
    expect(tools).toMatchObject([{ name: "early" }, { name: "late" }]);
  });

  test.each([
    ["refuses", 'send({ id, error: { code: -32601, message: "No" } })'],
    ["ignores", ""],
    ["exits on", "process.exit(1)"],
  ])("still lists a server that %s the question", async (_name, reaction) => {
    const server = node(`
      import { createInterface } from "node:readline";
      const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
      let name;
      for await (const line of createInterface({ input: process.stdin })) {
        const { id, method, params } = JSON.parse(line);
        if (method === "server/discover") { ${reaction} }
        if (method === "initialize") send({ id, result: { protocolVersion: (name = params.protocolVersion) } });
        if (method === "tools/list") send({ id, result: { tools: [{ name }] } });
      }`);
    expect(await captureMcp({ ...server, as: "codex" })).toMatchObject(named("2025-06-18"));
  });
});

test("an unknown client gets a suggestion, and the help names the known ones", async () => {
  await expect(captureMcp({ server: curious, as: "claude" as never })).rejects.toMatchObject({
    ...codedError("INVALID_OPTION", "no handshake"),
    remedy: expect.stringContaining("claude-code"),
  });
  expect((await runCli(["mcp", "--help"])).stdout.replace(/\s+/g, " ")).toContain(listingClients.join(", "));
});
