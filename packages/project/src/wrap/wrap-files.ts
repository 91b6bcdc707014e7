import { existsSync, readFileSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { suggestion } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import { type ClientFile, type ListedServer, readClientFile } from "../client/client-file.ts";
import { soundEntry } from "../client/entry.ts";
import { serverFolders } from "../client/pins.ts";
import { findWrapper } from "../client/wrapper.ts";
import { readConfig } from "../config/read-config.ts";
import { readText } from "../read-text.ts";
import { replaceFile, withFileLock } from "../shared-file.ts";
import { type ClientSource, type Destination, folderOf } from "../source/source.ts";
import { Refusal } from "./refusal.ts";
import { type Copy, isOnPath, program } from "./launcher.ts";
import { changeOf, type WrappedFile, type WrappedServer } from "./result.ts";
import { partWith } from "./syntax.ts";
import { draftOf, unwrapEntry, wrapEntry } from "./wrap-entry.ts";

type Source = Destination & { readonly client: ClientSource };

/** A server of a client's file, and the folder that its pin has or would have. */
type Target = ListedServer & { readonly out: string; readonly lock: string };

type ReadFile = { readonly clientFile: ClientFile; readonly targets: readonly Target[] };

type Job = { readonly undo: boolean; readonly copy: Copy };

export async function wrapFiles(config: string, names: readonly string[], job: Job): Promise<WrappedFile[]> {
  const files: WrappedFile[] = [];
  for (const { clientFile, targets } of pickTargets(config, names, job))
    files.push(await withFileLock(clientFile.file, () => wrapFile(clientFile, targets, job)));
  return files;
}

/** Reads every file before any is written, so that a fault in one changes none. */
function pickTargets(config: string, names: readonly string[], { undo }: Job): ReadFile[] {
  const sources = readConfig(config).sources.flatMap((source) => ("client" in source ? source : []));
  if (sources.length === 0) {
    throw new CaptureSchemasError(
      "INVALID_CONFIG",
      `${config} has no client source, so there is nothing to wrap.`,
      {
        remedy: 'Add one with "capture-schemas init client FILE", and pin its servers.',
      },
    );
  }
  const isAt = (name: string, folder: string): boolean =>
    [resolve(dirname(config), name), name].some((path) => relative(folder, path) === "");
  const picks = (name: string, { lock }: Target): boolean => isAt(name, lock) || isAt(name, dirname(lock));
  const isPicked = (test: (name: string) => boolean): boolean => names.length === 0 || names.some(test);
  const read = sources
    .filter((source) =>
      isPicked((name) => [name, dirname(name)].some((path) => isAt(path, folderOf(source)))),
    )
    .map((source) => readTargets(source));
  const empty = read.find(({ clientFile }) => clientFile.servers === undefined)?.clientFile;
  if (empty && !undo) {
    throw new CaptureSchemasError("INVALID_CONFIG", `${empty.file} has no list of servers to wrap.`, {
      remedy: "Mend the file, or remove its source from the config.",
    });
  }
  const all = read.flatMap(({ targets }) => targets);
  const unknown = names.find((name) => !all.some((target) => picks(name, target)));
  if (unknown !== undefined) {
    throw new CaptureSchemasError("INVALID_OPTION", `${config} has no client's server at ${unknown}.`, {
      remedy: suggestion(
        unknown,
        [...sources, ...all].map(({ out }) => out),
      ),
    });
  }
  return read.map(({ clientFile, targets }) => ({
    clientFile,
    targets: targets.filter((target) => isPicked((name) => picks(name, target))),
  }));
}

function readTargets(source: Source): ReadFile {
  const clientFile = readClientFile(source.client, source.root);
  const folders = serverFolders(clientFile);
  const targets = (clientFile.servers ?? []).map((server) => {
    const out = posix.join(source.out, folders.get(server.name) ?? server.name);
    return { ...server, out, lock: folderOf({ ...source, out }) };
  });
  return { clientFile, targets };
}

async function wrapFile(
  clientFile: ClientFile,
  targets: readonly Target[],
  { undo, copy }: Job,
): Promise<WrappedFile> {
  const { file, client } = clientFile;
  const original = readText(file);
  let text = original;
  const servers = targets.flatMap((target): WrappedServer | [] => {
    const { name, state, path, written, lock } = target;
    const isWrapped = findWrapper(soundEntry(written, clientFile)?.words ?? []) !== undefined;
    if (undo ? !isWrapped : state === "disabled") return [];
    if (!undo && !existsSync(join(lock, lockName))) {
      return state === "skipped"
        ? { name, status: "skipped", reason: "It is skipped, and so has no pin." }
        : { name, status: "refused", reason: 'It is not pinned yet. Run "capture-schemas" first.' };
    }
    try {
      // An edit is parsed several times, and ~/.claude.json can be many megabytes.
      const part = partWith(text, path, client.name === "codex");
      const before = draftOf(clientFile, part.path, text.slice(part.start, part.end));
      const after = undo ? unwrapEntry(before) : wrapEntry(before, lock, copy);
      const isMissing = after.entry.words[0] === program && !isOnPath(program, process.env.PATH);
      const known = { name, ...(isMissing && { needsInstall: true as const }) };
      if (after.text === before.text) return { ...known, status: "unchanged" };
      text = text.slice(0, part.start) + after.text + text.slice(part.end);
      const status = undo ? "unwrapped" : isWrapped ? "updated" : "wrapped";
      return { ...known, status, ...changeOf(before.entry, after.entry) };
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof CaptureSchemasError)) throw error;
      return { name, status: "refused", reason: error.message };
    }
  });
  // Reading drops a byte-order mark, so it is put back.
  if (text !== original) await replaceFile(file, (readFileSync(file)[0] === 0xef ? "\uFEFF" : "") + text);
  return { file, client: client.title, servers };
}
