// What a proxy saw that its lock does not hold, kept for review. It lies in the user's data folder, and so outside git.
// Each definition has a file of its own, so that several proxies can write at once.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { dataFolder } from "@capture-schemas/connect";
import type { Sighting } from "@capture-schemas/contract/internal/session";
import type { Catalog, Tool } from "@capture-schemas/schema-core";
import {
  compareText,
  ioFailure,
  isJsonObject,
  limits,
  ownValue,
  serverLists,
  tryParseJson,
} from "@capture-schemas/schema-core/internal";
import { move, remove } from "@capture-schemas/schema-core/internal/files";

/** A tool, or with a `subject` something else that a server shows. */
export type Recorded = Pick<Sighting, "subject" | "name">;

/** Stores the latest definition of each thing that has one, and forgets those that have none. They must be masked. */
export function recordSeen(lock: string, sightings: readonly Sighting[]): void {
  const folder = recordOf(lock);
  const stored = new Set(filesIn(folder));
  try {
    for (const { subject, name, definition } of sightings) {
      if (definition === undefined && stored.size === 0) continue;
      const fileName = `${hashOf(JSON.stringify([subject, subject === "instructions" ? "" : name]))}.json`;
      const [file, text] = [join(folder, fileName), JSON.stringify({ subject, name, definition })];
      if (definition === undefined) {
        if (stored.has(fileName)) remove(file);
      } else if (stored.has(fileName) ? textOf(file) !== text : stored.add(fileName).size <= limits.tools) {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(`${file}.${process.pid}`, text, { mode: 0o600 });
        move(`${file}.${process.pid}`, file);
      }
    }
  } catch (error) {
    throw ioFailure(`record what the lock withholds in ${folder}`, error);
  }
}

export function forgetWithheld(lock: string, things: readonly Recorded[]): void {
  recordSeen(
    lock,
    things.map(({ subject, name }) => ({ name, ...(subject && { subject }) })),
  );
}

/** The definitions that proxies saw and that the lock did not hold, in order of name. A damaged one counts as none. */
export function readWithheld(lock: string): Catalog {
  const folder = recordOf(lock);
  const entries = filesIn(folder)
    .map((name) => tryParseJson(textOf(join(folder, name))))
    .filter(isJsonObject)
    .sort((a, b) => compareText(String(a.name), String(b.name)));
  const definitions = (subject: Recorded["subject"], key?: string): unknown[] =>
    entries
      .filter((entry) => entry.subject === subject)
      .map(({ definition }) => definition)
      .filter((definition) => typeof (key ? ownValue(definition, key) : definition) === "string");
  const parts = [
    ...definitions("instructions").map((text) => ["instructions", text] as const),
    ...serverLists
      .map(({ list, key, subject }) => [list, definitions(subject, key)] as const)
      .filter(([, list]) => list.length > 0),
  ];
  return {
    tools: definitions(undefined, "name") as Tool[],
    ...(parts.length > 0 && { server: { capabilities: {}, ...Object.fromEntries(parts) } }),
  };
}

function recordOf(lock: string): string {
  return join(dataFolder(), "withheld", hashOf(existsSync(lock) ? realpathSync.native(lock) : resolve(lock)));
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

function filesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
}

/** Another process may remove a file at any time. */
function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}
