import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf, type RunOptions, systemCode } from "@capture-schemas/schema-core/internal";
import type { SignInChoices } from "./options.ts";

export type Callback = {
  readonly url: string;
  /** A fresh `state`, and the query of the one request that brings it back. */
  readonly expect: () => { readonly state: string; readonly answer: Promise<URLSearchParams> };
  readonly close: () => void;
};

/** The callback's port for a client whose redirect address is registered beforehand. */
const usualPort = 7439;

/** Listens on loopback for the browser's return. */
export async function listenForCallback(
  { port, callbackHost = "127.0.0.1", clientId, clientMetadataUrl }: SignInChoices,
  { onWarning }: RunOptions,
): Promise<Callback> {
  if (port !== undefined || (clientId ?? clientMetadataUrl) === undefined)
    return listen(callbackHost, port ?? 0);
  return listen(callbackHost, usualPort).catch(() => {
    // RFC 8252 has authorization servers take any port on loopback, and many do.
    onWarning?.(
      `Port ${usualPort} is in use, so the callback has another. Some authorization servers refuse that.`,
    );
    return listen(callbackHost, 0);
  });
}

/** Port 0 is any free one. */
async function listen(host: string, port: number): Promise<Callback> {
  const waiting = new Map<string, (query: URLSearchParams) => void>();
  const respond: RequestListener = ({ url = "" }, response) => {
    const query = new URLSearchParams(/^\/callback\?(.*)/.exec(url)?.[1]);
    const state = query.get("state") ?? "";
    const deliver = waiting.get(state);
    waiting.delete(state);
    // Any page can send a request here, so one with another state must not end the wait.
    response.writeHead(deliver ? 200 : 400, { "content-type": "text/plain", connection: "close" });
    response.once("close", () => deliver?.(query));
    response.end(
      deliver
        ? "You can close this tab. The terminal shows how the sign-in went.\n"
        : "This is not the sign-in that capture-schemas is waiting for.\n",
    );
  };
  // A browser may take a name such as localhost for either address, and a machine may lack IPv6.
  const [first, second] = [createServer(respond), createServer(respond)];
  const bound = await bind(first, host === "[::1]" ? "::1" : "127.0.0.1", port);
  if (host.endsWith("localhost")) await bind(second, "::1", bound).catch(() => {});
  return {
    url: `http://${host}:${bound}/callback`,
    expect() {
      const state = randomUUID();
      return { state, answer: new Promise((resolve) => waiting.set(state, resolve)) };
    },
    close: () => [first, second].forEach((server) => server.close().closeAllConnections()),
  };
}

async function bind(server: Server, address: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, address), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const reason = systemCode(cause) === "EADDRINUSE" ? "it is already in use" : messageOf(cause);
    throw new CaptureSchemasError(
      "PORT_UNAVAILABLE",
      `Could not listen for the sign-in on port ${port}: ${reason}.`,
      {
        remedy: "End the program that uses it, or choose another port that the client is registered for.",
        option: "port",
        cause,
      },
    );
  }
}
