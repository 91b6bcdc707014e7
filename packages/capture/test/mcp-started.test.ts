import { captureMcp } from "@capture-schemas/capture";
import { afterEach, expect, test, vi } from "vitest";
import { codedError } from "#test-support/errors";
import { tempFolder } from "#test-support/folders";
import { serve } from "#test-support/http";
import { httpServer } from "#test-support/programs";

afterEach(() => void vi.unstubAllEnvs());

test("an HTTP server is started once for each command line, waited for, listed and stopped", async () => {
  const { launch, records, survivors } = await httpServer();
  // A server on this machine is not reached through the proxy.
  vi.stubEnv("http_proxy", await serve((_request, response) => response.writeHead(500).end()));
  const variants = { admin: { args: ["admin"] }, books: { headers: { "x-toolset": "books" } } };
  const capture = await captureMcp({
    ...launch,
    cwd: tempFolder(),
    headers: { "X-Toolset": "all" },
    variants,
  });
  expect(capture.passes).toMatchObject([
    { name: "default", tools: ["find_all"] },
    { name: "admin", tools: ["find_admin_all"] },
    { name: "books", tools: ["find_books"] },
  ]);
  expect(capture.tools[0]?.description).toBe("Works in <cwd>.");
  expect([records().filter(({ isServer }) => isServer).length, survivors()]).toEqual([2, []]);
});

test("servers that share a port take turns", async () => {
  const { launch } = await httpServer();
  const captures = ["a", "b"].map((name) => captureMcp({ ...launch, args: [...launch.args, name] }));
  expect(await Promise.all(captures)).toMatchObject([
    { tools: [{ name: "find_a" }] },
    { tools: [{ name: "find_b" }] },
  ]);
});

test("another program at the URL is not listed in the server's place", async () => {
  const { launch, records } = await httpServer();
  const url = await serve((_request, response) => response.writeHead(404).end());
  await expect(captureMcp({ ...launch, url })).rejects.toMatchObject(
    codedError("PORT_UNAVAILABLE", "already answers"),
  );
  expect(records()).toEqual([]);
});

test.each([
  ["exit", "SOURCE_FAILED", "exited with code 3", 60],
  ["list", "SOURCE_FAILED", "HTTP 500\\. The end", 60],
  ["silent", "TIMED_OUT", "did not answer .*ECONNREFUSED", 2],
])(
  "the fault %s is told with the server's log, and the server is stopped",
  async (FAULT, code, reason, timeoutSeconds) => {
    const { launch, pids, survivors } = await httpServer();
    const capture = captureMcp({
      ...launch,
      cwd: tempFolder(),
      env: { ...launch.env, FAULT, KEY: "hunter2" },
      timeoutSeconds,
    });
    await expect(capture).rejects.toMatchObject(
      codedError(code, new RegExp(`${reason}.*Starting with <redacted>`, "s")),
    );
    expect(survivors()).not.toContain(pids()[0]);
  },
);

test("an abort during the wait stops it and all that it started", async () => {
  const { launch, pids, survivors } = await httpServer();
  const controller = new AbortController();
  const capture = captureMcp({
    ...launch,
    env: { ...launch.env, FAULT: "silent" },
    signal: controller.signal,
  });
  await vi.waitFor(() => expect(pids()).toHaveLength(2), 20_000);
  controller.abort("stop");
  await expect(capture).rejects.toBe("stop");
  expect(survivors()).toEqual([]);
});

test("a variant cannot have what its server has no place for", async () => {
  const refusal = codedError("INVALID_OPTION", 'The variant "a"');
  await expect(captureMcp({ command: "node", variants: { a: { headers: {} } } })).rejects.toMatchObject(
    refusal,
  );
  const url = await serve(() => {});
  await expect(captureMcp({ url, variants: { a: { args: [] } } })).rejects.toMatchObject(refusal);
});
