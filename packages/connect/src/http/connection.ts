// One HTTP request on the wire. Node's fetch is not used: it gives up on a stream after 300 silent seconds, ignores
// HTTPS_PROXY, and costs a call several times as much.
import http, { type IncomingHttpHeaders } from "node:http";
import https from "node:https";
import type { Readable } from "node:stream";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf, systemCode } from "@capture-schemas/schema-core/internal";
import type { Dispatcher } from "undici";

export type HttpRequest = {
  readonly method: string;
  /** By their names in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Leaves out the environment's HTTP proxy. */
  readonly isDirect?: boolean | undefined;
  /** It does no harm if it arrives twice. */
  readonly mayRepeat?: boolean | undefined;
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
  /** The system's own words. */
  readonly detail: string;

  constructor(
    url: URL,
    error: unknown,
    way: { readonly byProxy: true } | { readonly wasConnected: boolean },
  ) {
    let cause = error;
    while (cause instanceof Error && cause.cause instanceof Error && cause.cause.message) cause = cause.cause;
    const reason = messageOf(cause).trim().replace(/\.$/, "") || String(systemCode(cause));
    const proxyNote = " The proxy in HTTPS_PROXY or HTTP_PROXY is used, unless NO_PROXY names the host.";
    const remedy = /SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)/.test(String(systemCode(cause)))
      ? "If you trust the authority that signed its certificate, name that authority's file in NODE_EXTRA_CA_CERTS."
      : `Check the URL, and that the server is running.${"byProxy" in way ? proxyNote : ""}`;
    super("SOURCE_FAILED", `Could not connect to ${url.origin}: ${reason}.`, { remedy });
    this.detail = reason;
    this.mayHaveArrived =
      "byProxy" in way ? !failuresToConnect.includes(systemCode(cause)) : way.wasConnected;
  }
}

/** The codes by which undici says that it made no connection. */
const failuresToConnect: readonly unknown[] = [
  "ECONNREFUSED",
  "ENOTFOUND",
  "EAI_AGAIN",
  "ENETUNREACH",
  "UND_ERR_CONNECT_TIMEOUT",
];
const connectMs = 10_000;

/** A call that meets a closing connection cannot be repeated, and servers close idle ones after as little as two seconds. */
const idleMs = 1000;
const pool = { keepAlive: true, keepAliveMsecs: 30_000, timeout: idleMs };
const [httpAgent, httpsAgent] = [new http.Agent(pool), new https.Agent(pool)];
/** The origins that have closed a kept connection unannounced. Each request to one gets a new connection. */
const closingOrigins = new Set<string>();

/** Sends a request, through the proxy that the environment names. Once connected, it has no time limit. */
export async function sendRequest(url: URL, request: HttpRequest): Promise<Reply> {
  request.signal?.throwIfAborted();
  const proxies = request.isDirect ? undefined : proxiesFor(url);
  try {
    return await (proxies ? sendByProxy(url, request, proxies) : sendDirectly(url, request));
  } catch (error) {
    request.signal?.throwIfAborted();
    throw proxies ? new NoConnection(url, error, { byProxy: true }) : error;
  }
}

function sendDirectly(url: URL, options: HttpRequest): Promise<Reply> {
  const { method, headers, body, signal, mayRepeat } = options;
  const [client, shared] = url.protocol === "https:" ? [https, httpsAgent] : [http, httpAgent];
  const agent = headers.connection === "close" || closingOrigins.has(url.origin) ? false : shared;
  return new Promise((resolve, reject) => {
    let [isConnected, hasReply] = [false, false];
    const request = client.request(url, { method, headers, agent }, (response) => {
      hasReply = true;
      resolve({ status: Number(response.statusCode), headers: response.headers, body: response });
    });
    const abort = (): void => void request.destroy();
    signal?.addEventListener("abort", abort);
    request.on("close", () => signal?.removeEventListener("abort", abort));
    request.on("error", (error) => {
      const wasClosing = request.reusedSocket && !hasReply && !signal?.aborted;
      if (wasClosing) closingOrigins.add(url.origin);
      if (wasClosing && mayRepeat) resolve(sendDirectly(url, options));
      else reject(new NoConnection(url, error, { wasConnected: isConnected }));
    });
    request.on("socket", (socket) => {
      isConnected = request.reusedSocket;
      if (isConnected) return;
      const timer = setTimeout(() => request.destroy(new Error("it did not answer")), connectMs);
      socket.once("close", () => clearTimeout(timer));
      socket.once(url.protocol === "https:" ? "secureConnect" : "connect", () => {
        isConnected = true;
        clearTimeout(timer);
        // TCP probes find a connection that died silently, as when a laptop slept.
        socket.setKeepAlive(true, pool.keepAliveMsecs);
      });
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
    const options = { ...proxies, proxyTunnel: false, keepAliveTimeout: idleMs };
    proxied = { settings, dispatcher: new undici.EnvHttpProxyAgent(options) };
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
