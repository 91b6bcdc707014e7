import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf, systemCode } from "@capture-schemas/schema-core/internal";

export type Callback = {
  readonly url: string;
  /** A fresh `state`, and the query of the one request that brings it back. */
  readonly expect: () => { readonly state: string; readonly answer: Promise<URLSearchParams> };
  readonly close: () => void;
};

/** Listens on loopback for the browser's return. Port 0 is any free one. */
export async function listenForCallback(port: number): Promise<Callback> {
  const waiting = new Map<string, (query: URLSearchParams) => void>();
  const server = createServer(({ url = "" }, response) => {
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
  });
  return {
    url: `http://127.0.0.1:${await bind(server, port)}/callback`,
    expect() {
      const state = randomUUID();
      return { state, answer: new Promise((resolve) => waiting.set(state, resolve)) };
    },
    close: () => server.close().closeAllConnections(),
  };
}

async function bind(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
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
