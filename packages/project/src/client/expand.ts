import { posix, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import type { Config, SkippedServer, SourceConfig, WrittenConfig, WrittenSource } from "../config/config.ts";
import { type ClientServer, folderOf, type Loaded } from "../source/source.ts";
import { captureServer } from "./capture-server.ts";
import { type ClientFile, type ListedServer, readClientFile } from "./client-file.ts";
import { soundEntry } from "./entry.ts";
import { floatingVersion } from "./floating.ts";
import { assertNoMistake, formerPins, serverFolders } from "./pins.ts";
import { findWrapper } from "./wrapper.ts";

/** A config in which each `client` source has become one source for each server, whether it is in the file or only pinned. */
export async function expandClients({ sources: written, ...rest }: WrittenConfig): Promise<Config> {
  const taken = written.map((source) => resolve(folderOf(source)));
  const sources: SourceConfig[] = [];
  const skipped: SkippedServer[] = [];
  for (const source of written) {
    if ("client" in source) sources.push(...(await serversOf(source, taken, skipped)));
    else sources.push(source);
  }
  return { ...rest, sources, skipped };
}

async function serversOf(
  { client, ...settings }: Extract<WrittenSource, { client: unknown }>,
  taken: readonly string[],
  skipped: SkippedServer[],
): Promise<SourceConfig[]> {
  const sourceAt = (folder: string, server: Omit<ClientServer, "file" | "group">): SourceConfig => ({
    ...settings,
    out: posix.join(settings.out, folder),
    server: { ...server, file: client.file, group: settings.out },
  });
  const isTaken = (folder: string): boolean => taken.includes(resolve(folderOf(settings), folder));
  try {
    const clientFile = readClientFile(client, settings.root);
    const folders = serverFolders(clientFile);
    const removed = (await formerPins(settings, clientFile)).filter(({ folder }) => !isTaken(folder));
    assertNoMistake(clientFile, removed);
    const listed = (clientFile.servers ?? []).flatMap((server) => {
      const { name, state } = server;
      const folder = folders.get(name) ?? name;
      const pin = { ...settings, out: posix.join(settings.out, folder) };
      if (state === "skipped") skipped.push({ ...pin, name, file: client.file, group: settings.out });
      if (state !== "enabled") return [];
      const capture: ClientServer["capture"] = isTaken(folder)
        ? () => Promise.reject(folderTaken())
        : (options) => captureServer(clientFile, server, { ...client, pin }, options);
      return sourceAt(folder, { ...traitsOf(server, clientFile), state: "listed", capture });
    });
    const capture = async (): Promise<Loaded> => ({ tools: [] });
    return [
      ...listed,
      ...removed.map(({ folder, ...pin }) => sourceAt(folder, { ...pin, state: "removed", capture })),
    ];
  } catch (error) {
    if (!(error instanceof CaptureSchemasError)) throw error;
    // It fails when it is run, and so not for a command that wants another source.
    return [sourceAt("", { name: "", state: "unread", capture: () => Promise.reject(error) })];
  }
}

function traitsOf(
  { name, written }: ListedServer,
  clientFile: ClientFile,
): Pick<ClientServer, "name" | "client" | "isCommand" | "isWrapped" | "floating"> {
  const { title, relists = "none" } = clientFile.client;
  const { words = [] } = soundEntry(written, clientFile) ?? {};
  const wrapper = findWrapper(words);
  const own = wrapper?.isRemote ? [] : words.slice(wrapper?.server);
  return {
    name,
    client: { title, relists },
    isCommand: own.length > 0,
    isWrapped: wrapper !== undefined,
    floating: floatingVersion(own, clientFile.workspace),
  };
}

function folderTaken(): CaptureSchemasError {
  return new CaptureSchemasError("INVALID_CONFIG", "Another source writes to this server's folder.", {
    remedy: 'Give one of the two sources another "out".',
  });
}
