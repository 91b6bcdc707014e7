import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { runCli, spawnCli, startCli } from "#test-support/cli";
import { readFolder, repositoryRoot, tempFolder } from "#test-support/folders";
import { protectedServer } from "#test-support/oauth-server";
import { isWindows } from "#test-support/systems";

const browser = `node "${join(repositoryRoot, "test-support/programs/browser.js")}"`;

test("after login, processes that share a home share one refresh, until logout", async () => {
  const { url, authority } = await protectedServer();
  const cwd = tempFolder({ "capture-schemas.config.json": { sources: [{ mcp: { url } }] } });
  const home = tempFolder();
  const env = {
    HOME: home,
    LOCALAPPDATA: home,
    BROWSER: browser,
  };
  const run = (...args: string[]) => runCli(args, { cwd, env });
  const spawn = (...args: string[]) => spawnCli(args, { cwd, env });

  expect(await run("login", url)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Signed in to ${url}, with the scope "read".`),
    stderr: expect.stringContaining(`\n${authority.issuer}/authorize?`),
  });
  authority.accessTokens.clear();
  expect(await Promise.all([spawn(), spawn("mcp", url, "--out", "other")])).toMatchObject([
    { code: 0 },
    { code: 0 },
  ]);
  expect(authority.grants).toEqual(["authorization_code", "refresh_token"]);
  const [token = ""] = authority.accessTokens.keys();
  expect(JSON.stringify(readFolder(env.HOME))).toContain(token);
  expect(JSON.stringify(readFolder(cwd))).not.toContain(token);

  expect((await run("logout", url)).stdout).toBe(
    `Signed out of ${url}. Its tokens are deleted and revoked.\n`,
  );
  expect(readFolder(env.HOME)).toEqual({});
  expect(await run("check")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`capture-schemas login ${url}`),
  });
  expect(authority.heard.filter((request) => request.includes("/authorize"))).toHaveLength(1);
});

test.skipIf(isWindows)("flags reach the sign-in, and Ctrl-C during a refresh keeps it", async () => {
  const { url, authority, about } = await protectedServer();
  about.authorization_servers = [`${authority.issuer}/tenant`];
  authority.metadata.code_challenge_methods_supported = undefined;
  const env = { CAPTURE_SCHEMAS_DATA: tempFolder(), BROWSER: browser };
  const flags = [
    "--issuer",
    authority.issuer,
    "--assume-pkce",
    "--no-resource",
    "--callback-host",
    "localhost",
  ];
  expect((await runCli(["login", url], { env })).stderr).toContain("The flag is --issuer URL.");
  expect(await runCli(["login", url, ...flags], { env })).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^(?!.*resource=).*redirect_uri=http%3A%2F%2Flocalhost/s),
  });

  authority.accessTokens.clear();
  const { child, finished } = startCli(["mcp", url], { env });
  authority.quirks["/token"] = async (_sent, usual) => (child.kill("SIGINT"), await sleep(200), usual());
  expect(await finished).toMatchObject({ code: 130 });
  expect(await runCli(["mcp", url], { env })).toMatchObject({ code: 0 });
  expect(authority.grants).toEqual(["authorization_code", "refresh_token"]);
});
