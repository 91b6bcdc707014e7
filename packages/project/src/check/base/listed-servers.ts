import { join, posix } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import type { ClientSource } from "../../source/source.ts";
import { type Base, followLinks, textAt } from "./commit.ts";

/** The folders of a client's servers that have pins, and the names of those that are disabled. */
export type ListedServers = { readonly folders: readonly string[]; readonly disabled: readonly string[] };

/** The servers of a client's file as the base had it. Undefined if the base lacks that file, or it shows no server. */
export async function listedServers(
  base: Base,
  config: string,
  source: ClientSource,
): Promise<ListedServers | undefined> {
  const root = posix.dirname(config);
  const file = await followLinks(base, posix.join(root, source.file));
  if (!base.files.has(file)) return undefined;
  // The clients' code is large, and a project with no client never needs it.
  const { readClientFile } = await import("../../client/client-file.ts");
  const { serverFolders } = await import("../../client/pins.ts");
  try {
    const clientFile = readClientFile(source, join(base.top, root), await textAt(base, file));
    if (!clientFile.servers?.length) return undefined;
    return {
      folders: [...serverFolders(clientFile).values()],
      disabled: clientFile.servers.filter(({ state }) => state === "disabled").map(({ name }) => name),
    };
  } catch (error) {
    if (error instanceof CaptureSchemasError) return undefined;
    throw error;
  }
}
