import {
  commandOptions,
  type HttpServer,
  type InProcessServer,
  type StdioServer,
  type Variant,
} from "@capture-schemas/connect";
import type { OptionKinds } from "@capture-schemas/schema-core/internal";
import { type SourceOptions, sourceOptions } from "../options.ts";
import type { ListingClient } from "./clients.ts";

/** With both `command` and `url`, the command is started, and the server is listed at the URL. */
export type McpOptions = SourceOptions &
  (StdioServer | HttpServer | (StdioServer & HttpServer) | InProcessServer) & {
    /** The client to list as. A server may show another client other tools. */
    readonly as?: ListingClient | undefined;
    /** The folder that a command runs in, and that a client named by `as` gives as its root. */
    readonly cwd?: string | undefined;
    /** Also lists the concrete resources. They are data, and so may change with no release. */
    readonly resources?: boolean | undefined;
    /** Other servers are captured in the same environment, so this one gets a token for CI only if it is named. */
    readonly amongOthers?: boolean | undefined;
    /** Values to mask wherever the server repeats them, besides those that are recognised as secrets. */
    readonly secrets?: readonly string[] | undefined;
    /** Further configurations of the server, by name. Each is recorded as a pass. */
    readonly variants?: Readonly<Record<string, Variant>> | undefined;
  };

export const mcpOptions: OptionKinds<McpOptions> = {
  ...sourceOptions,
  ...commandOptions,
  url: "any",
  headers: "object",
  server: "any",
  as: "text",
  amongOthers: "flag",
  resources: "flag",
  secrets: "list",
  variants: "object",
};
