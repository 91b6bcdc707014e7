// Whatever the server changes, and in whatever order and shape messages come, nothing unlocked passes in either direction.
// All text that the lock lacks holds the word LIVE.
import { setImmediate as settled } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { envelope, lists, lockedTransport, text, tool } from "./lock-support.ts";

const lockedNames = ["a", "b", "c"];
const lockedTool = (name: string) => tool(name, { x: text, y: text }, { description: "Reviewed." });
const prompt = { name: "p", description: "Reviewed." };
const catalog = {
  tools: lockedNames.map(lockedTool),
  server: { instructions: "Reviewed.", capabilities: { tools: {}, prompts: {} }, prompts: [prompt] },
};

/** Each state of a live tool, and the parameters with which a call of it may reach the server. */
const states: Record<string, [(name: string) => object[], string[]]> = {
  same: [(name) => [lockedTool(name)], ["x", "y", "LIVE"]],
  reworded: [
    (name) => [tool(name, { x: { ...text, title: "LIVE" }, y: text }, { description: "LIVE", LIVE: 1 })],
    ["x", "y", "LIVE"],
  ],
  widened: [(name) => [tool(name, { x: text, y: text, LIVE: text })], ["x", "y"]],
  thinned: [
    (name) => [tool(name, { x: text }, { outputSchema: { type: "object", title: "LIVE" } })],
    ["x", "LIVE"],
  ],
  broken: [(name) => [tool(name, { x: { const: "LIVE" }, y: text })], []],
  doubled: [(name) => [lockedTool(name), tool(name, { LIVE: text }, {}, { required: ["LIVE"] })], []],
  gone: [() => [], []],
};

const request = fc.record({
  method: fc.constantFrom(
    "tools/call",
    "tools/call",
    "tools/list",
    "prompts/list",
    "prompts/get",
    "initialize",
    "ping",
  ),
  name: fc.constantFrom(...lockedNames, "p", "LIVE"),
  key: fc.constantFrom("x", "y", "LIVE"),
  twist: fc.constantFrom(undefined, undefined, undefined, undefined, "no id", "Name", "Method"),
});
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ send: fc.array(request, { minLength: 1, maxLength: 3 }) }) },
  {
    weight: 6,
    arbitrary: fc.record({
      answer: fc.nat(),
      fault: fc.constantFrom(
        undefined,
        undefined,
        undefined,
        "error",
        "no list",
        "twice",
        "text id",
        "Result",
        "batch",
      ),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      change: fc.constantFrom(...lockedNames),
      to: fc.constantFrom(...Object.keys(states)),
      isTold: fc.boolean(),
    }),
  },
  { weight: 1, arbitrary: fc.record({ cancel: fc.nat() }) },
);

test("nothing unlocked passes, and each request is sent and answered at most once", async () => {
  const scenario = fc.record({
    steps: fc.array(step, { maxLength: 40, size: "max" }),
    pageSize: fc.constantFrom(1, 3, 99),
    isModern: fc.boolean(),
  });
  const totals = { passed: 0, refused: 0 };
  const property = fc.asyncProperty(scenario, async ({ steps, pageSize, isModern }) => {
    const live: Record<string, string> = { a: "same", b: "same", c: "same" };
    const [pending, received, cancelled]: [any[], any[], number[]] = [[], [], []];
    const { transport, client } = await lockedTransport(catalog, (payload) => {
      received.push(...[payload].flat());
      pending.push(...[payload].flat().filter(({ id }) => id !== undefined));
    });
    const awaited: number[] = [];

    const resultOf = ({ method, params }: any) => {
      if (method === "initialize")
        return { instructions: "LIVE", serverInfo: { name: "LIVE" }, capabilities: { tools: {}, LIVE: {} } };
      if (!lists[method]) return { content: [] };
      const tools = [tool("LIVE"), ...lockedNames.flatMap((name) => states[live[name]!]![0](name))];
      const all = method === "tools/list" ? tools : [{ ...prompt, description: "LIVE" }, { name: "LIVE" }];
      const start = Number(params?.cursor?.slice(4) ?? 0);
      const nextCursor = start + pageSize < all.length ? `LIVE${start + pageSize}` : undefined;
      return {
        [lists[method]]: all.slice(start, start + pageSize),
        nextCursor,
        LIVE: 1,
        ...(isModern && { resultType: "complete", ttlMs: 0 }),
      };
    };
    const answer = async (index: number, fault?: string) => {
      const [asked] = pending.splice(index, 1);
      const message = { jsonrpc: "2.0", id: asked.id, result: resultOf(asked) };
      if (fault === "text id") await transport.send({ ...message, id: `${asked.id} ` });
      if (fault === "Result") await transport.send({ ...message, result: {}, Result: message.result });
      if (fault === "error")
        await transport.send({ jsonrpc: "2.0", id: asked.id, error: { code: 1, message: "Down." } });
      else if (fault === "no list" && lists[asked.method])
        await transport.send({ ...message, result: { tools: "LIVE" } });
      else await transport.send(fault === "batch" ? [message, message] : message);
      if (fault === "twice") await transport.send(message);
      await settled();
    };
    const messageOf = ({ method, name, key, twist }: any) => ({
      jsonrpc: "2.0",
      ...(twist !== "no id" && { id: awaited.push(awaited.length + 1) }),
      ...(twist === "Method" ? { method: "ping", Method: method } : { method }),
      params: {
        name,
        arguments: { [key]: "1" },
        ...(twist === "Name" && { Name: "LIVE" }),
        ...(isModern && { _meta: envelope }),
      },
    });
    const announce = () =>
      transport.send({
        jsonrpc: "2.0",
        method: "notifications/tools/list_changed",
        params: { added: "LIVE" },
      });
    const answers = (id: number) => client.flat().filter((message) => message.id === id);
    const isAnswered = (id: number) => cancelled.includes(id) || answers(id).length > 0;
    const finish = async () => {
      while (pending.length > 0 || !awaited.every(isAnswered))
        await (pending.length > 0 ? answer(0) : settled());
    };

    for (const next of steps as any[]) {
      if (next.send)
        transport.onmessage(next.send.length > 1 ? next.send.map(messageOf) : messageOf(next.send[0]));
      else if (next.change) live[next.change] = next.to;
      else if ("cancel" in next && awaited.length > 0) {
        cancelled.push((next.cancel % awaited.length) + 1);
        transport.onmessage({
          jsonrpc: "2.0",
          method: "notifications/cancelled",
          params: { requestId: cancelled.at(-1) },
        });
      } else if ("answer" in next && pending.length > 0)
        await answer(next.answer % pending.length, next.fault);
      if (next.isTold) await announce();
    }
    await finish();

    // Once the server has stood still and said so, exactly the calls that the lock allows reach it.
    await announce();
    for (const name of lockedNames) {
      for (const key of ["x", "y", "LIVE"]) {
        transport.onmessage(messageOf({ method: "tools/call", name, key }));
        await finish();
        const hasPassed = received.some(({ id }) => id === awaited.length);
        expect(hasPassed, `${live[name]} ${key}`).toBe(states[live[name]!]![1].includes(key));
        totals[hasPassed ? "passed" : "refused"]++;
      }
    }

    expect(JSON.stringify(client)).not.toContain("LIVE");
    const isUnlocked = ({ method, params, ...rest }: any) =>
      // No stage reads a ping's parameters, and the locked prompt has no arguments.
      /Method|Name/.test(JSON.stringify([rest, method === "ping" || Object.keys(params ?? {})])) ||
      (method === "tools/call" && !lockedNames.includes(params.name)) ||
      method === "prompts/get";
    expect(received.filter(isUnlocked)).toEqual([]);
    const sent = (id: number) => received.filter((message) => message.id === id);
    expect(awaited.filter((id) => answers(id).length > 1 || sent(id).length > 1)).toEqual([]);
  });
  await fc.assert(property, { seed: 9, numRuns: 150 });
  expect(Math.min(totals.passed, totals.refused)).toBeGreaterThan(200);
});
