// What starts a process or a connection is loaded on first use, so that work on snapshots alone never loads Effect.
import type { SignIn, SignInOptions, SignOut, SignOutOptions } from "@capture-schemas/connect";
import type * as agent from "./agent/capture-agent.ts";
import type * as mcp from "./mcp/capture-mcp.ts";
import type * as replay from "./preview/replay-catalog.ts";

/** Records the tools that an agent CLI, or any command on a vendor's SDK, sends to its model. No request leaves the machine. */
export const captureAgent: typeof agent.captureAgent = async (...args) =>
  (await import("./agent/capture-agent.ts")).captureAgent(...args);

/** Lists the tools of an MCP server: a command, a URL, or a server in this process. It never calls a tool. */
export const captureMcp: typeof mcp.captureMcp = async (...args) =>
  (await import("./mcp/capture-mcp.ts")).captureMcp(...args);

/** Serves a catalog to real agents, and returns each tool as they send it to their model. */
export const replayCatalog: typeof replay.replayCatalog = async (...args) =>
  (await import("./preview/replay-catalog.ts")).replayCatalog(...args);

/** Signs in to an MCP server with OAuth, and stores the tokens for `captureMcp` to use. */
export const signIn = async (options: SignInOptions): Promise<SignIn> =>
  (await import("./mcp/sign-in.ts")).signIn(options);

/** Deletes the stored tokens of an MCP server, and revokes them where its authorization server offers that. */
export const signOut = async (options: SignOutOptions): Promise<SignOut> =>
  (await import("./mcp/sign-in.ts")).signOut(options);
