import type { Catalog, Pass, Tool } from "@capture-schemas/schema-core";
import { compareText, globMatcher, nameWords, suggestion } from "@capture-schemas/schema-core/internal";
import { effectHeadings, effectOf } from "./effect.ts";
import { invalidOption, type RenderOptions, type Toolset } from "./options.ts";

/** Tools that are shown together. The one group of an ungrouped catalog has no title. */
export type Group = {
  readonly title?: string;
  readonly description?: string | undefined;
  readonly tools: readonly Tool[];
};

const otherTools = "Other tools";

/** The catalog's tools in the order they are shown, which is by name within each group. */
export function groupTools(catalog: Catalog, options: RenderOptions): Group[] {
  const groupBy = groupingOf(options);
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
    case "toolset":
      return options.toolsets ? byToolset(tools, catalog, options.toolsets) : byVariant(tools, catalog);
  }
}

/** Toolsets and pages imply grouping by toolset. */
export function groupingOf({ groupBy, toolsets, split }: RenderOptions): RenderOptions["groupBy"] {
  return groupBy ?? ((toolsets ?? split) === undefined ? undefined : "toolset");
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

/** A toolset that names a tool in full has it. Any other tool goes to the first toolset that matches it. */
function byToolset(
  tools: readonly Tool[],
  catalog: Catalog,
  given: NonNullable<RenderOptions["toolsets"]>,
): Group[] {
  const toolsets = Object.entries(given).map(([title, entry]) => {
    const toolset: Toolset = "length" in entry ? { tools: entry } : entry;
    const { tools: globs = [], variant, description } = toolset;
    const offered = new Set(variant === undefined ? [] : variantNamed(variant, catalog).tools);
    return { title, description, globs, offered, matches: globMatcher(globs) };
  });
  const toolsetOf = ({ name }: Tool): { title: string } | undefined =>
    toolsets.find(({ globs }) => globs.includes(name)) ??
    toolsets.find(({ matches, offered }) => matches(name) || offered.has(name));
  return gather(tools, Object.keys(given), (tool) => toolsetOf(tool)?.title).map((group) => ({
    ...group,
    description: toolsets.find(({ title }) => title === group.title)?.description,
  }));
}

function variantNamed(name: string, { passes = [] }: Catalog): Pass {
  const found = passes.find((pass) => pass.name === name);
  if (found) return found;
  const names = passes.map((pass) => pass.name);
  throw invalidOption(
    `A toolset names the variant "${name}", which the catalog does not record.`,
    names.length > 0 ? suggestion(name, names) : "Add the variant to the source, or give the toolset globs.",
  );
}

/** A variant may add tools to the plain server or offer only a few, so the smallest that has a tool says most about it. */
function byVariant(tools: readonly Tool[], { passes = [] }: Catalog): Group[] {
  if (passes.length < 2) {
    throw invalidOption(
      "The tools cannot be grouped by toolset, because none is given and the catalog records no variants.",
      "Give the toolsets as globs, or capture the server with a variant for each.",
    );
  }
  // A later entry of a map wins, so the smallest variant, and among equals the earliest, goes in last.
  const largestFirst = passes.toReversed().sort((a, b) => b.tools.length - a.tools.length);
  const titles = new Map(largestFirst.flatMap((pass) => pass.tools.map((name) => [name, pass.name])));
  return gather(
    tools,
    passes.map(({ name }) => name),
    ({ name }) => titles.get(name),
  );
}
