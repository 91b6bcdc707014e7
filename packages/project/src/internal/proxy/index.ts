// The proxy, for the command. It is not public API, and it loads neither Effect nor zod.
export { proxyCommand } from "../../proxy/local.ts";
export type { Ending, ProxyOptions, RunningProxy } from "../../proxy/options.ts";
