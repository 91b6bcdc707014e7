import { cpSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { signIn, signOut } from "@capture-schemas/capture";
import { signInFile } from "@capture-schemas/connect/oauth";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { tempFolder } from "#test-support/folders";
import { protectedServer } from "#test-support/oauth-server";
import { connect, events, eventually, mockServer, rpc } from "./remote-client.ts";

let server: Awaited<ReturnType<typeof protectedServer>>;

beforeEach(async () => {
  vi.stubEnv("CAPTURE_SCHEMAS_DATA", tempFolder());
  server = await protectedServer();
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const login = (scopes?: string[]) =>
  signIn({ url: server.url, scopes, open: (address) => void fetch(address) });
const refreshes = () => server.authority.grants.filter((grant) => grant === "refresh_token").length;
const told = (words: string) => ({ error: { message: expect.stringContaining(words) } });

async function signedIn() {
  await login();
  const client = connect(server.url);
  await client.greet();
  await client.ask("ping");
  return client;
}

test("the error names the command, and a later login and logout are seen", async () => {
  const client = connect(server.url);
  expect(await client.greet()).toMatchObject(told(`run: capture-schemas login ${server.url}`));
  expect(client.warnings).toEqual([expect.stringContaining("capture-schemas login")]);
  await login();
  expect(await client.greet()).toHaveProperty("result");
  expect(await client.call()).toHaveProperty("result");
  await signOut({ url: server.url });
  expect(await client.call()).toMatchObject(told("To sign in, run"));
});

test("calls that are refused share one refresh, come back, and run once each", async () => {
  const client = await signedIn();
  server.authority.accessTokens.clear();
  await Promise.all([client.call(), client.call(), client.call()]);
  expect(client.log[2]).toMatch(/^reset/);
  expect([refreshes(), server.calls.length]).toEqual([1, 3]);
  expect(client.mask(server.calls[0]!)).toBe("<redacted>");
});

test("a token that has lapsed is renewed before the call, which comes back first", async () => {
  const client = await signedIn();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_700_000 });
  await client.call();
  expect([refreshes(), client.resets(), server.calls]).toEqual([
    1,
    ["reset 1"],
    [[...server.authority.accessTokens.keys()][1]],
  ]);
});

test("a stream that is refused gets a new token, so that announcements go on", async () => {
  const streams: ServerResponse[] = [];
  const { authority } = server;
  const { url } = await mockServer({
    GET: (response, { headers }) =>
      authority.accessTokens.has(headers.authorization!.slice(7))
        ? (response.writeHead(200, events).flushHeaders(), streams.push(response))
        : response.writeHead(401).end(),
  });
  const { file } = await login();
  cpSync(file, signInFile(new URL(url)));
  await connect(url).greet();
  for (const count of [1, 2, 3]) {
    await eventually(() => expect(streams).toHaveLength(count));
    expect(refreshes()).toBe(count - 1);
    authority.accessTokens.clear();
    streams.at(-1)!.end();
  }
});

test("an outage of the authorization server fails only the calls of its time", async () => {
  const client = await signedIn();
  server.authority.accessTokens.clear();
  server.authority.isDown = true;
  expect(await client.call()).toMatchObject(told("Could not renew the sign-in"));
  server.authority.isDown = false;
  expect(await client.call()).toHaveProperty("result");
});

test("a call that is refused with every token costs one refresh", async () => {
  const client = await signedIn();
  server.authority.accessTokens.clear();
  server.authority.quirks["/token"] = (_sent, usual) => [usual(), server.authority.accessTokens.clear()][0]!;
  expect(await client.call()).toMatchObject(told("To sign in again"));
  expect(refreshes()).toBe(1);
});

test("a scope that only a call needs is in the command, which then works", async () => {
  const client = await signedIn();
  server.scopeToCall = "write";
  expect(await client.call()).toMatchObject(told(`login ${server.url} --scope "read write"`));
  await login(["read write"]);
  expect(await client.call()).toHaveProperty("result");
  expect(refreshes()).toBe(0);
});

test("closing waits for a refresh, so that the rotated token is kept", async () => {
  const client = await signedIn();
  server.authority.accessTokens.clear();
  let isAsked = false;
  server.authority.quirks["/token"] = async (_sent, usual) => ((isAsked = true), await sleep(100), usual());
  client.send(rpc({ id: "a", method: "tools/call" }));
  await eventually(() => expect(isAsked).toBe(true));
  await client.close();
  expect([refreshes(), server.calls]).toEqual([1, []]);
  expect(await connect(server.url).greet()).toHaveProperty("result");
});
