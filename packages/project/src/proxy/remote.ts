import { once } from "node:events";
import { openRemote } from "@capture-schemas/connect/remote";
import type { ProxyHeaderOptions } from "../client/headers.ts";
import type { Ending, ProxyOptions, RunningProxy } from "./options.ts";
import { busyMs, loadStages, Relay } from "./stages.ts";

/** A remote server, and where its headers come from. */
export type RemoteTarget = Pick<
  ProxyHeaderOptions,
  "url" | "headerEnv" | "bearerEnv" | "headersHelper" | "helperSecrets"
> & {
  readonly headers?: Readonly<Record<string, string>> | undefined;
};

/** Serves a remote server to a stdio client, with the sign-in that is stored for it. */
export async function proxyUrl(
  { headers, ...target }: RemoteTarget,
  options: ProxyOptions,
): Promise<RunningProxy> {
  const { lock, client, onWarning } = options;
  const moreHeaders = async (): Promise<Record<string, string>> => {
    const { proxyHeaders } = await import("../client/headers.ts");
    return proxyHeaders({
      ...target,
      lock: lock?.folder,
      cwd: lock?.base ?? process.cwd(),
      env: process.env,
    });
  };
  const hasMore = Boolean(target.headerEnv ?? target.bearerEnv ?? target.headersHelper);
  const remote = openRemote(
    { url: target.url, headers, ...(hasMore && { moreHeaders }) },
    {
      onMessage: (text, cause) => relay.take("server", `${text}\n`, cause),
      onReset: (returned) => relay.reset(returned),
      onWarning,
      // A server that floods waits for a client that is slow.
      whenReady: () => (client.stdout.writableNeedDrain ? once(client.stdout, "drain") : undefined),
    },
  );
  const stages = await loadStages(options, remote.mask);

  let finish: (ending: Ending) => void;
  const finished = new Promise<Ending>((resolve) => (finish = resolve));
  const relay: Relay = new Relay(stages, options, {
    send: (line) => remote.send(line.toString()),
    end() {
      const deadline = Date.now() + busyMs;
      const timer = setInterval(() => {
        if (relay.isBusy && Date.now() < deadline) return;
        clearInterval(timer);
        client.stdout.write("", () => finish({ code: 0, signal: null }));
      }, 10);
    },
    stop: (failure) => finish({ code: 0, signal: null, failure }),
  });
  return { ended: finished.finally(remote.close), stop: (signal) => finish({ code: null, signal }) };
}
