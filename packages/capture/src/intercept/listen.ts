import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf, systemCode } from "@capture-schemas/schema-core/internal";
import { type RequestTools, requestTools } from "./request-tools.ts";

export type Listener = { readonly url: string; readonly port: number; readonly close: () => Promise<void> };

export type ListenOptions = {
  readonly port?: number | undefined;
  readonly status?: number | undefined;
  /** Hears of each request that has tools, before the agent is answered. */
  readonly onTools: (found: RequestTools) => void;
  readonly onFailure: (error: CaptureSchemasError) => void;
};

// Each provider's SDK finds a message in this shape.
const stubBody = JSON.stringify({
  type: "error",
  error: {
    type: "permission_error",
    message: "capture-schemas only records tools. Nothing was sent to a model.",
  },
});

/** The port that CAPTURE_PORT asks for, or 0 for any free one. */
export function configuredPort(): number {
  const text = process.env.CAPTURE_PORT?.trim() || "0";
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new CaptureSchemasError("INVALID_OPTION", `CAPTURE_PORT is "${text}", which is not a port.`, {
    remedy: "Set it to a number from 1 to 65535, or unset it.",
  });
}

/** Serves on loopback as a model API that refuses every request, and as a proxy that refuses every host. */
export async function listen({
  port = configuredPort(),
  status = 403,
  onTools,
  onFailure,
}: ListenOptions): Promise<Listener> {
  const server = createServer((request, response) => {
    const answer = (code: number): void =>
      void response.writeHead(code, { "content-type": "application/json" }).end(stubBody);
    if (isForAnotherHost(request)) return answer(403);
    requestTools(request)
      .then((found) => found && onTools(found))
      .catch((error: unknown) => error instanceof CaptureSchemasError && onFailure(error))
      .finally(() => answer(status));
  });
  server.on("connect", (_request, socket) => refuse(socket, "403 Forbidden"));
  // On 426 a client falls back from WebSocket to HTTP.
  server.on("upgrade", (_request, socket) => refuse(socket, "426 Upgrade Required"));

  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    const reason = systemCode(cause) === "EADDRINUSE" ? "it is already in use" : messageOf(cause);
    throw new CaptureSchemasError("PORT_UNAVAILABLE", `Could not listen on port ${port}: ${reason}.`, {
      remedy: "Choose another with CAPTURE_PORT, or unset that to get a free one.",
      cause,
    });
  }
  const bound = (server.address() as AddressInfo).port;
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return { url: `http://127.0.0.1:${bound}`, port: bound, close };
}

/** A request to a proxy has a whole URL. Clients that ignore NO_PROXY send us our own. */
function isForAnotherHost({ url = "/", socket }: IncomingMessage): boolean {
  return !url.startsWith("/") && !url.startsWith(`http://127.0.0.1:${socket.localPort}/`);
}

function refuse(socket: Duplex, status: string): void {
  socket
    .on("error", () => {})
    .end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}
