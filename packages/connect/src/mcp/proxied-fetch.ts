import type { FetchLike } from "@modelcontextprotocol/client";
import type { Dispatcher } from "undici";

let current: { readonly settings: string; readonly dispatcher: Dispatcher } | undefined;

/** A fetch that honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own does not. */
export const proxiedFetch: FetchLike = async (url, init) => {
  const { httpProxy, httpsProxy } = proxies();
  if (!httpProxy && !httpsProxy) return fetch(url, init);
  const undici = await import("undici");
  const settings = `${httpProxy} ${httpsProxy}`;
  if (current?.settings !== settings) {
    // Many proxies tunnel only to port 443, so plain HTTP is not tunnelled.
    current = {
      settings,
      dispatcher: new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false }),
    };
  }
  const response = await undici.fetch(url, { ...(init as object), dispatcher: current.dispatcher });
  return response as unknown as Response;
};

/** The proxies that the environment names, or empty text. As for curl, one with no scheme is on HTTP. */
export function proxies(): { httpProxy: string; httpsProxy: string } {
  const address = (name: string): string =>
    (process.env[name] ?? process.env[name.toUpperCase()] ?? "").replace(/^(?!$|\w+:\/\/)/, "http://");
  return { httpProxy: address("http_proxy"), httpsProxy: address("https_proxy") };
}
