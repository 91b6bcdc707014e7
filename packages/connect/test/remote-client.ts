import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { openRemote } from "@capture-schemas/connect/remote";
import { expect, onTestFinished, vi } from "vitest";
import { serve } from "#test-support/http";

export const json = { "content-type": "application/json" };
export const events = { "content-type": "text/event-stream" };
export const rpc = (message: object) => JSON.stringify({ jsonrpc: "2.0", ...message });
export const event = (message: object) => `data: ${rpc(message)}\n\n`;
export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 15_000, interval: 5 });

/** A client of the link that sends every returned call again. `log` has each reset, in order with the messages. */
export function connect(
  url: string,
  options: Partial<Parameters<typeof openRemote>[0]> = {},
  whenReady?: () => Promise<unknown>,
) {
  const [log, warnings]: string[][] = [[], []];
  const remote = openRemote(
    { url, ...options },
    {
      onMessage: (line) => log.push(line),
      onReset: (returned) => {
        log.push(`reset ${returned.length}`);
        returned.forEach(remote.send);
      },
      whenReady,
      onWarning: (warning) => warnings.push(warning),
    },
  );
  onTestFinished(remote.close);
  const messages = () => log.filter((line) => !line.startsWith("reset")).flatMap((line) => JSON.parse(line));
  let lastId = 0;
  const ask = async (method: string, params?: object) => {
    const id = ++lastId;
    remote.send(rpc({ id, method, params }));
    const answers = () => messages().filter((message) => message.id === id && !message.method);
    await eventually(() => expect(answers()).toHaveLength(1));
    return answers()[0];
  };
  const greet = async () => {
    const answer = await ask("initialize", { protocolVersion: "2025-11-25", capabilities: { roots: {} } });
    if (answer.result) remote.send(rpc({ method: "notifications/initialized" }));
    return answer;
  };
  const resets = () => log.filter((line) => line.startsWith("reset"));
  return {
    ...remote,
    log,
    warnings,
    messages,
    resets,
    ask,
    greet,
    call: () => ask("tools/call", { name: "lend" }),
  };
}

type Heard = { method: string; id?: unknown; params?: any; headers: IncomingHttpHeaders; body: string };
type Quirk = (response: ServerResponse, heard: Heard, count: number) => unknown;

/** A server with sessions. A quirk, by method, answers in its place by returning something. */
export async function mockServer(quirks: Record<string, Quirk> = {}) {
  const mock = { url: "", heard: [] as Heard[], sessions: new Set<string>(), lostStatus: 404, quirks };
  const all = (method: string) => mock.heard.filter((heard) => heard.method === method);
  const listener = async (request: Parameters<Parameters<typeof serve>[0]>[0], response: ServerResponse) => {
    const [body, { headers }] = [await text(request), request];
    const message = JSON.parse(body || "{}");
    const heard = {
      method: body ? (Array.isArray(message) ? "batch" : "answer") : request.method,
      ...message,
      headers,
      body,
    };
    const session = headers["mcp-session-id"];
    if (session && !mock.sessions.has(String(session)))
      return response
        .writeHead(mock.lostStatus, json)
        .end(rpc({ id: null, error: { code: -32_000, message: "Session not found" } }));
    mock.heard.push(heard);
    const { id, method } = heard;
    if (quirks[method]?.(response, heard, all(method).length)) return undefined;
    if (id === undefined || method === "answer")
      return response.writeHead(method === "GET" ? 405 : 202).end();
    if (method === "initialize") {
      mock.sessions.add(`s${all(method).length}`);
      response.setHeader("mcp-session-id", `s${all(method).length}`);
    }
    const result = method === "initialize" ? { protocolVersion: "2025-06-18" } : { run: all(method).length };
    return response.writeHead(200, json).end(rpc({ id, result }));
  };
  mock.url = await serve(listener);
  return Object.assign(mock, { all, listener });
}
