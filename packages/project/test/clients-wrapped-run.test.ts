// These start a wrapped entry as its client would.
import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";
import { cliPath, isolatedEnv } from "#test-support/cli";
import { writeExecutable } from "#test-support/programs";
import { posixTest } from "#test-support/systems";
import { token, usersProject, witnesses } from "./clients-support.ts";

const shim = `#!/bin/sh\nexec node "${cliPath}" "$@"\n`;

async function listThrough(root: string, folder: string, inherited: Record<string, string>) {
  const { command, args, env } = JSON.parse(readFileSync(join(root, ".mcp.json"), "utf8")).mcpServers.a;
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ command, args, cwd: join(root, folder), env: { ...inherited, ...env } }),
  );
  return (await client.listTools()).tools.map(({ name }) => name);
}

posixTest("a remote server gets its headers and its helper's, and the helper gets no secrets", async () => {
  const { url, heard } = await witnesses();
  const headersHelper = `echo "{\\"X-Helper\\": \\"$CLAUDE_CODE_MCP_SERVER_NAME$MY_TOKEN$MCP_HEADER_X_DESK\\"}"`;
  const { root, refresh, run, write } = usersProject({
    a: { type: "http", url: `${url}?key=${token}`, headers: { "X-Desk": "front" }, headersHelper },
  });
  write({ "sub/.keep": "" });
  await refresh();
  await run("wrap");
  delete heard["x-desk"];
  const env = { ...isolatedEnv(), MY_TOKEN: token };
  writeExecutable(env.PATH, "capture-schemas", shim);
  expect(await listThrough(root, "sub", env)).toEqual(["search"]);
  expect(heard).toMatchObject({ "x-desk": "front", "x-helper": "a" });
});

posixTest("through npx, a server in a workspace keeps its client's folder and PATH", async () => {
  const { program, started } = await witnesses();
  const { root, refresh, run, write } = usersProject({ a: { command: "node", args: [program] } });
  write({
    "package.json": { workspaces: ["app"] },
    "app/package.json": { name: "app" },
    "app/src/.keep": "",
  });
  writeExecutable(root, "node_modules/.bin/capture-schemas", shim);
  await refresh();
  await run("wrap");
  const env = { ...isolatedEnv("sh"), npm_config_offline: "true", npm_config_update_notifier: "false" };
  symlinkSync(join(dirname(process.execPath), "npx"), join(env.PATH, "npx"));
  expect(await listThrough(root, "app/src", env)).toEqual(["read", "write"]);
  expect(started()).toMatchObject({ cwd: join(root, "app/src"), env: { PATH: env.PATH } });
  expect(started().env).not.toHaveProperty("npm_config_yes");
});
