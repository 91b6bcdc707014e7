import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lintCatalog } from "@capture-schemas/contract";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CreateMessageRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test } from "vitest";
import { cliPath, isolatedEnv } from "#test-support/cli";
import { repositoryRoot, tempFolder } from "#test-support/folders";
import { assertLoopbackOnly } from "../pinned.js";

assertLoopbackOnly();

/** A client of a real server behind the proxy, once it has seen that the tools pass lint. */
async function connect(target: string, name: string, argument: string) {
  const server = join(repositoryRoot, `e2e/node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
  const args = [cliPath, "proxy", "--target", target, "--", "node", server, argument];
  const client = new Client({ name: "test", version: "1" }, { capabilities: { sampling: {}, tasks: {} } });
  client.setRequestHandler(CreateMessageRequestSchema, () => ({
    model: "m",
    role: "assistant",
    content: { type: "text", text: "A sampled answer." },
  }));
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: isolatedEnv(), stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  expect(tools.length).toBeGreaterThan(10);
  expect(lintCatalog({ tools }, { targets: [target] }).findings).toEqual([]);
  return client;
}

test("server-filesystem writes, edits and reads in strict mode", async () => {
  const folder = tempFolder();
  const path = join(folder, "loans.txt");
  const client = await connect("openai-strict", "filesystem", folder);
  await client.callTool({ name: "write_file", arguments: { path, content: "one\ntwo\n" } });
  const edits = [{ oldText: "two", newText: "three" }];
  await client.callTool({ name: "edit_file", arguments: { path, edits, dryRun: null } });
  expect(readFileSync(path, "utf8")).toBe("one\nthree\n");
  expect(
    await client.callTool({ name: "read_text_file", arguments: { path, head: 1, tail: null } }),
  ).toMatchObject({
    structuredContent: { content: "one" },
  });
});

test("server-everything reports progress, samples and runs a task", async () => {
  const client = await connect("openai-strict", "everything", "stdio");
  const progress: number[] = [];
  await client.callTool(
    { name: "trigger-long-running-operation", arguments: { duration: 0.5, steps: null } },
    undefined,
    {
      onprogress: (step) => progress.push(step.progress),
    },
  );
  expect(progress.slice(0, 2)).toEqual([1, 2]);

  const sampled = await client.callTool({
    name: "trigger-sampling-request",
    arguments: { prompt: "Hello.", maxTokens: null },
  });
  expect(JSON.stringify(sampled)).toContain("A sampled answer.");

  const research = { name: "simulate-research-query", arguments: { topic: "shelves", ambiguous: null } };
  const events: any[] = [];
  for await (const event of client.experimental.tasks.callToolStream(research, undefined, { task: {} }))
    events.push(event);
  expect([events[0].type, events.at(-1).type]).toEqual(["taskCreated", "result"]);
  expect(JSON.stringify(events.at(-1))).toContain("shelves");
});

test("the server still holds a bound that moved into the description", async () => {
  const client = await connect("anthropic-strict", "everything", "stdio");
  expect(await client.callTool({ name: "get-resource-links", arguments: { count: 11 } })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(/10/) }],
  });
});
