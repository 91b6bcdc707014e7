import type { JsonSchema } from "@capture-schemas/schema-core";
import { mapValues, walkSchema } from "@capture-schemas/schema-core/internal";
import { freeName } from "./names.ts";
import { passes, toolTaking } from "./probe.ts";
import type { Profile } from "./profile.ts";
import { asSource, isNote, mapSchemas, pick, refPrefix, type Source, without } from "./source/source.ts";

const shortestShared = 60;

/**
 * The schema with each repeated object or list written once, as a definition, if that brings it under a limit of
 * bytes. A client drops descriptions first, so it also helps if the schema fits without them.
 */
export function withRepeatsShared(schema: Source, { byteChecks, refuses }: Profile): JsonSchema | undefined {
  const fits = (candidate: Source): boolean => passes(byteChecks, toolTaking(candidate));
  if (refuses.refs || fits(schema)) return undefined;

  const structureOf = (source: Source): Source => pick(source, (keyword) => !isNote(keyword));
  const counts = new Map<string, number>();
  walkSchema(schema, (inner) => {
    const text = JSON.stringify(structureOf(inner));
    counts.set(text, (counts.get(text) ?? 0) + 1);
  });
  const names = new Map<string, string>();
  const definitions = new Map(Object.entries(asSource(schema.$defs)));
  const share = (source: Source, isParameter = false): Source => {
    const structure = structureOf(source);
    const text = JSON.stringify(structure);
    const notes = pick(source, isNote);
    const isBarred =
      (isParameter && refuses.refParameters) || (refuses.refSiblings && Object.keys(notes).length > 0);
    if (
      isBarred ||
      text.length < shortestShared ||
      counts.get(text) === 1 ||
      !(source.properties ?? source.items ?? source.enum)
    )
      return mapSchemas(source, share);
    const name = names.get(text) ?? freeName("Shared", (other) => definitions.has(other));
    names.set(text, name);
    definitions.set(name, structure);
    return { $ref: refPrefix + name, ...mapValues(notes, (note) => note) };
  };
  const root = mapSchemas(without(schema, "$defs"), (child) => share(child, true));
  const shared = {
    ...root,
    $defs: mapValues(Object.fromEntries(definitions), (definition) =>
      mapValues(asSource(definition), (value) => value),
    ),
  };
  const bare = (source: Source): Source => mapSchemas(without(source, "description"), bare);
  return fits(shared) || (fits(bare(shared)) && !fits(bare(schema))) ? shared : undefined;
}
