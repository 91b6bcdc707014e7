import fc from "fast-check";
import { expect, test } from "vitest";
import { connect, event, events, json, mockServer, rpc } from "./remote-client.ts";

const beforeRunning = ["forgets the session", "wants a new key"] as const;
const afterRunning = [
  "answers",
  "answers twice",
  "resumes",
  "cuts the stream",
  "hangs up",
  "503",
  "400",
  "404",
] as const;

test("whatever goes wrong, each call gets one answer, and runs at most once", async () => {
  const faults = fc.array(fc.constantFrom(...beforeRunning, ...afterRunning), {
    minLength: 8,
    maxLength: 30,
    size: "max",
  });
  const property = fc.asyncProperty(faults, async (plan) => {
    const ran: unknown[] = [];
    let key = 0;
    const server = await mockServer({
      GET: (response, { headers: { "last-event-id": id } }) =>
        id && response.writeHead(200, events).end(event({ id: Number(id), result: {} })),
      "tools/call": (response, { id, headers }, count) => {
        const fault = plan[count - 1] ?? "answers";
        if (fault === "wants a new key") key++;
        if (headers["x-key"] !== String(key)) return response.writeHead(401).end();
        if (fault === "forgets the session") return (server.sessions.clear(), response.writeHead(404).end());
        ran.push(id);
        if (fault === "hangs up") return response.destroy();
        if (/^\d/.test(fault))
          return response.writeHead(Number(fault), json).end(rpc({ id, error: { code: 1, message: "No" } }));
        const answer = event({ id, result: {} });
        const stream = {
          answers: answer,
          "answers twice": answer + answer,
          resumes: `id: ${String(id)}\ndata:\n\n`,
        };
        return response.writeHead(200, events).end(stream[fault as "answers"] ?? "data: {");
      },
    });
    const client = connect(server.url, { moreHeaders: async () => ({ "X-Key": String(key) }) });
    await client.greet();
    const inTurn = async () => [await client.call(), await client.call(), await client.call()];
    const answers = (await Promise.all([inTurn(), inTurn(), inTurn(), inTurn()])).flat();
    await client.close();

    expect(client.messages()).toHaveLength(1 + answers.length);
    expect(new Set(ran).size).toBe(ran.length);
    for (const { id, result, error } of answers) {
      // An error of ours for a call that ran must say that it may have.
      if (result) expect(ran).toContain(id);
      else if (ran.includes(id)) expect(error.message).toMatch(/^No$|may have run/);
    }
  });
  await fc.assert(property, { seed: 24, numRuns: 8 });
});
