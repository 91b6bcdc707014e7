import type { Catalog, ServerSurface } from "@capture-schemas/schema-core";
import {
  jsonEqual,
  type JsonObject,
  type ServerList,
  serverLists,
} from "@capture-schemas/schema-core/internal";

/**
 * A catalog with what its passes showed besides tools. As with tools, the catalog has the earliest definition of
 * each entry, and a pass records what it showed itself.
 */
export function withSurface(catalog: Catalog, surfaces: readonly ServerSurface[]): Catalog {
  const union = ({ list, key }: ServerList): [string, JsonObject[]][] => {
    const lists: (readonly JsonObject[])[] = surfaces
      .map((surface) => surface[list])
      .filter((entries) => !!entries);
    const merged = lists.reduce<JsonObject[]>((earlier, entries) => {
      const known = new Set(earlier.map((entry) => entry[key]));
      return [...earlier, ...entries.filter((entry) => !known.has(entry[key]))];
    }, []);
    return lists.length > 0 ? [[list, merged]] : [];
  };
  const server: ServerSurface = {
    ...surfaces[0],
    capabilities: surfaces.reduceRight((later, { capabilities }) => ({ ...later, ...capabilities }), {}),
    ...Object.fromEntries(serverLists.flatMap(union)),
  };
  const hasMoreThanTools =
    serverLists.some(({ list }) => server[list]?.length) ||
    surfaces.some(({ capabilities }) => !jsonEqual(capabilities, server.capabilities));
  const passes = catalog.passes?.map((pass, index) => {
    const { instructions = "", ...shown } = surfaces[index] ?? server;
    return {
      ...pass,
      ...(instructions !== (server.instructions ?? "") && { instructions }),
      ...(hasMoreThanTools && { server: shown }),
    };
  });
  return { ...catalog, ...(passes && { passes }), server };
}
