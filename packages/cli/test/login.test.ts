import { join } from "node:path";
import { expect, test } from "vitest";
import { spawnCli } from "#test-support/cli";
import { readFolder, repositoryRoot, tempFolder } from "#test-support/folders";
import { protectedServer } from "#test-support/oauth-server";

test("after login, processes that share a home share one refresh, until logout", async () => {
  const { url, authority } = await protectedServer();
  const cwd = tempFolder({ "capture-schemas.config.json": { sources: [{ mcp: { url } }] } });
  const home = tempFolder();
  const env = {
    HOME: home,
    LOCALAPPDATA: home,
    BROWSER: `node "${join(repositoryRoot, "test-support/programs/browser.js")}"`,
  };
  const run = (...args: string[]) => spawnCli(args, { cwd, env });

  expect(await run("login", url)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Signed in to ${url}, with the scope "read".`),
    stderr: expect.stringContaining(`\n${authority.issuer}/authorize?`),
  });
  authority.accessTokens.clear();
  expect(await Promise.all([run(), run("mcp", url, "--out", "other")])).toMatchObject([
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
