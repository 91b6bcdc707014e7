import { pipeline, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { type HttpRequest, type Reply, sendRequest } from "./connection.ts";
import type { Cookies } from "./cookies.ts";

const mostRedirects = 5;

// Firewalls commonly refuse a request that has no User-Agent. A compressor on the way would hold back a stream's events.
const usualHeaders = { "user-agent": "capture-schemas", "accept-encoding": "identity" };

const decoders = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** A request as deployments expect one: it names its sender, keeps cookies, and follows redirects within the server. */
export async function httpRequest(url: URL, request: HttpRequest, cookies?: Cookies): Promise<Reply> {
  for (let redirects = 0; ; redirects++) {
    const { cookie: own, ...others } = request.headers;
    const cookie = cookies?.header(own);
    const headers = { ...usualHeaders, ...others, ...(cookie && { cookie }) };
    const reply = await sendRequest(url, { ...request, headers });
    if (reply.headers["set-cookie"]) cookies?.keep([reply.headers["set-cookie"]].flat());
    const target = redirectTarget(url, reply);
    // Other redirects would turn a POST into a GET, and may come after the POST has acted.
    const keepsMethod = request.method === "GET" || reply.status === 307 || reply.status === 308;
    if (!target || !keepsMethod || !isSameServer(url, target) || redirects === mostRedirects)
      return decoded(reply);
    reply.body.resume();
    url = target;
  }
}

/** Some servers compress whatever they were asked for. */
function decoded(reply: Reply): Reply {
  let { body } = reply;
  for (const coding of String(reply.headers["content-encoding"]).split(",").toReversed()) {
    const decoder = decoders.get(coding.trim().toLowerCase());
    if (decoder) body = pipeline(body, decoder(), () => {});
  }
  return { ...reply, body };
}

/** Where a reply redirects to. A server behind a TLS proxy often writes its own address as http, which is kept on https. */
export function redirectTarget(from: URL, { status, headers: { location } }: Reply): URL | undefined {
  if (status < 300 || status >= 400 || !location || !URL.canParse(location, from.href)) return undefined;
  const target = new URL(location, from);
  if (from.protocol === "https:" && target.host === from.host) target.protocol = "https:";
  return target;
}

/** The same origin, or its https twin. Headers hold credentials, so they follow a redirect no further. */
function isSameServer(from: URL, to: URL): boolean {
  return to.origin === from.origin || (to.protocol === "https:" && to.host === from.host);
}
