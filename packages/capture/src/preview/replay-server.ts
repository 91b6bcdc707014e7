import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Resource } from "@capture-schemas/connect/scoped";
import type { Tool } from "@capture-schemas/schema-core";
import { ioFailure, ownValue, tryParseJson, valueAt } from "@capture-schemas/schema-core/internal";
import * as Effect from "effect/Effect";

export type ReplayServer = {
  /** What an agent starts to reach the server. */
  readonly command: string;
  readonly args: readonly string[];
  /** Whether any agent has asked for the tools. */
  readonly wasListed: () => boolean;
};

// The server stays in this process, where it can see what the agent asked. The agent starts only this relay.
const relay =
  'const s = require("net").connect(+process.argv[1], "127.0.0.1"); process.stdin.pipe(s).pipe(process.stdout)';

/**
 * An MCP server that lists the tools exactly as given, and runs none. The SDK's server would check and tidy them,
 * and agents have to meet them as they are.
 */
export function replayServer(name: string, tools: readonly Tool[]): Resource<ReplayServer> {
  let wasListed = false;
  const answer = (request: unknown): object => {
    switch (ownValue(request, "method")) {
      case "initialize":
        return {
          result: {
            protocolVersion: revisionFor(request),
            capabilities: { tools: {} },
            serverInfo: { name, version: "1.0.0" },
          },
        };
      case "tools/list":
        wasListed = true;
        return { result: { tools } };
      case "ping":
        return { result: {} };
      default:
        return { error: { code: -32_601, message: "Method not found" } };
    }
  };
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    createInterface({ input: socket })
      // Agents are killed in mid-conversation.
      .on("error", () => {})
      .on("line", (line) => {
        const request = tryParseJson(line);
        const id = ownValue(request, "id");
        if (id !== undefined) socket.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...answer(request) })}\n`);
      });
    socket.on("error", () => {});
  });

  const listening = Effect.tryPromise({
    try: () => once(server.listen(0, "127.0.0.1"), "listening"),
    catch: (error) => ioFailure("start the replay server", error),
  });
  const close = Effect.sync(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return Effect.map(
    Effect.acquireRelease(listening, () => close),
    () => ({
      command: process.execPath,
      args: ["-e", relay, String((server.address() as AddressInfo).port)],
      wasListed: () => wasListed,
    }),
  );
}

/** Listing tools works alike in every revision that has `initialize`, so the client's choice will do. */
function revisionFor(request: unknown): unknown {
  return valueAt(request, ["params", "protocolVersion"]);
}
