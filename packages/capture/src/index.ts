export type { SignIn, SignInOptions, SignOut, SignOutOptions } from "@capture-schemas/connect";
export {
  readCatalog,
  type ReadOptions,
  type SnapshotChanges,
  toolSlug,
  type WriteOptions,
  writeSnapshot,
} from "@capture-schemas/snapshot";
export type { AgentOptions } from "./agent/capture-agent.ts";
export { type SupportedAgent, supportedAgents } from "./agent/presets/index.ts";
export {
  type InterceptOptions,
  type InterceptServer,
  startInterceptServer,
} from "./intercept/intercept-server.ts";
export { captureAgent, captureMcp, replayCatalog, signIn, signOut } from "./live.ts";
export { type ListingClient, listingClients } from "./mcp/clients.ts";
export type { McpOptions } from "./mcp/options.ts";
export type { Capture } from "./passes.ts";
export type { Replay, ReplayOptions } from "./preview/replay-catalog.ts";
