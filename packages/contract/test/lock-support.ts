import { setImmediate as settled } from "node:timers/promises";
import { withLock } from "@capture-schemas/contract/transport";

export const text = { type: "string" };

export const tool = (name: string, properties = {}, more = {}, schema = {}) => ({
  name,
  inputSchema: { type: "object", properties, ...schema },
  ...more,
});

export const lists: Record<string, string> = {
  "tools/list": "tools",
  "prompts/list": "prompts",
  "resources/list": "resources",
  "resources/templates/list": "resourceTemplates",
};

export const envelope = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** A server's transport under a lock. The test plays the client, and `onMessage` plays the server. */
export async function lockedTransport(catalog: any, onMessage: (message: any) => void, options = {}) {
  const client: any[] = [];
  const transport = withLock(
    {
      onmessage: onMessage,
      start: async () => {},
      send: async (message: unknown) => void client.push(message),
    },
    catalog,
    options,
  );
  await transport.start();
  return { transport, client };
}

/** A client of a server that shows what is in `live`, which the test may change. `answers` replaces the server's own. */
export async function connect(catalog: any, live: any, options = {}) {
  const received: any[] = [];
  const resultOf = ({ method, params }: any) => {
    const list = lists[method];
    if (list) {
      const [start, size] = [Number(params?.cursor ?? 0), live.pageSize ?? Infinity];
      const all = live[list] ?? [];
      const nextCursor = start + size < all.length ? String(start + size) : undefined;
      return { [list]: all.slice(start, start + size), nextCursor, ...live.listFields };
    }
    return method === "initialize" || method === "server/discover" ? live.opening : { content: [] };
  };
  const { transport, client } = await lockedTransport(
    catalog,
    (message) => {
      received.push(message);
      const answer = live.answers?.[message.method] ?? { result: resultOf(message) };
      if (message.id !== undefined && answer !== "none")
        void transport.send({ jsonrpc: "2.0", id: message.id, ...answer });
    },
    options,
  );
  let count = 0;
  const request = async (method: string, params?: object) => {
    const id = ++count;
    transport.onmessage({ jsonrpc: "2.0", id, method, params });
    while (!client.some((message) => message.id === id)) await settled();
    return client.find((message) => message.id === id);
  };
  /** Whether a request got as far as the server. */
  const reaches = async (method: string, params: object) => {
    const { id } = await request(method, params);
    return received.some((message) => message.id === id);
  };
  return {
    transport,
    client,
    received,
    request,
    reaches,
    tools: async () => (await request("tools/list")).result.tools,
    calls: (name: string, args: unknown = {}) => reaches("tools/call", { name, arguments: args }),
    announce: () => transport.send({ jsonrpc: "2.0", method: "notifications/tools/list_changed" }),
  };
}
