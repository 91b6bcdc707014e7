import { join } from "node:path";
import { CaptureSchemasError, type Source } from "@capture-schemas/schema-core";
import {
  conflictMarker,
  isJsonObject,
  type JsonObject,
  ownValue,
  parseJson,
} from "@capture-schemas/schema-core/internal";
import { type Folder, readText } from "../folder.ts";
import { isSchemaFileName } from "../format/file-names.ts";
import { lockName, promptName } from "../format/lock-format.ts";
import { assertKnownFormat, isSource, isTextList } from "../format/parse-lock.ts";
import { readLock } from "../format/read-snapshot.ts";

/** What a writer has to know of the lock that it replaces, as far as that can still be read. */
export type PreviousSnapshot = {
  readonly files: ReadonlySet<string>;
  readonly hasTools: boolean;
  /** What each readable side records of a server, as it is stored. */
  readonly servers: readonly JsonObject[];
  /** One for a sound lock, two for the sides of a merge conflict, and none when it is past reading. */
  readonly origins: readonly { readonly source: Source; readonly passes: readonly string[] | undefined }[];
  /** What is wrong with the lock. */
  readonly damage?: string;
};

export function readPrevious(folder: Folder): PreviousSnapshot | undefined {
  if (!folder.entries.has(lockName)) return undefined;
  if (folder.entries.get(lockName) === "other") {
    throw new CaptureSchemasError("IO_FAILED", `${join(folder.label, lockName)} is not a file.`, {
      remedy: "Move it out of the way.",
    });
  }
  try {
    return summarise([readLock(folder)]);
  } catch (error) {
    if (!(error instanceof CaptureSchemasError && error.code === "INVALID_SNAPSHOT")) throw error;
    const locks = salvage(folder);
    for (const lock of locks) assertKnownFormat(lock, join(folder.label, lockName));
    return { ...summarise(locks), damage: error.message };
  }
}

function summarise(locks: readonly JsonObject[]): PreviousSnapshot {
  const entries = locks.flatMap(({ tools }) => (isJsonObject(tools) ? Object.values(tools) : []));
  return {
    files: new Set([
      ...entries.map((entry) => ownValue(entry, "file")).filter(isSchemaFileName),
      ...(locks.some(({ systemPrompt }) => systemPrompt === promptName) ? [promptName] : []),
    ]),
    hasTools: entries.length > 0,
    servers: locks.map(({ server }) => server).filter(isJsonObject),
    origins: locks.flatMap(({ source, passes }) =>
      isSource(source) ? [{ source, passes: isTextList(passes) ? passes : undefined }] : [],
    ),
  };
}

const conflict = /^<{7}.*\r?\n([^]*?)(?:^\|{7}[^]*?)?^={7}\r?\n([^]*?)^>{7}.*/gm;

/** The JSON that is left of a damaged lock: for a merge conflict, each side's version. */
function salvage(folder: Folder): JsonObject[] {
  if (folder.entries.get(lockName) !== "file") return [];
  try {
    const text = readText(folder, lockName);
    const versions = conflictMarker.test(text)
      ? [text.replace(conflict, "$1"), text.replace(conflict, "$2")]
      : [text];
    return versions.map((version) => parseJson(version, lockName)).filter(isJsonObject);
  } catch {
    return [];
  }
}
