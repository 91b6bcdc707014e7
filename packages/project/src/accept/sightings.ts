// The proxy's record is only as new as the last session, so it must not outlast a newer definition in the snapshot.
import type { Catalog } from "@capture-schemas/schema-core";
import { forgetWithheld, readWithheld } from "../proxy/record.ts";
import { storedCatalog } from "../source/snapshot.ts";
import { type Destination, folderOf } from "../source/source.ts";
import { type Definition, definitionsOf, type Named } from "./definitions.ts";
import { differencesOf } from "./differences.ts";

export function withheldFrom(source: Destination): Definition[] {
  return definitionsOf(readWithheld(folderOf(source)));
}

/** What to forget once a refresh has stored a catalog. A forced one starts afresh. */
export async function outdatedSightings(
  source: Destination,
  catalog: Catalog,
  force = false,
): Promise<readonly Named[]> {
  const seen = withheldFrom(source);
  if (force || seen.length === 0) return seen;
  return differencesOf(source.out, (await storedCatalog(source)) ?? { tools: [] }, catalog);
}

export function forgetSeen(source: Destination, names: readonly Named[]): void {
  const entries = names.flatMap(({ subject, tool: name }) =>
    subject === "source" || subject === "capability" || subject === "systemPrompt"
      ? []
      : { name, ...(subject && { subject }) },
  );
  if (entries.length > 0) forgetWithheld(folderOf(source), entries);
}
