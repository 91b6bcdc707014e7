// These types have a file of their own, so that the public types do not pull in the SDK's.
import type { OptionKinds } from "@capture-schemas/schema-core/internal";

/** A program to start. It is not run through a shell. */
export type Command = {
  readonly command: string;
  readonly args?: readonly string[] | undefined;
  /** Added to this process's environment. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  readonly cwd?: string | undefined;
};

export const commandOptions: OptionKinds<Command> = {
  command: "text",
  args: "list",
  env: "object",
  cwd: "text",
};

/** An MCP server that a command starts. */
export type StdioServer = Omit<Command, "env"> & {
  /** Added to this process's environment. A variable that is undefined here is withheld. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
};

/** An MCP server on Streamable HTTP or the older SSE transport. */
export type HttpServer = {
  readonly url: string | URL;
  readonly headers?: Readonly<Record<string, string>> | undefined;
};

export type RemoteServer = HttpServer & {
  /** It runs on this machine, so the environment's HTTP proxy is not used. */
  readonly isDirect?: boolean | undefined;
  /** No other server is in use, so the environment's client must be meant for this one. */
  readonly isAlone?: boolean | undefined;
  /** Headers that may expire. It is asked before the first request, after a refusal of access, and for each new session. */
  readonly moreHeaders?: (() => Promise<Readonly<Record<string, string>>>) | undefined;
};

/** An `McpServer` or `Server` of either SDK line that is not connected yet. */
type ConnectableServer = { connect(transport: never): Promise<void> };

export type InProcessServer = {
  /** The server, or a function that makes a fresh one for each pass. It is closed afterwards. */
  readonly server: ConnectableServer | (() => ConnectableServer | Promise<ConnectableServer>);
};

/** Another configuration of a server, such as a toolset. */
export type Variant = {
  /** They follow the command's own. */
  readonly args?: readonly string[] | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** They are added to the URL's own, in place of any with the same name. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
};
