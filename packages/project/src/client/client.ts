import type { ClientName } from "./names.ts";

/** A client's file, and the folders that its paths start at. */
export type Setting = {
  readonly file: string;
  readonly document: unknown;
  /** The folder that the client would have open. */
  readonly workspace: string;
  /** The folder of our own config. */
  readonly root: string;
};

/** What is known while one server's variables are filled in. */
export type Scope = Setting & {
  /** The client's own environment. */
  readonly env: NodeJS.ProcessEnv;
  /** Reads one of those variables for the entry, and notes its value if that may be a secret. */
  readonly read: (name: string) => string | undefined;
  readonly warn: (message: string) => void;
  /** Gathers the values that must not reach a snapshot or a message. */
  readonly secrets: string[];
};

/** Fills in the variables of one text in an entry. */
export type Expand = (text: string, scope: Scope, field: "program" | "env" | "remote") => string;

/** How one client reads its file and starts a server. */
export type Client = {
  readonly name: ClientName;
  readonly title: string;
  /** The paths of its files, with forward slashes. */
  readonly paths: RegExp;
  /** Where the servers are in its file. Of two with one name, the later counts. */
  readonly lists: (setting: Setting) => string[][];
  /** The keys of an entry that it reads. Any other key means nothing to it, whatever it means to another client. */
  readonly keys: readonly string[];
  /** Whether a member of a list is a setting, and no server. */
  readonly isNoServer?: (name: string, value: unknown) => boolean;
  /** Whether a whole command line in `command` is split into words. */
  readonly splitsCommand?: boolean;
  readonly expand?: Expand;
  /** Whether settings outside a server's entry turn it off. */
  readonly disables?: (name: string, setting: Setting) => boolean;
  /** Whether a server is left out but keeps its snapshot, as one is that is off on this machine alone. */
  readonly skips?: (name: string, setting: Setting) => boolean;
  /** It adds the first of these files that exists to its own environment. */
  readonly envFiles?: (setting: Setting) => string[];
  /** Whether a server inherits one of its variables. By default it inherits all. */
  readonly passesOn?: (name: string, value: string) => boolean;
  /** What it changes in a server's variables. */
  readonly adjust?: (env: NodeJS.ProcessEnv, scope: Scope) => NodeJS.ProcessEnv;
  /** The whole environment of a command that prints a remote server's headers. */
  readonly helperEnv?: (scope: Scope) => NodeJS.ProcessEnv;
  /** What a running client takes from a list that has changed: all of it, or the new tools. By default, nothing. */
  readonly relists?: "all" | "new";
};

/** The keys that most clients read. */
export const usualKeys: readonly string[] = ["command", "args", "env", "url", "headers"];

export const usualLists = (): string[][] => [["mcpServers"]];
