import { createHash, randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { serve as listen } from "./http.ts";

type Answer = [status: number, body?: unknown, headers?: Record<string, string>];

async function serve(answer: (request: IncomingMessage, body: string) => Answer | Promise<Answer>) {
  const url = await listen(async (request, response) => {
    const [status, body, headers] = await answer(request, await text(request));
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(typeof body === "string" ? body : JSON.stringify(body));
  });
  return new URL(url).origin;
}

/** An authorization server whose refresh tokens work once. A test may change its settings as it goes. */
export async function authorizationServer() {
  const codes = new Map<string, URLSearchParams>();
  const mock = {
    issuer: "",
    metadata: {} as Record<string, unknown>,
    expiresIn: 3600,
    /** Replaces the code in the redirect. */
    denial: undefined as Record<string, string> | undefined,
    isDown: false,
    /** The scope of each live token. */
    accessTokens: new Map<string, string>(),
    refreshTokens: new Map<string, string>(),
    grants: [] as string[],
    /** Every request, as text. */
    heard: [] as string[],
    /** Quirks by path. One gets the request's parameters, the usual answer on demand, and the Authorization header. */
    quirks: {} as Record<
      string,
      (sent: URLSearchParams, usual: () => Answer, authorization: string) => Answer | Promise<Answer>
    >,
  };
  const grant = (form: URLSearchParams, authorization = ""): Answer => {
    const type = form.get("grant_type")!;
    mock.grants.push(type);
    const asked = codes.get(form.get("code")!);
    const proof = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    const scope = {
      authorization_code: asked?.get("code_challenge") === proof ? (asked.get("scope") ?? "") : undefined,
      refresh_token: mock.refreshTokens.get(form.get("refresh_token")!),
      client_credentials:
        authorization === `Basic ${btoa("robot:open-sesame")}` ? form.get("scope") : undefined,
    }[type];
    mock.refreshTokens.delete(form.get("refresh_token")!);
    if (typeof scope !== "string")
      return [
        400,
        { error: "invalid_grant", error_description: `No ${form.get("refresh_token") ?? "grant"} here` },
      ];
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    mock.accessTokens.set(access_token, scope);
    mock.refreshTokens.set(refresh_token, scope);
    return [200, { access_token, refresh_token, token_type: "Bearer", expires_in: mock.expiresIn }];
  };
  const usual = ({ url, headers }: IncomingMessage, body: string): Answer => {
    const { pathname, searchParams: query } = new URL(url!, mock.issuer);
    const form = new URLSearchParams(body);
    if (mock.isDown) return [503];
    if (pathname === "/token") return grant(form, headers.authorization);
    if (pathname === "/register") return [201, { ...JSON.parse(body), client_id: randomUUID() }];
    if (pathname === "/revoke") {
      for (const tokens of [mock.accessTokens, mock.refreshTokens]) tokens.delete(form.get("token")!);
      return [200];
    }
    if (pathname === "/authorize") {
      const code = randomUUID();
      codes.set(code, query);
      const back = new URLSearchParams({ state: query.get("state")!, ...(mock.denial ?? { code }) });
      return [302, undefined, { location: `${query.get("redirect_uri")}?${back.toString()}` }];
    }
    const { issuer } = mock;
    return [
      200,
      {
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        registration_endpoint: `${issuer}/register`,
        revocation_endpoint: `${issuer}/revoke`,
        response_types_supported: ["code"],
        code_challenge_methods_supported: ["S256"],
        ...mock.metadata,
      },
    ];
  };
  mock.issuer = await serve((request, body) => {
    mock.heard.push(JSON.stringify([request.url, request.headers, body]));
    const { pathname, search } = new URL(request.url!, mock.issuer);
    const quirk = mock.quirks[pathname] ?? ((_sent, answer) => answer());
    return quirk(
      new URLSearchParams(body || search),
      () => usual(request, body),
      request.headers.authorization ?? "",
    );
  });
  return mock;
}

/** An MCP server behind an authorization server. Its one tool repeats the token that it was listed with. */
export async function protectedServer() {
  const mock = {
    url: "",
    authority: await authorizationServer(),
    scope: "read",
    scopeToList: "read",
    scopeToCall: "read",
    /** Replaces fields of its resource metadata. */
    about: {} as Record<string, unknown>,
    /** The token of each call that ran. */
    calls: [] as string[],
  };
  const origin = await serve(({ url, method: verb, headers }, body) => {
    if (url === "/about")
      return [200, { resource: mock.url, authorization_servers: [mock.authority.issuer], ...mock.about }];
    if (verb !== "POST") return [405];
    const { id, method } = JSON.parse(body);
    const token = headers.authorization?.slice("Bearer ".length) ?? "";
    const granted = mock.authority.accessTokens.get(token)?.split(" ");
    const scope =
      { "tools/list": mock.scopeToList, "tools/call": mock.scopeToCall }[method as string] ?? mock.scope;
    if (!granted?.includes(scope)) {
      const error = granted ? 'error="insufficient_scope"' : `error_description="Unknown token ${token}"`;
      const challenge = `Bearer ${error}, scope="${scope}", resource_metadata="${origin}/about"`;
      return [granted ? 403 : 401, undefined, { "www-authenticate": challenge }];
    }
    if (id === undefined) return [202];
    if (method === "tools/call")
      return [200, { jsonrpc: "2.0", id, result: { content: [], run: mock.calls.push(token) } }];
    const result =
      method === "initialize"
        ? {
            protocolVersion: "2025-06-18",
            capabilities: { tools: {} },
            serverInfo: { name: "mock", version: "1" },
          }
        : { tools: [{ name: "find", description: `As ${token}`, inputSchema: { type: "object" } }] };
    return [200, { jsonrpc: "2.0", id, result }];
  });
  mock.url = `${origin}/mcp`;
  return mock;
}
