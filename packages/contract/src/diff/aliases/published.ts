import type { Tool } from "@capture-schemas/schema-core";
import {
  aliasesOf,
  formerlyKey,
  groupsByKey,
  isJsonObject,
  type ToolAliases,
  toPointer,
} from "@capture-schemas/schema-core/internal";
import { distinct } from "../../schema/sequences.ts";

/** The argument of `withAliases`: each tool's old names, by its present name. */
export type Aliases = { readonly [tool: string]: ToolAliases };

export const aliasesPath: string = toPointer(["_meta", formerlyKey]);

/** Each former name with its owner. A name that two claim leads to neither. */
export function claimedOnce<T>(
  claims: Iterable<readonly [owner: T, formerNames: readonly string[]]>,
): Map<string, T> {
  const all = [...claims].flatMap(([owner, names]) => distinct(names).map((name) => [name, owner] as const));
  return new Map(
    [...groupsByKey(all, ([name]) => name).values()].filter(({ length }) => length === 1).flat(),
  );
}

/** A tool's `_meta` without its aliases, which are compared by what they do. */
export function metaWithoutAliases({ _meta: meta }: Tool): unknown {
  if (!isJsonObject(meta) || !Object.hasOwn(meta, formerlyKey)) return meta;
  const { [formerlyKey]: _, ...others } = meta;
  return Object.keys(others).length > 0 ? others : undefined;
}

/** What a tool publishes, as `withAliases` takes it. */
export function publishedBy(tool: Tool): ToolAliases {
  const { formerly, parameters } = aliasesOf(tool);
  return { formerly, parameters: Object.fromEntries(parameters) };
}

/** One entry for each tool, with every old name that any of the given ones has. */
export function mergeAliases(all: readonly Aliases[]): Aliases {
  const byTool = groupsByKey(
    all.flatMap((aliases) => Object.entries(aliases)),
    ([tool]) => tool,
  );
  return Object.fromEntries(
    Array.from(byTool, ([tool, entries]) => {
      const formerly = distinct(entries.flatMap(([, entry]) => entry.formerly ?? []));
      const lists = entries.flatMap(([, { parameters = {} }]) => Object.entries(parameters));
      const parameters = Array.from(
        groupsByKey(lists, ([name]) => name),
        ([name, own]) => [name, distinct(own.flatMap(([, names]) => names))],
      );
      return [
        tool,
        {
          ...(formerly.length > 0 && { formerly }),
          ...(parameters.length > 0 && { parameters: Object.fromEntries(parameters) }),
        },
      ];
    }),
  );
}
