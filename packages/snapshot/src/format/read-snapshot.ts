import { join } from "node:path";
import { CaptureSchemasError, type Catalog, type JsonSchema, type Tool } from "@capture-schemas/schema-core";
import { assertCatalog, compareText, isJsonObject, parseJson } from "@capture-schemas/schema-core/internal";
import { type Folder, readText } from "../folder.ts";
import { type Lock, lockName, type LockVariant } from "./lock-format.ts";
import { damagedSnapshot, parseLock } from "./parse-lock.ts";
import { restoreFields } from "./stored-fields.ts";
import { restorePass, restoreServer } from "./stored-server.ts";

/** The catalog in a folder that has a lock, with its tools in order of name. */
export function readSnapshot(folder: Folder): Catalog {
  const lock = readLock(folder);
  const stored = Object.entries(lock.tools)
    .map(([key, entry]) => {
      const schema = entry.file === undefined ? {} : { inputSchema: readSchema(folder, entry.file) };
      const name = entry.name ?? key;
      const tool: Tool = { name, ...restoreFields(entry), ...schema };
      return { entry, tool: { ...tool, name } };
    })
    .sort((a, b) => compareText(a.tool.name, b.tool.name));

  const passes = lock.passes?.map((name) => ({
    name,
    tools: [
      ...new Set(stored.filter(({ entry }) => entry.passes?.includes(name)).map(({ tool }) => tool.name)),
    ],
    variants: stored.flatMap(({ entry, tool }) =>
      (entry.variants ?? [])
        .filter((variant) => variant.passes.includes(name))
        .map((variant) => restoreVariant(variant, tool)),
    ),
    ...(lock.server && restorePass(lock.server, name)),
  }));
  const catalog = {
    tools: stored.map(({ tool }) => tool),
    ...(passes && { passes }),
    source: lock.source,
    ...(lock.server && { server: restoreServer(lock.server) }),
    ...(lock.systemPrompt && { systemPrompt: readPart(folder, lock.systemPrompt, parsePrompt) }),
    files: stored.flatMap(({ entry: { file }, tool }) =>
      file === undefined ? [] : [{ tool: tool.name, file }],
    ),
  };
  assertCatalog(catalog, folder.label);
  return catalog;
}

export function readLock(folder: Folder): Lock {
  return readPart(folder, lockName, parseLock);
}

/** Git may have checked the file out with CRLF. */
function parsePrompt(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/\n$/, "");
}

function readSchema(folder: Folder, file: string): JsonSchema {
  const schema = readPart(folder, file, parseJson);
  if (!isJsonObject(schema))
    throw damagedSnapshot(`${join(folder.label, file)} should hold a JSON Schema object.`);
  return schema;
}

function readPart<T>(folder: Folder, name: string, parse: (text: string, file: string) => T): T {
  const file = join(folder.label, name);
  const kind = folder.entries.get(name);
  if (kind === undefined) throw damagedSnapshot(`${file} is missing, though ${lockName} names it.`);
  // A link from a pull request could lead to any file on the machine.
  if (kind !== "file")
    throw damagedSnapshot(`${file} is ${kind === "link" ? "a symbolic link" : "not a file"}.`);
  try {
    return parse(readText(folder, name), file);
  } catch (error) {
    throw error instanceof CaptureSchemasError && error.code === "INVALID_JSON"
      ? damagedSnapshot(error.message, error)
      : error;
  }
}

function restoreVariant(variant: LockVariant, first: Tool): Tool {
  const kept = Object.entries(first).filter(([field]) => !variant.without?.includes(field));
  return { ...Object.fromEntries(kept), ...restoreFields(variant), name: first.name };
}
