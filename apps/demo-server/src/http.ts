import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { ErrorRequestHandler, RequestHandler, Response } from "express";

const host = "127.0.0.1";
const localOrigin = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Serves Streamable HTTP on loopback, with a new server for each request and no sessions. Gives the URL. */
export async function serveHttp(createServer: () => McpServer, port: number): Promise<string> {
  // This app refuses a Host header that is not local, which stops DNS rebinding.
  const app = createMcpExpressApp({ host });
  app.use(refuseOtherOrigins);
  app.post("/mcp", async (request, response) => {
    const server = createServer();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.on("close", () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response, request.body);
  });
  app.all("/mcp", (_request, response) => refuse(response.set("Allow", "POST"), 405, "Send a POST request."));
  app.use(reportError);

  const listener = app.listen(port, host);
  await once(listener, "listening");
  return `http://${host}:${(listener.address() as AddressInfo).port}/mcp`;
}

const refuseOtherOrigins: RequestHandler = ({ headers: { origin } }, response, next) => {
  if (origin === undefined || localOrigin.test(origin)) next();
  else refuse(response, 403, `Pages from ${origin} may not call this server.`);
};

// Express would answer a body that is too large or not JSON with a stack trace in HTML.
const reportError: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, _next) =>
  refuse(response, error.status ?? 500, error.message);

function refuse(response: Response, status: number, message: string): void {
  response.status(status).json({ jsonrpc: "2.0", id: null, error: { code: -32000, message } });
}
