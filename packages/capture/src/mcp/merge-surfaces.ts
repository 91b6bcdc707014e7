import type { Catalog, ServerSurface } from "@capture-schemas/schema-core";
import {
  groupsByKey,
  jsonEqual,
  type JsonObject,
  type RunOptions,
  type ServerList,
  serverLists,
} from "@capture-schemas/schema-core/internal";

/** A catalog with what its passes showed besides tools. As with tools, the earliest definition of each stands. */
export function withSurface(
  catalog: Catalog,
  surfaces: readonly ServerSurface[],
  { onWarning }: RunOptions,
): Catalog {
  const union = ({ list, key }: ServerList): [string, JsonObject[]][] => {
    const lists: (readonly JsonObject[])[] = surfaces
      .map((surface) => surface[list])
      .filter((entries) => !!entries);
    const merged = lists.reduce<JsonObject[]>((earlier, entries) => {
      const known = new Set(earlier.map((entry) => entry[key]));
      return [...earlier, ...entries.filter((entry) => !known.has(entry[key]))];
    }, []);
    for (const name of overruled(lists.flat(), merged, key))
      onWarning?.(
        `The passes define "${name}" in ${list} differently, and only the first definition is recorded.`,
      );
    return lists.length > 0 ? [[list, merged]] : [];
  };
  const server = {
    ...surfaces[0],
    capabilities: surfaces.reduceRight((later, { capabilities }) => ({ ...later, ...capabilities }), {}),
    ...Object.fromEntries(serverLists.flatMap(union)),
  };
  const passes = catalog.passes?.map((pass, index) => {
    const instructions = surfaces[index]?.instructions ?? "";
    return instructions === (server.instructions ?? "") ? pass : { ...pass, instructions };
  });
  return { ...catalog, ...(passes && { passes }), server };
}

/** The names or URIs of the entries that gave way to another definition. */
function overruled(all: readonly JsonObject[], kept: readonly JsonObject[], key: string): Set<string> {
  const byKey = groupsByKey(kept, (entry) => entry[key]);
  const lost = all.filter((entry) => !byKey.get(entry[key])?.some((other) => jsonEqual(other, entry)));
  return new Set(lost.map((entry) => String(entry[key])));
}
