import { resolve, sep } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isJsonObject, ownValue, valueAt } from "@capture-schemas/schema-core/internal";
import { readText } from "../read-text.ts";
import { type ClientSource, fromRoot } from "../source/source.ts";
import type { Client, Setting } from "./client.ts";
import { clients, guessClient } from "./clients/index.ts";
import { fromHome, parseSettings, projectOf } from "./files.ts";

export type ListedServer = {
  readonly name: string;
  /** Where its entry is in the file. */
  readonly path: readonly string[];
  readonly written: unknown;
  /** One that is skipped does not run either, but keeps its snapshot. */
  readonly state: "enabled" | "disabled" | "skipped";
};

export type ClientFile = Setting & {
  readonly client: Client;
  /** Undefined if the file has no list at all. */
  readonly servers: readonly ListedServer[] | undefined;
};

/** Finds whose file it is, and which servers it has. `root` is the config's folder, and `text` stands in for the file's. */
export function readClientFile(
  { file: path, as, skip = [] }: ClientSource,
  root = ".",
  text?: string,
): ClientFile {
  const file = fromRoot({ root }, fromHome(path));
  const whole = resolve(file).replaceAll(sep, "/");
  const known = as ? clients[as] : Object.values(clients).find(({ paths }) => paths.test(whole));
  const document = parseSettings(text ?? readText(file), file, known === clients.codex);
  const setting = { file, document, root, workspace: projectOf(file) ?? resolve(root) };
  // Several editors read a .mcp.json, and not all under the same key.
  const mayGuess =
    !as && (known === undefined || known === clients["claude-code"] || known === clients.vscode);
  const candidates = [known ?? [], mayGuess ? clients[guessClient(document)] : []].flat();
  const client = candidates.find((each) => listsOf(each, setting).length > 0) ?? known;
  if (!client) {
    throw new CaptureSchemasError("INVALID_CONFIG", `${file} has no list of MCP servers.`, {
      remedy:
        'Name a client\'s config, which has them under "mcpServers", "servers", "mcp", "mcp_servers" or "context_servers".',
    });
  }

  const stateOf = (name: string, written: unknown): ListedServer["state"] => {
    const says = (key: string, value: boolean): boolean =>
      client.keys.includes(key) && ownValue(written, key) === value;
    if (says("disabled", true) || says("enabled", false) || client.disables?.(name, setting))
      return "disabled";
    return skip.includes(name) || client.skips?.(name, setting) ? "skipped" : "enabled";
  };
  const lists = listsOf(client, setting);
  const servers = new Map<string, ListedServer>();
  for (const list of lists) {
    for (const [name, written] of Object.entries(valueAt(document, list) ?? {})) {
      // JSON has no comments, so people write them as keys.
      const isComment = !isJsonObject(written) && /^(?:\/\/|[_$#])/.test(name);
      if (isComment || client.isNoServer?.(name, written)) continue;
      servers.set(name, { name, path: [...list, name], written, state: stateOf(name, written) });
    }
  }
  assertWellFormed(client, setting, servers.size);
  return { ...setting, client, servers: lists.length > 0 ? [...servers.values()] : undefined };
}

function listsOf(client: Client, setting: Setting): string[][] {
  return client.lists(setting).filter((list) => isJsonObject(valueAt(setting.document, list)));
}

/** A list of the wrong shape, or under a misspelt key, must not pass for a file with no servers. */
function assertWellFormed(client: Client, setting: Setting, count: number): void {
  const { file, document } = setting;
  const refuse = (problem: string, remedy: string): never => {
    throw new CaptureSchemasError("INVALID_CONFIG", `${file} ${problem}.`, { remedy });
  };
  const lists = client.lists(setting);
  const wrong = [[], ...lists].find((list) => !isJsonObject(valueAt(document, list) ?? {}));
  if (wrong) {
    refuse(
      `has no object ${wrong.length > 0 ? `under "${wrong.at(-1)}"` : "at its top"}`,
      `${client.title} takes an object, with each server's name as a key.`,
    );
  }
  const keys = lists.map(([key]) => key);
  const stray = Object.keys(document ?? {}).find(
    (key) => !keys.includes(key) && /^(?:mcp|context)?[-_. ]?se?rve?rs?$/i.test(key),
  );
  if (count === 0 && stray !== undefined) {
    const [own = []] = lists.toSorted((a, b) => a.length - b.length);
    refuse(
      `has "${stray}", which ${client.title} does not read`,
      `Put the servers under "${own.join(".")}".`,
    );
  }
}
