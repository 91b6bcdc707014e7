import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { parseJson, valueAt } from "@capture-schemas/schema-core/internal";
import { parse as parseToml, TomlError } from "smol-toml";
import { readText } from "../read-text.ts";
import type { Setting } from "./client.ts";

/** A path with a leading `~` as the user's home. */
export function fromHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}

/** The path from one folder to another place, with forward slashes. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** A folder, and each one above it. */
export function foldersFrom(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...foldersFrom(dirname(folder))];
}

export function isWithin(folder: string, path: string): boolean {
  const way = pathFrom(folder, path);
  return !/^\.\.(?:\/|$)/.test(way) && !isAbsolute(way);
}

/** The project that a client's file is in, if its name tells. */
export function projectOf(file: string): string | undefined {
  const folder = dirname(resolve(file));
  if (/^\.(?:cursor|vscode|codex|gemini|opencode|zed)$/.test(basename(folder)))
    return dirname(folder) === homedir() ? undefined : dirname(folder);
  const isInProject = /^(?:\.mcp\.json|opencode\.jsonc?)$/.test(basename(file));
  return isInProject && !folder.endsWith(`${sep}.config${sep}opencode`) ? folder : undefined;
}

/** Whether a file is one user's own, and counts in every project. Any other may be committed. */
export function isPersonal({ file, root }: Pick<Setting, "file" | "root">): boolean {
  if (projectOf(file) !== undefined) return false;
  return !isWithin(root, file) || (resolve(root) === homedir() && !existsSync(resolve(root, ".git")));
}

/** A client's settings. A parser quotes the text that it stumbles on, which is left out here since it may be a secret. */
export function parseSettings(text: string, file: string, isToml = false): unknown {
  if (text.trim() === "") return {};
  try {
    return isToml ? parseToml(text, { integersAsBigInt: "asNeeded" }) : parseJson(text, file);
  } catch (error) {
    if (error instanceof CaptureSchemasError)
      throw new CaptureSchemasError(error.code, error.message.replace(/, but found ".*/s, "."), {
        remedy: error.remedy,
      });
    if (!(error instanceof TomlError)) throw error;
    const problem = error.message.split("\n")[0]?.replace(/^Invalid TOML document: /, "");
    throw new CaptureSchemasError("INVALID_CONFIG", `${file}:${error.line}:${error.column}: ${problem}.`, {
      remedy: "Mend the TOML there.",
    });
  }
}

/** Settings that a client reads besides, if they are there. */
export function optionalSettings(file: string): unknown {
  return existsSync(file) ? parseSettings(readText(file), file) : undefined;
}

export function isListed(document: unknown, path: readonly string[], name: string): boolean {
  const list = valueAt(document, path);
  return Array.isArray(list) && list.includes(name);
}
