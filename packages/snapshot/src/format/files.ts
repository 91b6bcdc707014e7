import type { Catalog, Tool } from "@capture-schemas/schema-core";
import {
  assertCatalog,
  checkOptions,
  compareText,
  isJsonObject,
  limitExceeded,
  limits,
  sortedJson,
  visibleJson,
} from "@capture-schemas/schema-core/internal";
import { buildLock } from "./build-lock.ts";
import { chooseFiles, type FileChoice, type FileNames } from "./file-names.ts";
import { type Lock, lockName, promptName } from "./lock-format.ts";
import { readSnapshot } from "./read-snapshot.ts";

/** The text of a snapshot's files, by name. */
export type SnapshotFiles = Readonly<Record<string, string>>;

/** The files of a catalog's snapshot, as a first write would make them. It touches no disk. */
export function toFiles(
  catalog: Catalog,
  options: { readonly fileNames?: FileNames | undefined } = {},
): SnapshotFiles {
  checkOptions("toFiles", options, { fileNames: "object" });
  assertCatalog(catalog);
  const { contents } = layOut(catalog, options.fileNames ?? {}, () => false);
  return Object.fromEntries([...contents].map(([file, value]) => [file, fileText(file, value)]));
}

/** The catalog in a snapshot's files. It touches no disk. */
export function fromFiles(files: SnapshotFiles): Catalog {
  return readSnapshot({
    label: "snapshot",
    entries: new Map(Object.keys(files).map((name) => [name, "file"])),
    bytes: (name) => new TextEncoder().encode(files[name]),
  });
}

/** Gives each input schema a file, around those that are the user's, and puts all else in the lock. */
export function layOut(
  catalog: Catalog,
  fileNames: FileNames,
  isUsersFile: (file: string, tool: Tool) => boolean,
): { lock: Lock; choices: FileChoice<Tool>[]; contents: Map<string, unknown> } {
  const tools = catalog.tools.toSorted(
    (a, b) => compareText(a.name, b.name) || compareText(sortedJson(a), sortedJson(b)),
  );
  const choices = chooseFiles(
    tools.filter((tool) => isJsonObject(tool.inputSchema)),
    fileNames,
    isUsersFile,
  );
  const lock = buildLock(catalog, [
    ...choices,
    ...tools.filter((tool) => !isJsonObject(tool.inputSchema)).map((tool) => ({ tool, file: undefined })),
  ]);
  const schemas = choices.map(({ file, tool }) => [file, tool.inputSchema] as const);
  const prompt = lock.systemPrompt ? [[promptName, catalog.systemPrompt] as const] : [];
  return { lock, choices, contents: new Map<string, unknown>([...schemas, ...prompt, [lockName, lock]]) };
}

/** In JSON, invisible characters are written as escapes, so that a pull request shows them. */
export function fileText(file: string, value: unknown): string {
  const text = `${file === promptName ? String(value).replaceAll("\r\n", "\n") : visibleJson(sortedJson(value, 2))}\n`;
  // A file past the limit could never be read back.
  if (Buffer.byteLength(text) > limits.bytes) throw limitExceeded("bytes", `The snapshot's ${file}`);
  return text;
}
