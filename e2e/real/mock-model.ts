import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { replyTo } from "../../packages/capture/src/intercept/replies.ts";

export type Call = { server: string; tool: string; input: object };

/** Serves on loopback for the current test, and gives the address. */
export async function listen(respond: (request: IncomingMessage, response: ServerResponse) => Promise<void>) {
  const server = createServer((request, response) => void respond(request, response));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function callEvents(path: string, { server, tool, input }: Call, id: string): any[] {
  const json = JSON.stringify(input);
  if (path.endsWith("/messages")) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const block = { type: "tool_use", id, name: `mcp__${server}__${tool}`, input: {} };
    return [
      { type: "message_start", message: { id, type: "message", role: "assistant", content: [], usage } },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta: { type: "input_json_delta", partial_json: json } },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: "tool_use" }, usage },
      { type: "message_stop" },
    ];
  }
  if (path.endsWith("/responses")) {
    const item = {
      type: "function_call",
      call_id: id,
      namespace: `mcp__${server}`,
      name: tool,
      arguments: json,
    };
    return [
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id } },
    ];
  }
  const functionCall = { id, name: `mcp_${server}_${tool}`, args: input };
  return [{ candidates: [{ finishReason: "STOP", content: { role: "model", parts: [{ functionCall }] } }] }];
}

/** A model that answers each request that offers tools with the next call, and at last with text. */
export async function mockModel(calls: readonly Call[]) {
  const [waiting, requests] = [[...calls], [] as string[]];
  const url = await listen(async (request, response) => {
    const [path = ""] = request.url!.split("?");
    const body = await text(request);
    requests.push(body);
    const parsed = body.startsWith("{") ? JSON.parse(body) : {};
    const reply = replyTo(path, parsed);
    if (!reply) return void response.writeHead(404).end();
    const call = reply.type === "text/event-stream" && parsed.tools?.length > 0 && waiting.shift();
    const events = call && callEvents(path, call, `call_${waiting.length}`);
    const stream = (events || []).map(
      (event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
    );
    response.setHeader("content-type", reply.type).end(call ? stream.join("") : reply.body);
  });
  return { url, requests };
}
