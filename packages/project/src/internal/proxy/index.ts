// The proxy, for the command. It is not public API, and it loads neither Effect nor zod.
export { findLock } from "../../proxy/find-lock.ts";
export { proxyCommand } from "../../proxy/local.ts";
export type { Ending, ProxyOptions, RunningProxy } from "../../proxy/options.ts";

export function loadRemote(): Promise<typeof import("../../proxy/remote.ts")> {
  return import("../../proxy/remote.ts");
}
