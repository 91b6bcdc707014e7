import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { suggestion } from "@capture-schemas/schema-core/internal";
import { type ListedServer, readClientFile } from "../client/client-file.ts";
import { fromHome, isWithin, pathFrom } from "../client/files.ts";
import { formerPins } from "../client/pins.ts";
import { type ClientSource, type Destination, folderOf } from "../source/source.ts";

/** A client's file, whose it is, and what will happen to each of its servers. */
export type ClientSummary = {
  readonly file: string;
  readonly title: string;
  readonly servers: readonly Pick<ListedServer, "name" | "state">[];
};

/** The source that points at a client's file. With `others`, it refuses a folder that has another file's pins. */
export async function draftClient(
  client: string | ClientSource,
  { root, out }: { readonly root: string; readonly out: string },
  others: readonly Destination[] | undefined,
): Promise<{ source: object; client: ClientSummary }> {
  const given = typeof client === "string" ? { file: client } : client;
  const source = { ...given, file: portablePath(fromHome(given.file), root) };
  const clientFile = readClientFile(source, root);
  const { file, servers = [] } = clientFile;
  const { title } = clientFile.client;
  if (servers.every(({ state }) => state === "disabled")) {
    throw new CaptureSchemasError("INVALID_CONFIG", `${file} has no enabled server for ${title}.`, {
      remedy: "Add one in the client first, or name the file that has its servers.",
    });
  }
  const names = servers.map(({ name }) => name);
  const unknown = given.skip?.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new CaptureSchemasError("INVALID_OPTION", `${file} has no server "${unknown}" to skip.`, {
      remedy: suggestion(unknown, names),
    });
  }
  const foreign = (others ? await formerPins({ root, out }, clientFile) : []).find(
    ({ folder, mayBeOwn }) =>
      !mayBeOwn && !others?.some((other) => resolve(folderOf(other)) === resolve(root, out, folder)),
  );
  if (foreign) {
    throw new CaptureSchemasError(
      "SNAPSHOT_PROTECTED",
      `${out} holds the snapshot ${foreign.folder}, which a refresh would delete, since ${file} has no such server.`,
      { remedy: "Give the source a folder of its own.", option: "out" },
    );
  }
  return {
    source: { client: Object.values(source).filter(Boolean).length > 1 ? source : source.file },
    client: { file, title, servers: servers.map(({ name, state }) => ({ name, state })) },
  };
}

/** A path that means the same on another machine: from the config's folder, or else from the home. */
function portablePath(path: string, root: string): string {
  if (!isAbsolute(path) || isWithin(root, path)) return pathFrom(root, path);
  return isWithin(homedir(), path) ? `~/${pathFrom(homedir(), path)}` : path;
}
