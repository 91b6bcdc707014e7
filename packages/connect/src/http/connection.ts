// One HTTP request on the wire. Node's fetch is not used: it gives up on a stream after 300 silent seconds, ignores
// HTTPS_PROXY, and costs a call several times as much.
import http, { type IncomingHttpHeaders } from "node:http";
import https from "node:https";
import type { Readable } from "node:stream";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf, ownValue, systemCode } from "@capture-schemas/schema-core/internal";
import type { Dispatcher } from "undici";

export type HttpRequest = {
  readonly method: string;
  /** By their names in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Leaves out the environment's HTTP proxy. */
  readonly isDirect?: boolean | undefined;
};

export type Reply = {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Readable;
};

/** No reply came. Only the origin is named, since the path and query may hold a secret. */
export class NoConnection extends CaptureSchemasError {
  /** False if it failed before any of the request could reach the server. */
  readonly mayHaveArrived: boolean;

  constructor(url: URL, error: unknown, mayBeProxied: boolean) {
    let cause = error;
    while (cause instanceof Error && cause.cause instanceof Error && cause.cause.message) cause = cause.cause;
    const reason = messageOf(cause).trim().replace(/\.$/, "") || String(systemCode(cause));
    const proxyNote = " The proxy in HTTPS_PROXY or HTTP_PROXY is used, unless NO_PROXY names the host.";
    super("SOURCE_FAILED", `Could not connect to ${url.origin}: ${reason}.`, {
      remedy: `Check the URL, and that the server is running.${mayBeProxied ? proxyNote : ""}`,
    });
    // Node tries each of a host's addresses, and gathers their errors.
    const [first] = cause instanceof AggregateError ? cause.errors : [cause];
    const isWhileConnecting = ["connect", "getaddrinfo"].includes(String(ownValue(first, "syscall")));
    this.mayHaveArrived = !isWhileConnecting && systemCode(first) !== connectTimeout;
  }
}

/** The code that undici gives a connection which took too long, and that we give it too. */
const connectTimeout = "UND_ERR_CONNECT_TIMEOUT";
const connectMs = 10_000;

// An idle connection is dropped before most servers drop it, since a call that meets a closing one cannot be repeated.
// TCP probes find a connection that died silently, as when a laptop slept.
const pool = { keepAlive: true, keepAliveMsecs: 30_000, timeout: 4000 };
const [httpAgent, httpsAgent] = [new http.Agent(pool), new https.Agent(pool)];

/** Sends a request once, through the proxy that the environment names. Once connected, it has no time limit. */
export async function sendOnce(url: URL, request: HttpRequest): Promise<Reply> {
  request.signal?.throwIfAborted();
  const proxies = request.isDirect ? undefined : proxiesFor(url);
  try {
    return await (proxies ? sendByProxy(url, request, proxies) : sendDirectly(url, request));
  } catch (error) {
    request.signal?.throwIfAborted();
    throw new NoConnection(url, error, proxies !== undefined);
  }
}

function sendDirectly(url: URL, { method, headers, body, signal }: HttpRequest): Promise<Reply> {
  const [client, agent] = url.protocol === "https:" ? [https, httpsAgent] : [http, httpAgent];
  return new Promise((resolve, reject) => {
    const request = client.request(url, { method, headers, agent }, (response) =>
      resolve({ status: Number(response.statusCode), headers: response.headers, body: response }),
    );
    const abort = (): void => void request.destroy();
    signal?.addEventListener("abort", abort);
    request.on("error", reject).on("close", () => signal?.removeEventListener("abort", abort));
    request.on("socket", (socket) => {
      if (request.reusedSocket) return;
      const late = (): void =>
        void request.destroy(Object.assign(new Error("it did not answer"), { code: connectTimeout }));
      const timer = setTimeout(late, connectMs);
      socket.once("connect", () => clearTimeout(timer)).once("close", () => clearTimeout(timer));
    });
    request.end(body);
  });
}

type Proxies = { readonly httpProxy: string; readonly httpsProxy: string };

let proxied: { readonly settings: string; readonly dispatcher: Dispatcher } | undefined;

async function sendByProxy(url: URL, request: HttpRequest, proxies: Proxies): Promise<Reply> {
  const undici = await import("undici");
  const settings = JSON.stringify(proxies);
  if (proxied?.settings !== settings) {
    // Many proxies tunnel only to port 443, so plain HTTP is not tunnelled.
    proxied = { settings, dispatcher: new undici.EnvHttpProxyAgent({ ...proxies, proxyTunnel: false }) };
  }
  const options = { ...request, dispatcher: proxied.dispatcher, headersTimeout: 0, bodyTimeout: 0 };
  const { statusCode, headers, body } = await undici.request(url, options);
  // A body that nobody reads may still fail.
  return { status: statusCode, headers, body: body.on("error", () => {}) };
}

/** The environment's proxies, if one may apply to this address. As for curl, one with no scheme is on HTTP. */
function proxiesFor({ protocol }: URL): Proxies | undefined {
  const address = (name: string): string =>
    (process.env[name] ?? process.env[name.toUpperCase()] ?? "").replace(/^(?!$|\w+:\/\/)/, "http://");
  const [httpProxy, httpsProxy] = [
    address("http_proxy"),
    protocol === "https:" ? address("https_proxy") : "",
  ];
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy } : undefined;
}
