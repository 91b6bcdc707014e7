import type { CatalogDiff } from "@capture-schemas/contract";
import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import { suggestion } from "@capture-schemas/schema-core/internal";

/** For each of a release's tools, by name, a number that it keeps through renames. */
export type Lineage = ReadonlyMap<string, number>;

/** Gives a function to call for each release in turn. A tool that takes over an old name is another tool. */
export function lineageTracer(): (catalog: Catalog, diff: CatalogDiff | undefined) => Lineage {
  const known = new Map<string, number>();
  let count = 0;
  return ({ tools }, diff) => {
    for (const { tool, renamedTo } of diff ? [...diff.changes, ...diff.ignored] : []) {
      const number = known.get(tool);
      if (renamedTo === undefined || number === undefined) continue;
      known.delete(tool);
      known.set(renamedTo, number);
    }
    const lineage = new Map(tools.map(({ name }) => [name, known.get(name) ?? count++]));
    for (const [name, number] of lineage) known.set(name, number);
    return lineage;
  };
}

/** The numbers of the tools that ever had a name. */
export function toolsOnceNamed(name: string, lineages: readonly Lineage[]): Set<number> {
  const found = new Set(lineages.flatMap((lineage) => lineage.get(name) ?? []));
  if (found.size > 0) return found;
  throw new CaptureSchemasError("INVALID_OPTION", `None of these releases has a tool "${name}".`, {
    remedy: suggestion(name, [...new Set(lineages.flatMap((lineage) => [...lineage.keys()]))]),
  });
}
