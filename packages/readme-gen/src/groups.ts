import type { Catalog, Pass, Tool } from "@capture-schemas/schema-core";
import { compareText, nameWords } from "@capture-schemas/schema-core/internal";
import { effectHeadings, effectOf } from "./effect.ts";
import { invalidOption, type RenderOptions } from "./options.ts";

/** Tools that are shown together. The one group of an ungrouped catalog has no title. */
export type Group = { readonly title?: string; readonly tools: readonly Tool[] };

const otherTools = "Other tools";

/** The catalog's tools in the order they are shown, which is by name within each group. */
export function groupTools(catalog: Catalog, groupBy: RenderOptions["groupBy"]): Group[] {
  const tools = catalog.tools.toSorted(
    (a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()) || compareText(a.name, b.name),
  );
  if (tools.length === 0) return [];
  switch (groupBy) {
    case undefined:
      return [{ tools }];
    case "kind":
      return gather(tools, Object.values(effectHeadings), (tool) => effectHeadings[effectOf(tool)]);
    case "prefix":
      return byPrefix(tools);
    case "pass":
      return byPass(tools, catalog);
  }
}

function gather(
  tools: readonly Tool[],
  titles: readonly string[],
  titleOf: (tool: Tool, index: number) => string | undefined,
): Group[] {
  const groups = new Map<string, Tool[]>([...titles, otherTools].map((title) => [title, []]));
  for (const [index, tool] of tools.entries()) {
    (groups.get(titleOf(tool, index) ?? otherTools) ?? groups.get(otherTools))?.push(tool);
  }
  return [...groups]
    .filter(([, members]) => members.length > 0)
    .map(([title, members]) => ({ title, tools: members }));
}

/** Words that begin every name, such as the server's own, tell no tools apart and are passed over. */
function byPrefix(tools: readonly Tool[]): Group[] {
  const names = tools.map((tool) => nameWords(tool.name));
  const longest = names.reduce((a, b) => (b.length > a.length ? b : a));
  const shared = longest.findIndex((word, position) =>
    names.some((words) => (words[position] ?? word) !== word),
  );
  const prefixes = names.map((words) => words[shared]?.replace(/^./u, (initial) => initial.toUpperCase()));
  const sorted = prefixes.filter((prefix) => prefix !== undefined).sort(compareText);
  const repeated = sorted.filter((prefix, index) => prefix === sorted[index + 1]);
  return gather(tools, repeated, (_, index) => prefixes[index]);
}

function byPass(tools: readonly Tool[], { passes = [] }: Catalog): Group[] {
  if (passes.length === 0) {
    throw invalidOption(
      "The tools cannot be grouped by pass, because the catalog records no passes.",
      "Group them by kind or prefix, or use the snapshot of a capture that ran in several passes.",
    );
  }
  const titleOf = (pass: Pass): string => `Pass: ${pass.name}`;
  // A later entry of a map wins, so the earliest pass goes in last.
  const revealedBy = new Map(
    passes.toReversed().flatMap((pass) => pass.tools.map((name) => [name, titleOf(pass)])),
  );
  return gather(tools, passes.map(titleOf), (tool) => revealedBy.get(tool.name));
}
