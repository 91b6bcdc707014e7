import { isAbsolute, join } from "node:path";
import type { ListingClient } from "@capture-schemas/capture";
import type { Catalog } from "@capture-schemas/schema-core";
import type { ClientName } from "../client/names.ts";

export const defaultFolder = "tool-schemas";

/** How to run an agent: a supported one by `name`, or any `command`. */
export type AgentSource = LiveSettings & {
  readonly name?: string | undefined;
  readonly bin?: string | undefined;
  readonly model?: string | undefined;
  readonly systemPrompt?: boolean | undefined;
  readonly inherit?: boolean | undefined;
  readonly skipPasses?: readonly string[] | undefined;
  readonly files?: Readonly<Record<string, unknown>> | undefined;
};

/** How to reach an MCP server: by `command`, by `url`, or by a `command` that serves the `url`. */
export type McpSource = LiveSettings & {
  readonly as?: ListingClient | undefined;
  readonly url?: string | undefined;
  readonly headers?: Readonly<Record<string, string>> | undefined;
  readonly resources?: boolean | undefined;
  readonly variants?: Readonly<Record<string, Variant>> | undefined;
  /** Its config has another server's URL too. */
  readonly amongOthers?: boolean | undefined;
};

/** A further configuration of a server, and what `check` demands of the tools that it offers. */
export type Variant = Pick<Program, "args" | "env"> & {
  readonly headers?: McpSource["headers"];
  readonly readOnly?: boolean | undefined;
  readonly maxTokens?: number | undefined;
};

/** A command as a list, or as a program with its `args`. */
export type Program = {
  readonly command?: string | readonly string[] | undefined;
  readonly args?: readonly string[] | undefined;
  readonly cwd?: string | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
};

type LiveSettings = Program & {
  readonly passes?: readonly string[] | undefined;
  readonly timeout?: number | undefined;
};

/** Where tools come from, in the shape that the config has and that flags are turned into. */
export type Origin =
  | { readonly agent: AgentSource }
  | { readonly mcp: McpSource }
  | { readonly import: string };

/** A client's config file, and how to list its servers. */
export type ClientSource = Pick<LiveSettings, "passes" | "timeout"> & {
  readonly file: string;
  readonly as?: ClientName | undefined;
  readonly skip?: readonly string[] | undefined;
};

/** One server of a `client` source. */
export type ClientServer = {
  /** The client's file and the `out` that all its servers share, as the config writes them. */
  readonly file: string;
  readonly group: string;
  /** One that is `removed` has only a snapshot, and one that is `unread` stands for a file that could not be read. */
  readonly state: "listed" | "removed" | "unread";
  /** A removed server's snapshot does not say that it was a pin, so a refresh must not delete it. */
  readonly mayBeOwn?: boolean;
  /** Its name in that file. */
  readonly name: string;
  /** What a running client takes from a list that has changed. It reads instructions only at its start. */
  readonly client?: { readonly title: string; readonly relists: "all" | "new" | "none" };
  readonly isCommand?: boolean;
  /** The client reaches it through `proxy --lock`. */
  readonly isWrapped?: boolean;
  /** For a command that fetches whatever version is newest: a sentence that says so, with the cure. */
  readonly floating?: string | undefined;
  readonly capture: (options: RunOptions) => Promise<Loaded>;
};

/** A catalog fresh from its source. */
export type Loaded = Catalog & { readonly version?: string | undefined; readonly model?: string | undefined };

/** How to stop slow work, and how to hear from it. */
export type RunOptions = {
  /** Aborting cleans up, then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Hears of each step, such as a finished pass. */
  readonly onProgress?: ((message: string) => void) | undefined;
  /** Hears of anything odd that did not stop the work. */
  readonly onWarning?: ((message: string) => void) | undefined;
};

/** Where they go. */
export type Destination = {
  /** The config's folder, at which a source's paths and commands start. */
  readonly root?: string | undefined;
  readonly out: string;
  readonly fileNames?: Readonly<Record<string, string>> | undefined;
};

export type Source = (Origin | { readonly server: ClientServer }) & Destination;

/** The client's server that a source stands for, if it does. */
export function serverOf(source: Source): ClientServer | undefined {
  return "server" in source ? source.server : undefined;
}

/** One of a source's paths, as seen from the current folder. */
export function fromRoot({ root = "." }: Pick<Destination, "root">, path: string): string {
  return isAbsolute(path) ? path : join(root, path);
}

/** A source's snapshot folder, as seen from the current folder. */
export function folderOf(destination: Destination): string {
  return fromRoot(destination, destination.out);
}
