import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { captureMcp, signIn, type SignInOptions, signOut } from "@capture-schemas/capture";
import { isWindows } from "#test-support/systems";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { runCli } from "#test-support/cli";
import { codedError } from "#test-support/errors";
import { readFolder, tempFolder } from "#test-support/folders";
import { authorizationServer, protectedServer } from "#test-support/oauth-server";
import { serve } from "#test-support/http";

let server: Awaited<ReturnType<typeof protectedServer>>;
let [url, data] = ["", ""];
let opened: URL[];

beforeEach(async () => {
  vi.stubEnv("CAPTURE_SCHEMAS_DATA", (data = tempFolder()));
  server = await protectedServer();
  [url, opened] = [server.url, []];
});
afterEach(() => void vi.unstubAllEnvs());

async function browse(address: string) {
  opened.push(new URL(address));
  await fetch(address);
}
const login = (options: Partial<SignInOptions> = {}) => signIn({ url, open: browse, ...options });
const storedIn = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const listed = { tools: [{ name: "find", description: "As <redacted>" }] };
const refusal = (message: string | RegExp) => ({
  ...codedError("UNAUTHORIZED", message),
  remedy: expect.stringContaining(`capture-schemas login ${url}`),
});

test("a capture says how to sign in, then uses the token and masks it, until the sign-out", async () => {
  await expect(captureMcp({ url })).rejects.toMatchObject(refusal(/401: Unknown token\. .*scope "read"/));
  expect([server.authority.heard, readFolder(data)]).toEqual([[], {}]);

  const { file, ...result } = await login({ headers: { "X-Team": "for-the-server" } });
  expect(result).toEqual({ server: url, issuer: server.authority.issuer, scopes: ["read"] });
  // Windows has no modes.
  if (!isWindows)
    expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
  expect(opened[0]?.searchParams.get("resource")).toBe(url);
  expect(server.authority.heard.join()).not.toContain("for-the-server");
  expect(await captureMcp({ url: `${url}/?toolset=a` })).toMatchObject(listed);

  expect(await signOut({ url })).toEqual({ server: url, wasSignedIn: true, revoked: true });
  const { accessTokens, refreshTokens } = server.authority;
  expect([accessTokens.size, refreshTokens.size, readFolder(data)]).toEqual([0, 0, {}]);
  await expect(captureMcp({ url })).rejects.toMatchObject(refusal("401"));
  expect(await signOut({ url })).toMatchObject({ wasSignedIn: false });
});

test("a token goes to no other server, and gives way to the user's own header", async () => {
  await login();
  await expect(captureMcp({ url: `${url}/other` })).rejects.toThrow("Unknown token.");
  await expect(captureMcp({ url, headers: { Authorization: "Bearer a" } })).rejects.toThrow(
    "Unknown token a.",
  );
});

test("a damaged store is mended by signing in", async () => {
  writeFileSync((await login()).file, "{");
  await expect(captureMcp({ url })).rejects.toMatchObject(refusal("401"));
  await login();
  expect(await captureMcp({ url })).toMatchObject(listed);
});

describe("refresh", () => {
  test("runs that are refused at once share one refresh, and keep its token", async () => {
    await login();
    for (const count of [1, 2]) {
      server.authority.accessTokens.clear();
      const runs = [1, 2, 3].map(() => captureMcp({ url, headers: { "X-Team": "for-the-server" } }));
      expect(await Promise.all(runs)).toMatchObject([listed, listed, listed]);
      expect(server.authority.grants.filter((type) => type === "refresh_token")).toHaveLength(count);
    }
    expect(server.authority.heard.join()).not.toContain("for-the-server");
  });

  test("a token that has lapsed is replaced before it is sent", async () => {
    server.authority.expiresIn = 0;
    await login();
    await captureMcp({ url });
    expect(server.authority.grants).toEqual(["authorization_code", "refresh_token"]);
  });

  test("an outage loses nothing, and a refusal gives the reason without the token", async () => {
    await login();
    server.authority.accessTokens.clear();
    server.authority.isDown = true;
    await expect(captureMcp({ url })).rejects.toMatchObject(
      codedError("SOURCE_FAILED", /renew.*HTTP 503\.$/),
    );
    server.authority.isDown = false;
    expect(await captureMcp({ url })).toMatchObject(listed);

    server.authority.accessTokens.clear();
    server.authority.refreshTokens.clear();
    await expect(captureMcp({ url })).rejects.toMatchObject(
      refusal(/token <redacted>.*No <redacted> here \(invalid_grant\)/),
    );
  });

  test("an abort during a refresh waits for the rotated token, and keeps it", async () => {
    const { file } = await login();
    const controller = new AbortController();
    server.authority.accessTokens.clear();
    server.authority.quirks["/token"] = async (_sent, usual) => {
      controller.abort("stop");
      await sleep(100);
      return usual();
    };
    await expect(captureMcp({ url, signal: controller.signal })).rejects.toBe("stop");
    expect([...server.authority.refreshTokens.keys()]).toEqual([storedIn(file).tokens.refresh_token]);
    expect(server.authority.grants).toEqual(["authorization_code", "refresh_token"]);
  });

  test.each([
    ["needs the scope", "read", ["read"]],
    ["refuses what it granted", "read api/.default", ["read api/.default", "read"]],
    ["refuses any scope", "read", ["read", null]],
  ])("with a server that %s", async (_name, granted, expected) => {
    const scopes: (string | null)[] = [];
    server.authority.quirks["/token"] = (sent, usual) => {
      if (sent.has("code")) return [200, { ...(usual()[1] as object), scope: granted }];
      scopes.push(sent.get("scope"));
      return sent.get("scope") === expected.at(-1) ? usual() : [400, { error: "invalid_scope" }];
    };
    await login();
    server.authority.accessTokens.clear();
    expect(await captureMcp({ url })).toMatchObject(listed);
    expect(scopes).toEqual(expected);
  });

  test("a sign-in that an earlier release stored is used and renewed", async () => {
    const { file } = await login();
    const { issuer, metadata, client, tokens } = storedIn(file);
    const stamped = { ...tokens, token_type: "Bearer", issuer };
    const { code_challenge_methods_supported: _methods, ...withoutPkce } = metadata;
    writeFileSync(
      file,
      JSON.stringify({ issuer, metadata: withoutPkce, client, tokens: stamped, issuedAt: 1, choices: {} }),
    );
    expect(await captureMcp({ url })).toMatchObject(listed);
    expect(server.authority.grants).toEqual(["authorization_code", "refresh_token"]);
  });

  test.each([
    '{"access_token":"new/token-of-ours","oops":true}',
    '{"error":"server_error","error_description":"Lost new\\/token-of-ours","access_token":"new/token-of-ours"}',
    '{"detail":{"issued":{"access_token":"new/token-of-ours"}}}',
  ])("a new token in the refusal %s is not printed", async (body) => {
    await login();
    server.authority.accessTokens.clear();
    server.authority.quirks["/token"] = () => [400, body];
    await expect(captureMcp({ url })).rejects.toThrow(/^Could not renew(?!.*token-of-ours).*<redacted>/);
  });

  test("an issuer that the server names later is sent nothing of the first one's", async () => {
    vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_SECRET", "open-sesame");
    await login({ clientId: "mine", port: 0 });
    server.authority = await authorizationServer();
    await expect(captureMcp({ url })).rejects.toMatchObject(refusal("401"));
    await expect(login()).rejects.toThrow("The client belongs to");
    expect(server.authority.heard.filter((request) => !request.includes("/.well-known/"))).toEqual([]);
  });
});

describe("in the browser", () => {
  test("a scope that is missing is named, and the next sign-in adds it", async () => {
    await login();
    server.scopeToList = "admin";
    await expect(captureMcp({ url })).rejects.toMatchObject(
      refusal(/403: insufficient_scope.*scope "admin"/),
    );
    expect((await login()).scopes).toEqual(["read", "admin"]);
    expect(await captureMcp({ url })).toMatchObject(listed);
  });

  test("chosen scopes and a client of your own are used, and remembered", async () => {
    server.authority.metadata.registration_endpoint = undefined;
    await expect(login()).rejects.toMatchObject({ code: "UNAUTHORIZED", option: "clientId" });
    await login({ clientId: "mine", scopes: ["read write"], port: 0 });
    await login();
    expect(
      opened.map(({ searchParams }) => [searchParams.get("client_id"), searchParams.get("scope")]),
    ).toEqual([
      ["mine", "read write"],
      ["mine", "read write"],
    ]);
  });

  test("a denial gives its reason, and leaves the earlier sign-in", async () => {
    await login();
    server.authority.denial = { error: "access_denied", error_description: "Not today" };
    await expect(login()).rejects.toMatchObject(
      codedError("UNAUTHORIZED", "denied: Not today (access_denied)"),
    );
    expect(await captureMcp({ url })).toMatchObject(listed);
  });

  test("a callback with another state is turned away, and the wait goes on", async () => {
    const open = async (address: string) => {
      const callback = new URL(address).searchParams.get("redirect_uri");
      expect(callback).toMatch(/^http:\/\/127\.0\.0\.1:/);
      for (const query of ["code=x", "code=x&state=y", "error=access_denied&state="])
        expect((await fetch(`${callback}?${query}`)).status).toBe(400);
      await browse(address);
    };
    await login({ open });
    expect(server.authority.grants).toEqual(["authorization_code"]);
  });

  test("a taken port, and a page that is not on the web, stop it before anything is opened", async () => {
    await expect(login({ port: Number(new URL(url).port) })).rejects.toMatchObject(
      codedError("PORT_UNAVAILABLE", "already in use"),
    );
    server.authority.metadata.authorization_endpoint = "file:///sign-in";
    await expect(login()).rejects.toThrow("not http or https");
    expect([opened, readFolder(data)]).toEqual([[], {}]);
  });

  test("the wait ends with its time or its signal", async () => {
    await expect(login({ open() {}, timeoutSeconds: 0.01 })).rejects.toMatchObject(
      codedError("TIMED_OUT", "sign-in"),
    );
    const controller = new AbortController();
    await expect(login({ open: () => controller.abort("stop"), signal: controller.signal })).rejects.toBe(
      "stop",
    );
  });
});

describe("revoking", () => {
  const live = () => [server.authority.accessTokens.size, server.authority.refreshTokens.size];

  test("a second login revokes both tokens of the first", async () => {
    await login();
    await login();
    expect(live()).toEqual([1, 1]);
    expect(await captureMcp({ url })).toMatchObject(listed);
  });

  test("a server that revokes all of a client's tokens still ends signed in", async () => {
    server.authority.quirks["/revoke"] = () => (server.authority.accessTokens.clear(), [200]);
    await login({ clientId: "mine", port: 0 });
    await login();
    expect(await captureMcp({ url })).toMatchObject(listed);
  });

  test.each([
    ["invalid_token", true, []],
    ["unsupported_token_type", false, [[expect.stringMatching(/access token .* not revoked/)]]],
  ])("an access token that is refused with %s", async (error, revoked, warnings) => {
    await login();
    server.authority.quirks["/revoke"] = (sent, usual) =>
      sent.get("token_type_hint") === "access_token" ? [400, { error }] : usual();
    const onWarning = vi.fn();
    expect(await signOut({ url, onWarning })).toMatchObject({ revoked });
    expect(onWarning.mock.calls).toEqual(warnings);
  });
});

describe("authorization servers that differ", () => {
  test("one that does not declare PKCE is refused before anything is registered, unless it is assumed", async () => {
    server.authority.metadata.code_challenge_methods_supported = undefined;
    await expect(login()).rejects.toMatchObject({
      ...codedError("UNAUTHORIZED", "PKCE"),
      option: "assumePkce",
    });
    expect([opened, server.authority.heard.join().includes("/register")]).toEqual([[], false]);
    await login({ assumePkce: true });
    expect(opened[0]?.searchParams.get("code_challenge_method")).toBe("S256");
  });

  test("with no resource metadata, the resource is the server's address without its query", async () => {
    const { issuer, quirks } = server.authority;
    const resources: unknown[] = [];
    quirks["/mcp"] = (_sent, _usual, authorization) => [authorization ? 500 : 401];
    quirks["/authorize"] = quirks["/token"] = (sent, usual) => (
      resources.push(sent.get("resource")),
      usual()
    );
    await login({ url: `${issuer}/mcp?key=swordfish` });
    expect(resources).toEqual([`${issuer}/mcp`, `${issuer}/mcp`]);
  });

  test("one that refuses the resource gets none, in a refresh and in the next login too", async () => {
    const { quirks } = server.authority;
    quirks["/token"] = (sent, usual) => (sent.has("resource") ? [400, { error: "invalid_target" }] : usual());
    await expect(login()).rejects.toMatchObject({ option: "resource" });
    await login({ resource: false });
    await login();
    server.authority.accessTokens.clear();
    expect(await captureMcp({ url })).toMatchObject(listed);
  });

  test("an issuer that is not the named address must be trusted by name", async () => {
    const { issuer } = server.authority;
    server.about.authorization_servers = [`${issuer}/tenant`];
    await expect(login()).rejects.toMatchObject({
      message: expect.stringContaining(`gives ${issuer} as`),
      option: "issuer",
    });
    await expect(login({ issuer: "https://example.test" })).rejects.toMatchObject({ option: "issuer" });
    expect(await login({ issuer })).toMatchObject({ issuer });
  });

  test("another origin that claims the trusted issuer's name gets no code or secret", async () => {
    const claimant = await authorizationServer();
    claimant.metadata.issuer = server.authority.issuer;
    server.about.authorization_servers = [claimant.issuer];
    await login({ issuer: server.authority.issuer });
    expect(claimant.heard.filter((request) => !request.includes("/.well-known/"))).toEqual([]);
  });

  test("the callback can be on localhost, and on no other machine", async () => {
    await login({ callbackHost: "localhost" });
    expect(opened[0]?.searchParams.get("redirect_uri")).toMatch(/^http:\/\/localhost:\d+\/callback$/);
    await expect(login({ callbackHost: "example.test" })).rejects.toMatchObject(codedError("INVALID_OPTION"));
  });

  test.each([
    ["decodes them", "id%3A1:a%2Bb%252Fc"],
    ["takes them as they are", "id:1:a+b%2Fc"],
  ])("Basic credentials reach one that %s, in every request", async (_name, credentials) => {
    vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_SECRET", "a+b%2Fc");
    const { quirks } = server.authority;
    quirks["/token"] = quirks["/revoke"] = (sent, usual, authorization) => {
      if (authorization !== `Basic ${btoa(credentials)}`) return [401, { error: "invalid_client" }];
      if (sent.get("grant_type") !== "client_credentials") return usual();
      server.authority.accessTokens.set("for-the-robot", "read");
      return [200, { access_token: "for-the-robot" }];
    };
    await login({ clientId: "id:1", port: 0 });
    expect(await signOut({ url })).toMatchObject({ revoked: true });
    vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_ID", "id:1");
    vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_ISSUER", server.authority.issuer);
    expect(await captureMcp({ url })).toMatchObject(listed);
  });

  test.each([
    ["a form", (tokens: object) => String(new URLSearchParams({ ...tokens }))],
    [
      "nulls and a lifetime as text",
      (tokens: object) => ({ ...tokens, scope: null, token_type: null, expires_in: "60" }),
    ],
  ])("tokens may come as %s", async (_name, respell) => {
    server.authority.quirks["/token"] = (_sent, usual) => [200, respell(usual()[1] as object)];
    await login();
    server.authority.accessTokens.clear();
    expect(await captureMcp({ url })).toMatchObject(listed);
  });

  test("nulls in documents, a home page at the first address, and a resource with a slash do no harm", async () => {
    const { quirks, metadata } = server.authority;
    server.about = { resource: `${url}/`, scopes_supported: null };
    Object.assign(metadata, {
      jwks_uri: `${url}/keys`,
      subject_types_supported: [],
      id_token_signing_alg_values_supported: [],
    });
    quirks["/.well-known/oauth-authorization-server"] = () => [200, "<!doctype html>"];
    quirks["/register"] = (_sent, usual) => [
      201,
      { ...(usual()[1] as object), client_secret: null, logo_uri: null },
    ];
    await login();
    expect(opened[0]?.searchParams.get("resource")).toBe(`${url}/`);
  });

  test("a client is registered with only what the server offers", async () => {
    Object.assign(server.authority.metadata, {
      grant_types_supported: ["authorization_code"],
      token_endpoint_auth_methods_supported: ["client_secret_post"],
    });
    expect(storedIn((await login()).file).client).toMatchObject({
      grant_types: ["authorization_code"],
      token_endpoint_auth_method: "client_secret_post",
    });
  });

  test("Google is asked for a refresh token in its own way", async () => {
    server.authority.metadata.authorization_endpoint = "https://accounts.google.com/o/oauth2/v2/auth";
    await expect(
      login({ open: (address) => Promise.reject(new Error(address.split("&access")[1])) }),
    ).rejects.toThrow("_type=offline&prompt=consent");
  });

  test("a Bearer challenge is found after another scheme's", async () => {
    const challenge = 'Basic realm="gate", Bearer error_description="No \\"entry\\"", scope="admin"';
    const gated = await serve((_request, response) =>
      response.writeHead(401, { "www-authenticate": challenge }).end(),
    );
    await expect(captureMcp({ url: gated })).rejects.toThrow('No "entry". It asks for the scope "admin".');
  });
});

test("client credentials go only to the issuer that is named, and nothing is stored", async () => {
  vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_ID", "robot");
  vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_SECRET", "open-sesame");
  for (const issuer of ["", "https://example.test"]) {
    vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_ISSUER", issuer);
    await expect(captureMcp({ url })).rejects.toMatchObject(
      refusal(`not sent to its authorization server, ${server.authority.issuer}`),
    );
  }
  expect(server.authority.grants).toEqual([]);

  vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_ISSUER", server.authority.issuer);
  expect(await captureMcp({ url })).toMatchObject(listed);
  expect(readFolder(data)).toEqual({});
  vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_SECRET", "wrong");
  await expect(captureMcp({ url })).rejects.toMatchObject(
    codedError("UNAUTHORIZED", "got no token: No grant here"),
  );
});

describe("a token for CI, from an issuer that ignores the resource", () => {
  let second: typeof server;
  const variables = () => ({
    CAPTURE_SCHEMAS_CLIENT_ID: "robot",
    CAPTURE_SCHEMAS_CLIENT_SECRET: "open-sesame",
    CAPTURE_SCHEMAS_CLIENT_ISSUER: server.authority.issuer,
  });
  beforeEach(async () => {
    second = Object.assign(await protectedServer(), { authority: server.authority });
  });

  test("goes only to the servers that are named, by origin or by path", async () => {
    const env = { ...variables(), CAPTURE_SCHEMAS_CLIENT_NO_RESOURCE: "true" };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    for (const servers of [second.url, `${url}/other`, url.slice(0, -1), "localhost"]) {
      vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_SERVERS", servers);
      await expect(captureMcp({ url })).rejects.toMatchObject(refusal("CAPTURE_SCHEMAS_CLIENT_SERVERS"));
    }
    expect(server.authority.heard).toEqual([]);
    for (const servers of [`${second.url} ${url}/`, `${second.url},${new URL(url).origin}`]) {
      vi.stubEnv("CAPTURE_SCHEMAS_CLIENT_SERVERS", servers);
      expect(await captureMcp({ url, amongOthers: true })).toMatchObject(listed);
    }
    expect(server.authority.heard.join()).not.toContain("resource=");
  });

  const run = (sources: object[], env: object = {}, ...args: string[]) => {
    const mcpServers = { second: { type: "http", url: second.url } };
    const cwd = tempFolder({ "capture-schemas.config.json": { sources }, ".mcp.json": { mcpServers } });
    return runCli(args, { cwd, env: { ...variables(), ...env } });
  };

  test("goes to a config's only server with no name", async () => {
    const sources = ["a", "b"].map((out) => ({ out, mcp: { url: `${url}?toolset=${out}` } }));
    expect(await run(sources)).toMatchObject({ code: 0 });
  });

  test("does not go to a config's second server, even if that is checked alone", async () => {
    const sources = [url, second.url].map((url, index) => ({ out: `s${index}`, mcp: { url } }));
    const refused = { code: 2, stderr: expect.stringMatching(/s1: .*CAPTURE_SCHEMAS_CLIENT_SERVERS/) };
    expect(await run(sources, {}, "check", "--source", "s1")).toMatchObject(refused);
    expect(server.authority.grants).toEqual([]);
    expect(await run(sources, { CAPTURE_SCHEMAS_CLIENT_SERVERS: url })).toMatchObject(refused);
    expect(server.authority.grants).toEqual(["client_credentials"]);
  });

  test("does not go to a client's server with no name", async () => {
    expect(await run([{ out: "pins", client: { file: ".mcp.json" } }])).toMatchObject({ code: 2 });
    expect(server.authority.grants).toEqual([]);
  });
});
