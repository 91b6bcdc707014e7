import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { groupsByKey, nameWords, sortedJson } from "@capture-schemas/schema-core/internal";

/** The tools of two lists that stand for each other, and those that are left over. */
export type Matching = {
  readonly pairs: readonly (readonly [before: Tool, after: Tool])[];
  readonly removed: readonly Tool[];
  readonly added: readonly Tool[];
};

type Keyed = readonly (readonly [key: string, tool: Tool])[];

export function matchByName(before: readonly Tool[], after: readonly Tool[]): Matching {
  const keyed = (tools: readonly Tool[]): Keyed => tools.map((tool) => [tool.name, tool]);
  return match(keyed(before), keyed(after));
}

/** For a folder with no lock: tools are known by their file, and reduced to the input schema that it holds. */
export function matchByFile(before: Catalog, after: Catalog): Matching {
  const keyed = ({ tools, files = [] }: Catalog): Keyed => {
    const filesByTool = groupsByKey(files.toReversed(), ({ tool }) => tool);
    return tools
      .filter(({ inputSchema }) => inputSchema !== undefined)
      .map(({ name, inputSchema }) => [
        filesByTool.get(name)?.pop()?.file ?? `${nameWords(name).join("-")}.json`,
        { name, inputSchema },
      ]);
  };
  const { pairs, removed, added } = match(keyed(before), keyed(after));
  // A guessed name gives way to a known one.
  const named = pairs.map(
    ([old, next]) =>
      [old, after.schemasOnly && !before.schemasOnly ? { ...next, name: old.name } : next] as const,
  );
  return { pairs: named, removed, added };
}

function match(before: Keyed, after: Keyed): Matching {
  const pairs: [Tool, Tool][] = [];
  const pairOff = (olds: Keyed, news: Keyed, keyOf: (entry: Keyed[number]) => string): [Keyed, Keyed] => {
    const waiting = groupsByKey(news.toReversed(), keyOf);
    const unmatched = olds.filter((entry) => {
      const partner = waiting.get(keyOf(entry))?.pop();
      if (partner) pairs.push([entry[1], partner[1]]);
      return !partner;
    });
    return [unmatched, [...waiting.values()].flat().toReversed()];
  };
  // Where a name repeats, equal definitions find each other first, so that their order does not matter.
  const repeats = (tools: Keyed): string[] =>
    [...groupsByKey(tools, ([key]) => key)].flatMap(([key, group]) => (group.length > 1 ? [key] : []));
  const repeated = new Set([...repeats(before), ...repeats(after)]);
  const rest = pairOff(before, after, ([key, tool]) => sortedJson(repeated.has(key) ? [key, tool] : [key]));
  const [removed, added] = pairOff(...rest, ([key]) => key);
  return { pairs, removed: removed.map(([, tool]) => tool), added: added.map(([, tool]) => tool) };
}
