import type { Tool } from "@capture-schemas/schema-core";
import type { ServerList } from "@capture-schemas/schema-core/internal";

export type ListName = "tools" | ServerList["list"];

/** What is known about a list of tools besides its entries. */
export type Listing = {
  /** It is one page of several. A session with a stage that refuses always gathers the pages first. */
  readonly partial: boolean;
  /**
   * What it is for. The client gets it, or it is compared with what the client got, or it only serves to judge calls. In
   * that last case, what the last stage makes of the tools is not used.
   */
  readonly use: "client" | "comparison" | "calls";
  /** The revision that the request names, as each one does from 2026-07-28 on. */
  readonly revision: string | undefined;
  /** The name that the client gives itself. */
  readonly client: string | undefined;
};

export type ToolCall = { readonly name: string; readonly arguments: unknown };

/** What becomes of a request that does not go on to the server. */
export type Stop =
  | { readonly refusal: string }
  /** The call is of the stage's own tool, and this text is its result. */
  | { readonly answer: string }
  /** The stage can decide only once this has been listed anew. */
  | { readonly needs: ListName };

/**
 * Lists pass through the stages in this order, from the server to the client, and calls go the other way. Aliases come
 * before the lock, since they are part of the server that a lock records.
 */
export const stageOrder = ["scopes", "alias", "hide", "lock", "repair"] as const;

/**
 * One step in filtering a connection. It serves one connection, and remembers what it needs of each list.
 * It returns what needs no change as the same object. On the proxy, a number that a double would change is a symbol.
 */
export type Stage = {
  readonly name: (typeof stageOrder)[number];
  /** What happens to a list or a call if the stage throws, or if the server does not list its tools. */
  readonly onFailure: "pass" | "refuse";
  /** Loads what `list` will need for these tools, if anything is missing. */
  readonly prepare?: (tools: readonly Tool[]) => Promise<unknown> | undefined;
  readonly list: (tools: readonly Tool[], listing: Listing) => readonly Tool[];
  /** `isListNew` says that the tools were listed while this call waited. */
  readonly call: (call: ToolCall, isListNew: boolean) => ToolCall | Stop;
  readonly surface?: SurfaceFilter;
};

/** The part of a stage that filters what a server shows besides tools. Its failures always refuse. */
export type SurfaceFilter = {
  /** Whether it filters this list. */
  readonly covers: (name: ServerList["list"]) => boolean;
  readonly list: (name: ServerList["list"], entries: readonly unknown[]) => readonly unknown[];
  /** Judges any request but a tool's call. `listed` has the lists that were fetched while it waited. */
  readonly request: (method: string, params: unknown, listed: ReadonlySet<ListName>) => Stop | undefined;
  readonly result: (method: string, result: unknown) => unknown;
};
