import { homedir } from "node:os";
import { dirname, isAbsolute, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { suggestion } from "@capture-schemas/schema-core/internal";
import { type ClientFile, readClientFile } from "../client/client-file.ts";
import { fromHome, isWithin, pathFrom } from "../client/files.ts";
import { formerPins } from "../client/pins.ts";
import { type ClientSource, folderOf } from "../source/source.ts";
import { writeSource } from "./add-source.ts";

/** Points a config at a client's file, whose path starts at the current folder. Nothing is copied from it, and nothing runs. */
export async function addClient(
  config: string,
  given: ClientSource,
  out: string,
  force = false,
): Promise<ClientFile & { readonly isNew: boolean }> {
  const root = dirname(config);
  const source = { ...given, file: portablePath(fromHome(given.file), root) };
  const clientFile = readClientFile(source, root);
  const { file, client, servers = [] } = clientFile;
  if (servers.every(({ state }) => state === "disabled")) {
    throw new CaptureSchemasError("INVALID_CONFIG", `${file} has no enabled server for ${client.title}.`, {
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
  const { isNew } = await writeSource(config, out, force, async (sources) => {
    const owned = sources.map((each) => resolve(folderOf(each)));
    const others = force ? [] : await formerPins({ root, out }, clientFile);
    const foreign = others.find(({ folder }) => !owned.includes(resolve(root, out, folder)))?.folder;
    if (foreign !== undefined) {
      throw new CaptureSchemasError(
        "SNAPSHOT_PROTECTED",
        `${out} holds the snapshot ${foreign}, which a refresh would delete, since ${file} has no such server.`,
        { remedy: "Give the source a folder of its own.", option: "out" },
      );
    }
    return { client: Object.values(source).filter(Boolean).length > 1 ? source : source.file, out };
  });
  return { ...clientFile, isNew };
}

/** A path that means the same on another machine: from the config's folder, or else from the home. */
function portablePath(path: string, root: string): string {
  if (!isAbsolute(path) || isWithin(root, path)) return pathFrom(root, path);
  return isWithin(homedir(), path) ? `~/${pathFrom(homedir(), path)}` : path;
}
