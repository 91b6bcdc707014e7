import type { Catalog, Tool } from "@capture-schemas/schema-core";
import {
  assertCatalog,
  groupsByKey,
  type JsonObject,
  type ServerList,
  serverLists,
} from "@capture-schemas/schema-core/internal";

/** A catalog arranged for looking up. Each name has every definition that some pass showed, the first pass's first. */
export type Locked = {
  readonly catalog: Catalog;
  readonly tools: ReadonlyMap<unknown, readonly Tool[]>;
  readonly lists: ReadonlyMap<ServerList["list"], ReadonlyMap<unknown, readonly JsonObject[]>>;
  readonly instructions: readonly string[];
};

// Without sessions, each request has its own transport, and all of them are given the same catalog.
const arranged = new WeakMap<Catalog, Locked>();

export function lockedIn(catalog: Catalog): Locked {
  const known = arranged.get(catalog);
  if (known) return known;
  assertCatalog(catalog, "The lock");
  const { tools, passes = [], server } = catalog;
  const surfaces = [server, ...passes.map((pass) => pass.server)];
  const locked: Locked = {
    catalog,
    tools: groupsByKey([...tools, ...passes.flatMap(({ variants }) => variants)], ({ name }) => name),
    lists: new Map(
      serverLists.map(({ list, key }) => {
        const entries = surfaces.flatMap((surface): readonly JsonObject[] => surface?.[list] ?? []);
        return [list, groupsByKey(entries, (entry) => entry[key])];
      }),
    ),
    instructions: [server?.instructions ?? "", ...passes.flatMap(({ instructions }) => instructions ?? [])],
  };
  arranged.set(catalog, locked);
  return locked;
}
